package dev.gauntlet.analysis.compare;

import dev.gauntlet.analysis.Criterion;
import dev.gauntlet.results.CostColumn;
import dev.gauntlet.stats.Significance;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A change in effort between two solvers that neither chance nor the machine explains.
 *
 * @param evidence what shows the change
 * @param ratio the solver's effort divided by the baseline's
 * @param isOnLongest whether only the {@link LongestInstances} show the change
 */
public record EffortChange(Evidence evidence, double ratio, boolean isOnLongest) {
  /** With too few instances for a test, a change in time counts only if it is this large in all. */
  private static final double PLAIN_MS = 10;

  /** What shows a change in effort. */
  public enum Evidence {
    NODES("nodes"),
    ALTERNATING_WALL_TIME("wall time, alternating"),
    ALTERNATING_CPU_TIME("CPU time, alternating"),
    CPU_TIME("CPU time"),
    WALL_TIME("wall time, far beyond load"),
    CPU_TIME_STEP("step in CPU time"),
    WALL_TIME_STEP("step in a steady wall time");

    private final String words;

    Evidence(String words) {
      this.words = words;
    }

    /** The evidence that a level of time or nodes gives for a pair. */
    public static Evidence of(SolverPair pair, Criterion level) {
      if (!level.scale().isTime()) {
        return NODES;
      }
      boolean isCpu = level.name().equals(CostColumn.CPU_MS.heading());
      if (pair.timing().basis() == Timing.Basis.ALTERNATING) {
        return isCpu ? ALTERNATING_CPU_TIME : ALTERNATING_WALL_TIME;
      }
      return isCpu ? CPU_TIME : WALL_TIME;
    }

    public boolean isAlternating() {
      return this == ALTERNATING_WALL_TIME || this == ALTERNATING_CPU_TIME;
    }

    public boolean isCpuTime() {
      return this == ALTERNATING_CPU_TIME || this == CPU_TIME || this == CPU_TIME_STEP;
    }

    @Override
    public String toString() {
      return words;
    }
  }

  EffortChange(Evidence evidence, double ratio) {
    this(evidence, ratio, false);
  }

  /**
   * Finds the change in time and the change in nodes, in that order, as far as they are shown. Only
   * the instances that both solvers finish by themselves are used.
   */
  static List<EffortChange> of(SolverPair whole) {
    SolverPair pair = whole.finished();
    if (pair.instanceCount() == 0) {
      return List.of();
    }
    Optional<EffortChange> time = ofTime(pair);
    Optional<EffortChange> nodes =
        pair.hasValues(CostColumn.NODES)
            ? shown(pair, pair.criteria().nodes())
                .filter(change -> change.isChangeOfEffort(pair, time))
            : Optional.empty();
    return Stream.concat(time.stream(), nodes.stream()).toList();
  }

  /** Finds the change in time, on all instances that both solvers finish or on the longest. */
  static Optional<EffortChange> ofTime(SolverPair whole) {
    SolverPair pair = whole.finished();
    return shownInTime(pair).or(() -> shownOnLongest(pair));
  }

  private static Optional<EffortChange> shownOnLongest(SolverPair pair) {
    return Optional.of(pair.longest())
        .filter(longest -> longest.instanceCount() < pair.instanceCount())
        .flatMap(EffortChange::shownInTime)
        .map(change -> new EffortChange(change.evidence, change.ratio, true));
  }

  private static Optional<EffortChange> shownInTime(SolverPair pair) {
    return shown(pair, pair.criteria().wallTime())
        .or(() -> pair.timing().cpuTime().flatMap(level -> shown(pair, level)));
  }

  private static Optional<EffortChange> shown(SolverPair pair, Criterion level) {
    PairedSamples samples = new PairedSamples(pair, level);
    double ratio = Math.exp(-pair.lead(level));
    double factor = Math.max(ratio, 1 / ratio);
    boolean isShown;
    if (!pair.hasTooFewUnits()) {
      isShown = samples.p() < Significance.LEVEL;
    } else if (level.scale().isTime()) {
      isShown =
          factor > Math.max(samples.minRatio(), Timing.PLAIN_RATIO)
              && Math.abs(pair.instanceCount() * pair.meanGain(trial -> trial.cost().wallMs()))
                  > PLAIN_MS;
    } else {
      isShown = factor > samples.minRatio();
    }
    return isShown
        ? Optional.of(new EffortChange(Evidence.of(pair, level), ratio))
        : Optional.empty();
  }

  /**
   * Whether this change in nodes means a change in effort. More nodes may be cheaper ones, so the
   * time must move the same way by more than is tolerated. If the user has set a tolerance, it is
   * enough that the time is not shown to move the other way.
   */
  private boolean isChangeOfEffort(SolverPair pair, Optional<EffortChange> time) {
    if (pair.tolerance().isPresent()) {
      return pair.timing().basis() != Timing.Basis.SAME_VERSION
          && time.map(change -> change.isLoss() == isLoss()).orElse(true);
    }
    double lead = pair.lead(pair.timing().clock());
    return (isLoss() ? -lead : lead) > Math.log(pair.timing().toleratedRatio());
  }

  /** What shows the change, in words. */
  String grounds() {
    return evidence + (isOnLongest ? ", on the longest instances" : "");
  }

  public boolean isLoss() {
    return ratio > 1;
  }
}
