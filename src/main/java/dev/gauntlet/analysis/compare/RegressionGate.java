package dev.gauntlet.analysis.compare;

import dev.gauntlet.analysis.Criterion;
import dev.gauntlet.analysis.References;
import dev.gauntlet.analysis.SolverResults;
import dev.gauntlet.analysis.Trial;
import dev.gauntlet.stats.Conclusion;
import dev.gauntlet.stats.SignFlipTest;
import dev.gauntlet.stats.Significance;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Numbers;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The check behind {@code --fail-on-regression}. A solver fails the gate if it is significantly
 * worse than the baseline. A test with too little data finds no difference, so the solver also
 * fails on a plain loss (one that is obvious without a test), and when there is nothing to compare.
 * It also fails if it needs more time or nodes, whatever the ranking goes by. Each solver is
 * checked alone, whatever else is in the folders.
 */
public final class RegressionGate {

  /**
   * With too few instances for a test, a gain of this many points of relative score excuses any
   * growth in effort.
   */
  private static final double PLAIN_GAIN_PERCENT = 1;

  /**
   * It is a plain loss if the sum of the losses is more than this many times the sum of the wins.
   */
  private static final double PLAIN_LOSS_RATIO = 10;

  /**
   * New failures are a plain loss if McNemar's two-sided p-value is below this. The value is just
   * above that of four new failures with no failure fixed.
   */
  private static final double PLAIN_FAILURES_P = 0.1251;

  private final PairedResult result;
  private final SolverPair pair;
  private final References references;
  private final boolean hasFewInstances;

  private RegressionGate(PairedResult result) {
    this.result = result;
    pair = result.pair();
    references = pair.criteria().references();
    hasFewInstances = pair.hasTooFewUnits();
  }

  /** Why a solver fails the gate, in words that follow its label; empty if it passes. */
  public static Optional<String> failure(PairedResult result) {
    return new RegressionGate(PairedResult.of(result.pair())).failure();
  }

  /** Finds a new failure, or a loss of score that is plain without a test. */
  static Optional<String> plainLossOfScore(PairedResult result) {
    RegressionGate gate = new RegressionGate(result);
    return gate.newFailure().or(() -> gate.plainLoss(level -> !level.scale().isLogarithmic()));
  }

  private Optional<String> failure() {
    Criterion tested = result.tested().level();
    if (result.conclusion() == Conclusion.WORSE) {
      return Optional.of(
          tested.scale().isLogarithmic()
              ? cause(
                  new EffortChange(
                      EffortChange.Evidence.of(pair, tested), Math.exp(-pair.lead(tested))))
              : "is worse on " + tested.title());
    }
    if (pair.criteria().chosen().scale().isLogarithmic()
        && result.solvedTest().conclusion() == Conclusion.WORSE) {
      return Optional.of("solves fewer instances");
    }
    return blindness(pair)
        .or(
            () ->
                result.conclusion() == Conclusion.BETTER
                    ? Optional.empty()
                    : newFailure().or(() -> plainLoss(level -> !level.scale().isTime())))
        .or(this::lossOfEffort);
  }

  /** Why the results of a pair cannot show a regression; empty if they can. */
  public static Optional<String> blindness(SolverPair pair) {
    long missing = pair.solver().instancesNotRun();
    if (missing > 0) {
      return Optional.of(
          "has not run " + Numbers.counted(missing, "instance") + " that its folder lists");
    }
    if (pair.instanceCount() == 0) {
      return Optional.empty(); // The solver is of another batch.
    }
    String column = pair.criteria().measure().column();
    Predicate<Trial> hasValue =
        trial ->
            !pair.criteria().references().isFailure(trial)
                && (!trial.hasAnswer() || !Double.isNaN(trial.value(column)));
    return pair.instanceIds().anyMatch(id -> pair.solver().on(id).stream().anyMatch(hasValue))
        ? Optional.empty()
        : Optional.of(
            "has no successful run with a value for "
                + column
                + ", so there is nothing to compare");
  }

