package dev.gauntlet.analysis;

import static java.util.Objects.requireNonNull;

import dev.gauntlet.api.Sense;
import dev.gauntlet.capability.Capabilities;
import dev.gauntlet.results.InstanceRow;
import dev.gauntlet.results.RelativeScore;
import dev.gauntlet.results.Result;
import dev.gauntlet.results.folder.Manifest;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The reference of each instance: the best of its best-known score and of every run in the folders
 * given. The reference does not depend on which solvers are shown, so all commands agree on the
 * same folders.
 */
public final class References {
  private final List<LoadedFolder> folders;
  private final InstanceIds ids;
  private final Supplier<Stream<Trial>> trials;

  /** The best result of any run, by instance id. */
  private final @Nullable Result[] bestResults;

  /** The best-known score by instance id, or NaN where there is none. */
  private final double[] bestKnown;

  private final CommonTargets targets;

  /** Whether some trials on one instance had different targets. */
  private final boolean hasMixedTargets;

  References(List<LoadedFolder> folders, InstanceIds ids) {
    this(folders, ids, () -> folders.stream().flatMap(LoadedFolder::allTrials));
  }

  private References(List<LoadedFolder> folders, InstanceIds ids, Supplier<Stream<Trial>> trials) {
    this.folders = folders;
    this.ids = ids;
    this.trials = trials;
    bestResults = new Result[ids.count()];
    bestKnown = new double[ids.count()];
    Arrays.fill(bestKnown, Double.NaN);
    trials.get().forEach(this::offer);
    targets = new CommonTargets(trials.get(), ids.count());
    hasMixedTargets = targets.areMixed();
    for (LoadedFolder folder : folders) {
      for (Manifest.SetEntry set : folder.folder().manifest().sets()) {
        double tolerance =
            folder.capabilities(set.source().domain()).map(Capabilities::tolerance).orElse(0.0);
        List<String> judge = folder.judgeOf(set.source());
        folder
            .instances(set.source())
            .forEach(instance -> offerBestKnown(instance, ids.idOf(instance, judge), tolerance));
      }
    }
  }

  private References(References other, CommonTargets targets) {
    folders = other.folders;
    ids = other.ids;
    trials = other.trials;
    bestResults = other.bestResults;
    bestKnown = other.bestKnown;
    hasMixedTargets = other.hasMixedTargets;
    this.targets = targets;
  }

  /** The references that there would be if the folders held only the trials of some solvers. */
  public References among(List<SolverResults> solvers) {
    return new References(
        folders, ids, () -> solvers.stream().flatMap(solver -> solver.trials().stream()));
  }

  boolean hasMixedTargets() {
    return hasMixedTargets;
  }

  /** These references, in which a target counts wherever the given solvers agree on it. */
  References withTargetsOf(Stream<SolverResults> solvers) {
    return new References(
        this,
        new CommonTargets(solvers.flatMap(solver -> solver.trials().stream()), bestKnown.length));
  }

  /**
   * Whether a trial had the target of all solvers that are compared on its instance. If not, it is
   * judged by its score.
   */
  public boolean hasCommonTarget(Trial trial) {
    return hasMixedTargets ? targets.isSharedBy(trial) : trial.hasTarget();
  }

  private void offer(Trial trial) {
    Result held = bestResults[trial.instanceId()];
    if (held == null || trial.result().beats(held, trial.instance().sense())) {
      bestResults[trial.instanceId()] = trial.result();
    }
  }

  /**
   * Records a best-known score. That score may have been rounded, so if the best run's score is
   * within the tolerance of it, the run's exact score is recorded instead.
   */
  private void offerBestKnown(InstanceRow instance, int id, double tolerance) {
    Result best = bestResults[id];
    double score =
        best != null && Math.abs(best.score() - instance.bestKnown()) <= tolerance
            ? best.score()
            : instance.bestKnown();
    bestKnown[id] = better(bestKnown[id], score, instance.sense());
  }

  private static double better(double one, double other, Sense sense) {
    return Double.isNaN(one) || sense.shortfall(other, one) < 0 ? other : one;
  }

  /** The best result of any run on the instance of a trial. */
  public Result bestResult(Trial trial) {
    return requireNonNull(bestResults[trial.instanceId()]);
  }

  /** The best-known score of the instance of a trial, or NaN. */
  public double bestKnown(Trial trial) {
    return bestKnown[trial.instanceId()];
  }

  /** The reference score of the instance of a trial, or NaN if it has none. */
  public double score(Trial trial) {
    return better(bestKnown(trial), bestResult(trial).score(), trial.instance().sense());
  }

  /**
   * Whether a trial counts as a failure. A trial that is not solved is a failure, unless its only
   * fault is that its answer has violations and no other answer has fewer violations.
   */
  public boolean isFailure(Trial trial) {
    return switch (trial.grade()) {
      case ANSWERED -> trial.result().violations() > bestResult(trial).violations();
      case MISSED_TARGET ->
          hasCommonTarget(trial) || trial.result().violations() > bestResult(trial).violations();
      case CONFIRMED_UNSOLVABLE -> bestResult(trial).hasAnswer();
      default -> true;
    };
  }

  /** The relative score of a trial, in percent. Scores that reach a target all get 100. */
  public double relative(Trial trial) {
    if (isFailure(trial)) {
      return 0;
    }
    return !trial.hasAnswer() || hasCommonTarget(trial)
        ? 100
        : 100 * RelativeScore.of(trial.result().score(), score(trial), trial.instance().sense());
  }

  /**
   * The largest value among all trials on each instance, indexed by instance id; NaN where no trial
   * has a value.
   */
  double[] largest(ToDoubleFunction<Trial> value) {
    double[] largest = new double[bestKnown.length];
    Arrays.fill(largest, Double.NaN);
    trials
        .get()
        .forEach(
            trial ->
                largest[trial.instanceId()] =
                    better(largest[trial.instanceId()], value.applyAsDouble(trial), Sense.MAX));
    return largest;
  }
}
