package dev.gauntlet.analysis.compare;

import dev.gauntlet.analysis.Criterion;
import dev.gauntlet.analysis.NanStatistics;
import dev.gauntlet.analysis.SolverResults;
import dev.gauntlet.results.CostColumn;
import dev.gauntlet.settings.Setting;
import dev.gauntlet.stats.Estimate;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * What the times of a pair of solvers can show.
 *
 * <p>Runs that alternated met the same machine, so their wall times can be compared. Runs from
 * different moments did not: other work on the machine can multiply a wall time. Their CPU times
 * are compared instead, with a wider margin, because caches and clock rates still move those.
 */
public final class Timing {
  /**
   * Two JVMs that run the same code differ in speed by up to about this factor, on every instance.
   */
  private static final double DEFAULT_RATIO = 1.15;

  /**
   * After this much work, two JVMs that run the same code may still differ by a factor of 2,
   * because each compiles it at other moments. The excess falls with the square root of the work.
   */
  private static final double COMPILING_MS = 36;

  /**
   * The CPU time of one program differs by up to about this factor from one command to the next. A
   * core runs at half its speed while other work has its second hardware thread.
   */
  private static final double RATIO_ACROSS_COMMANDS = 2.25;

  /** A factor that no change of the machine's state or processor is expected to reach. */
  static final double PLAIN_RATIO = 3;

  /** A run mostly waits if its wall time is this many times its CPU time. */
  private static final double MIN_WALL_PER_CPU_WHEN_WAITING = 8;

  /**
   * Load delays some runs and spares others, so only this share of waiting runs shows a solver that
   * waits by itself.
   */
  private static final double MIN_SHARE_WAITING = 0.9;

  /** How the two solvers came to be timed. */
  public enum Basis {
    /** The same commands ran both, in turns. */
    ALTERNATING,
    /** They ran at different times, and are the same stored version. */
    SAME_VERSION,
    /** They ran at different times, on different processors or with different numbers of jobs. */
    OTHER_PROCESSOR,
    /** They ran at different times on the same processor, and are different versions. */
    OTHER_VERSION
  }

  private final SolverPair pair;
  private final Basis basis;

  Timing(SolverPair pair) {
    this.pair = pair;
    SolverResults solver = pair.solver();
    if (solver.wasRunWith(pair.baseline())) {
      basis = Basis.ALTERNATING;
    } else if (solver.isSameVersionAs(pair.baseline())) {
      basis = Basis.SAME_VERSION;
    } else {
      basis =
          solver.hadSameProcessorAs(pair.baseline()) ? Basis.OTHER_VERSION : Basis.OTHER_PROCESSOR;
    }
  }

  public Basis basis() {
    return basis;
  }

  /** The least factor in time that matters to the user. */
  double toleratedRatio() {
    return pair.tolerance().map(Tolerance::ratio).orElse(DEFAULT_RATIO);
  }

  /**
   * The least factor that counts on a level of time. It is infinite if that level can show nothing.
   */
  double minRatio(Criterion level) {
    if (basis == Basis.ALTERNATING) {
      return Math.max(toleratedRatio(), ratioWhileCompiling());
    }
    if (level.name().equals(CostColumn.CPU_MS.heading())) {
      return Math.max(
          toleratedRatio(), basis == Basis.OTHER_VERSION ? RATIO_ACROSS_COMMANDS : PLAIN_RATIO);
    }
    SolverResults slower = pair.lead(level) < 0 ? pair.solver() : pair.baseline();
    return basis != Basis.SAME_VERSION && waits(slower, MIN_WALL_PER_CPU_WHEN_WAITING)
        ? Math.max(toleratedRatio(), PLAIN_RATIO)
        : Double.POSITIVE_INFINITY;
  }

  /** How far two JVMs may differ after as little work as the Java solvers of the pair have done. */
  private double ratioWhileCompiling() {
    return Stream.of(pair.solver(), pair.baseline())
        .filter(side -> side.definition().solverName().isPresent())
        .mapToDouble(
            side ->
                NanStatistics.sum(
                    side.trials().stream().mapToDouble(trial -> trial.cost().wallMs())))
        .map(totalMs -> Math.min(PLAIN_RATIO, 1 + Math.sqrt(COMPILING_MS / totalMs)))
        .max()
        .orElse(1);
  }