  /**
   * Finds a failure on an instance where the baseline has none. Among many instances, a few
   * timeouts may be the machine's fault, and failures may come and go by chance. So new failures
   * must clearly outnumber the fixed ones, unless there are few instances, or no failure was fixed
   * and the new one does not depend on the clock.
   */
  private Optional<String> newFailure() {
    int[] lost =
        pair.instanceIds()
            .filter(id -> !fails(pair.baseline(), id) && fails(pair.solver(), id))
            .toArray();
    int mended =
        (int)
            pair.instanceIds()
                .filter(
                    id ->
                        failures(pair.solver(), id).count() < failures(pair.baseline(), id).count())
                .count();
    boolean isAnyPlain =
        hasFewInstances
            || (lost.length > mended
                && Significance.mcNemar(lost.length, mended) < PLAIN_FAILURES_P);
    return IntStream.of(lost)
        .boxed()
        .flatMap(id -> failures(pair.solver(), id))
        .filter(trial -> isAnyPlain || (mended == 0 && !SolverPair.dependsOnTheClock(trial)))
        .findFirst()
        .map(trial -> "has a new failure on " + nameOf(trial));
  }

  private boolean fails(SolverResults solver, int id) {
    return failures(solver, id).findAny().isPresent();
  }

  private Stream<Trial> failures(SolverResults solver, int id) {
    return solver.on(id).stream().filter(references::isFailure);
  }

  /**
   * Looks for a plain loss that does not depend on the clock. Only one level is examined: the first
   * that passes the filter and on which the two solvers differ for some instance or part.
   */
  private Optional<String> plainLoss(Predicate<Criterion> isExamined) {
    for (Criterion level : pair.criteria().levels()) {
      PairedSamples samples = new PairedSamples(pair, level);
      long differing = samples.size() - samples.count(0);
      if (differing > 0 && isExamined.test(level)) {
        boolean isPlain =
            (hasFewInstances && samples.unit() != PairedSamples.Unit.PART)
                || (samples.sign() < 0 && differing <= SignFlipTest.TOO_FEW)
                || samples.sum(-1) > PLAIN_LOSS_RATIO * samples.sum(1);
        double margin = samples.margin();
        return pair.instanceIds()
            .filter(id -> isPlain && losesWithEverySeed(samples, id, margin))
            .mapToObj(
                id ->
                    "is worse on %s for %s"
                        .formatted(level.title(), nameOf(pair.solver().on(id).get(0))))
            .findFirst();
      }
    }
    return Optional.empty();
  }

  private boolean losesWithEverySeed(PairedSamples samples, int id, double margin) {
    List<Trial> ours = pair.solver().on(id);
    List<Trial> theirs = pair.baseline().on(id);
    double ourBest = ours.stream().mapToDouble(samples.level().merits()).max().orElseThrow();
    double theirWorst = theirs.stream().mapToDouble(samples.level().merits()).min().orElseThrow();
    return Stream.concat(ours.stream(), theirs.stream()).noneMatch(SolverPair::dependsOnTheClock)
        && Criterion.difference(theirWorst, ourBest) > margin;
  }

  /**
   * Finds a growth in time or nodes. Unless the user has set a tolerance, a clear gain excuses any
   * growth, and another change of the scores excuses one that is not plain.
   */
  private Optional<String> lossOfEffort() {
    boolean isHeld =
        pair.tolerance().isPresent()
            || pair.criteria().levels().stream()
                .allMatch(level -> level.scale().isLogarithmic() || pair.lead(level) == 0);
    if (!isHeld && hasClearGain()) {
      return Optional.empty();
    }
    return EffortChange.of(pair).stream()
        .filter(change -> change.ratio() > (isHeld ? 1 : Timing.PLAIN_RATIO))
        .findFirst()
        .map(RegressionGate::cause);
  }

  private boolean hasClearGain() {
    if (pair.criteria().chosen().scale().isLogarithmic()) {
      return false;
    }
    return result.conclusion() == Conclusion.BETTER
        ? !result.tested().level().scale().isLogarithmic()
        : hasFewInstances && pair.meanGain(references::relative) >= PLAIN_GAIN_PERCENT;
  }

  private static String cause(EffortChange change) {
    return "needs %s times the effort (evidence: %s)"
        .formatted(Numbers.significant(change.ratio(), 3), change.grounds());
  }

  private static String nameOf(Trial trial) {
    return "the instance "
        + Names.shortened(trial.instance().name())
        + " of "
        + trial.instance().key().set();
  }
}
