package dev.gauntlet.analysis.compare;

import dev.gauntlet.analysis.Criterion;
import dev.gauntlet.analysis.NanStatistics;
import dev.gauntlet.analysis.References;
import dev.gauntlet.analysis.SolverResults;
import dev.gauntlet.analysis.Trial;
import dev.gauntlet.api.StopCause;
import dev.gauntlet.stats.Conclusion;
import dev.gauntlet.stats.SignFlipTest;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Numbers;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/**
 * The check behind {@code --fail-on-regression}. A solver fails it if it is worse than the
 * baseline. The gate does not pass just because a test cannot see: it also fails on a plain loss
 * that is too rare to test, and when there is nothing to compare.
 */
public final class RegressionGate {
  /** With too few instances for a test, a time must grow by this factor and by this much in all. */
  private static final double PLAIN_SLOWDOWN = 3;

  private static final double PLAIN_SLOWDOWN_MS = 10;

  private final PairedResult result;
  private final SolverPair pair;
  private final References references;
  private final boolean hasFewInstances;

  private RegressionGate(PairedResult result) {
    this.result = result;
    pair = result.pair();
    references = pair.criteria().references();
    hasFewInstances = pair.instanceCount() <= SignFlipTest.TOO_FEW && !PairedSamples.hasSeeds(pair);
  }

  /** Why a solver fails the gate, in words that follow its label; empty if it passes. */
  public static Optional<String> failure(PairedResult result) {
    return new RegressionGate(result).failure();
  }

  private Optional<String> failure() {
    if (result.conclusion() == Conclusion.WORSE) {
      return Optional.of("is worse on " + result.tested().level().title());
    }
    if (pair.criteria().chosen().scale().isLogarithmic()
        && result.solvedTest().conclusion() == Conclusion.WORSE) {
      return Optional.of("solves fewer instances");
    }
    return blindness()
        .or(
            () ->
                result.conclusion() == Conclusion.BETTER
                    ? Optional.empty()
                    : newFailure().or(this::plainLoss));
  }

  private Optional<String> blindness() {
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
            !references.isFailure(trial)
                && (!trial.hasAnswer() || !Double.isNaN(trial.value(column)));
    return pair.instanceIds().anyMatch(id -> pair.solver().on(id).stream().anyMatch(hasValue))
        ? Optional.empty()
        : Optional.of(
            "has no successful run with a value for "
                + column
                + ", so there is nothing to compare");
  }

  /**
   * Finds a failure on an instance where the baseline has none. Among many instances, a timeout may
   * be the machine's fault, and failures that come and go are left to the test.
   */
  private Optional<String> newFailure() {
    boolean hasMendedOne =
        pair.instanceIds()
            .anyMatch(
                id -> failures(pair.solver(), id).count() < failures(pair.baseline(), id).count());
    return pair.instanceIds()
        .filter(id -> failures(pair.baseline(), id).findAny().isEmpty())
        .boxed()
        .flatMap(id -> failures(pair.solver(), id))
        .filter(trial -> hasFewInstances || (!hasMendedOne && !dependsOnTheClock(trial)))
        .findFirst()
        .map(trial -> "has a new failure on " + nameOf(trial));
  }

  private Stream<Trial> failures(SolverResults solver, int id) {
    return solver.on(id).stream().filter(references::isFailure);
  }

  /**
   * Looks for a loss on the first level on which any instance differs, if too few do for a test.
   */
  private Optional<String> plainLoss() {
    for (Criterion level : pair.criteria().levels()) {
      PairedSamples samples = new PairedSamples(pair, level);
      long differing = samples.size() - samples.count(0);
      if (level.scale().isTime()) {
        if (hasFewInstances && isPlainlySlower(samples)) {
          return Optional.of("takes over " + Numbers.exact(PLAIN_SLOWDOWN) + " times as long");
        }
      } else if (differing > 0) {
        boolean isUntestable =
            samples.unit() == PairedSamples.Unit.PART
                ? differing <= SignFlipTest.TOO_FEW
                : hasFewInstances || (differing <= SignFlipTest.TOO_FEW && samples.sign() < 0);
        return pair.instanceIds()
            .filter(id -> isUntestable && losesWithEverySeed(samples, id))
            .mapToObj(
                id ->
                    "is worse on %s for %s"
                        .formatted(level.title(), nameOf(pair.solver().on(id).get(0))))
            .findFirst();
      }
    }
    return Optional.empty();
  }

  private boolean isPlainlySlower(PairedSamples samples) {
    ToDoubleFunction<SolverResults> totalMs =
        side ->
            pair.instanceIds()
                .mapToDouble(id -> NanStatistics.mean(side.on(id), trial -> trial.cost().wallMs()))
                .sum();
    return samples.lead().value() < 1 / PLAIN_SLOWDOWN
        && totalMs.applyAsDouble(pair.solver()) - totalMs.applyAsDouble(pair.baseline())
            > PLAIN_SLOWDOWN_MS;
  }

  private boolean losesWithEverySeed(PairedSamples samples, int id) {
    List<Trial> ours = pair.solver().on(id);
    List<Trial> theirs = pair.baseline().on(id);
    double ourBest = ours.stream().mapToDouble(samples.level().merits()).max().orElseThrow();
    double theirWorst = theirs.stream().mapToDouble(samples.level().merits()).min().orElseThrow();
    return Stream.concat(ours.stream(), theirs.stream())
            .noneMatch(RegressionGate::dependsOnTheClock)
        && Criterion.difference(theirWorst, ourBest) > Math.log(samples.minRatio());
  }

  private static boolean dependsOnTheClock(Trial trial) {
    return trial.runs().size() > 1
        || trial.result().stoppedBy().equals(Optional.of(StopCause.TIME));
  }

  private static String nameOf(Trial trial) {
    return "the instance "
        + Names.shortened(trial.instance().name())
        + " of "
        + trial.instance().key().set();
  }
}