  /**
   * The criterion of CPU time, if it may stand in for wall time. It may not if the solvers mostly
   * wait, or if their wall times are equal, as those of programs that stop by the clock are. Java
   * solvers that alternated do not need it, and their CPU time leaves out garbage collection.
   */
  Optional<Criterion> cpuTime() {
    List<SolverResults> sides = List.of(pair.solver(), pair.baseline());
    boolean isUseless =
        (basis == Basis.ALTERNATING
                && sides.stream()
                    .anyMatch(side -> side.definition().setting(Setting.PROGRAM).isEmpty()))
            || !pair.hasValues(CostColumn.CPU_MS)
            || sides.stream().allMatch(side -> waits(side, MIN_WALL_PER_CPU_WHEN_WAITING))
            || areWallTimesEqual();
    return isUseless ? Optional.empty() : Optional.of(pair.criteria().cpuTime());
  }

  /** The criterion of time that other work on the machine disturbs the least. */
  Criterion clock() {
    return cpuTime().orElse(pair.criteria().wallTime());
  }

  private boolean areWallTimesEqual() {
    return DoubleStream.of(pair.differences(pair.criteria().wallTime()))
        .allMatch(difference -> Math.abs(difference) < Math.log(toleratedRatio()));
  }

  /**
   * Whether a solver's wall time is over some factor of its CPU time in nearly all trials, or its
   * CPU time is unknown.
   */
  boolean waits(SolverResults side, double factor) {
    return NanStatistics.mean(
            pair.trials(side).toList(),
            trial -> factor * trial.cost().cpuMs() >= trial.cost().wallMs() ? 0 : 1)
        >= MIN_SHARE_WAITING;
  }

  /**
   * Whether the two ran at different times, and one of their times differs by more than is
   * tolerated. Only a rerun can then settle a change that the tests leave open.
   */
  public boolean isInDoubt() {
    return basis != Basis.ALTERNATING
        && Stream.of(pair, pair.finished().longest())
            .anyMatch(
                part -> differs(part, CostColumn.WALL_MS) || differs(part, CostColumn.CPU_MS));
  }

  /**
   * Whether more trials may still alter what the times show. They may if no change is shown, but
   * the interval of the ratio reaches beyond the tolerance.
   *
   * @param isFirstRound whether all trials are from one short stretch of time, which may have met a
   *     fluke. A change that they show must then be confirmed, unless it is plain.
   */
  public boolean needsMoreTrials(boolean isFirstRound) {
    Optional<EffortChange> change = EffortChange.ofTime(pair);
    if (change.isPresent()) {
      return isFirstRound && Math.abs(Math.log(change.get().ratio())) < Math.log(PLAIN_RATIO);
    }
    SolverPair longest = pair.finished().longest();
    if (longest.instanceCount() == 0) {
      return false;
    }
    Estimate lead = new PairedSamples(longest, longest.timing().clock()).lead();
    return !(lead.low() > 1 / toleratedRatio() && lead.high() < toleratedRatio());
  }

  /**
   * A change in the total time that would count, if the instances agreed on it. They may not
   * because of noise, or because only a few of them have changed.
   */
  Optional<EffortChange> suggestedChange() {
    SolverPair longest = pair.finished().longest();
    Criterion clock = longest.timing().clock();
    double ratio = longest.total(pair.solver(), clock) / longest.total(pair.baseline(), clock);
    return Math.max(ratio, 1 / ratio) > longest.timing().minRatio(clock) && needsMoreTrials(false)
        ? Optional.of(new EffortChange(EffortChange.Evidence.of(longest, clock), ratio))
        : Optional.empty();
  }

  private boolean differs(SolverPair part, CostColumn column) {
    return Math.abs(Math.log(part.ratio(column.heading()).value())) > Math.log(toleratedRatio());
  }
}
