package dev.gauntlet.analysis;

import dev.gauntlet.api.HasSolvabilityCheck.Solvability;
import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Sense;
import dev.gauntlet.capability.Capabilities;
import dev.gauntlet.experiment.Status;
import dev.gauntlet.experiment.Target;
import dev.gauntlet.problems.InstanceSet;
import dev.gauntlet.problems.SetSource;
import dev.gauntlet.results.InstanceRow;
import dev.gauntlet.results.Result;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * Gives the trials on one problem set their {@link Grade}. The set is read only if a grade depends
 * on it.
 */
final class TrialGrader {
  private final LoadedFolder folder;
  private final SetSource set;
  private final Optional<Capabilities<?>> domain;
  private final Map<Integer, Solvability> solvabilityByNumber = new HashMap<>();
  private boolean isUnreadable;

  TrialGrader(LoadedFolder folder, SetSource set) {
    this.folder = folder;
    this.set = set;
    domain = folder.capabilities(set.domain());
  }

  Grade grade(InstanceRow instance, Result result, Optional<Target> target) {
    int number = instance.key().number();
    if (result.status() == Status.UNSOLVABLE && domain.isPresent()) {
      return switch (solvabilityByNumber.computeIfAbsent(number, this::solvability)) {
        case UNSOLVABLE -> Grade.CONFIRMED_UNSOLVABLE;
        case SOLVABLE -> Grade.REFUTED_UNSOLVABLE;
        case UNKNOWN -> Grade.NO_ANSWER;
      };
    }
    if (!result.hasAnswer()) {
      return Grade.NO_ANSWER;
    }
    if (domain.filter(Capabilities::hasRightAnswers).isPresent()
        && !isRight(folder.load(set), number, result.score())) {
      return Grade.WRONG_ANSWER;
    }
    return target.isEmpty()
            || (result.violations() == 0
                && instance.sense().reaches(result.score(), score(target.get(), instance)))
        ? Grade.ANSWERED
        : Grade.MISSED_TARGET;
  }

  /**
   * The worst score that reaches a target. A best-known score gets a tolerance, because it may have
   * been rounded.
   */
  double score(Target target, InstanceRow instance) {
    return target.score(withTolerance(instance), instance.sense());
  }

  /** The same for each level of a target, the easiest first. */
  double[] scores(Target target, InstanceRow instance) {
    return target.scores(withTolerance(instance), instance.sense());
  }

  private double withTolerance(InstanceRow instance) {
    double tolerance = domain.map(Capabilities::tolerance).orElse(0.0);
    return instance.bestKnown() + (instance.sense() == Sense.MIN ? tolerance : -tolerance);
  }

  /** If the folder's copy of the set cannot be read, no claim about it can be confirmed. */
  private Solvability solvability(int number) {
    if (isUnreadable) {
      return Solvability.UNKNOWN;
    }
    try {
      return solvability(folder.load(set), number);
    } catch (InputException e) {
      isUnreadable = true;
      return Solvability.UNKNOWN;
    }
  }

  private static <I> Solvability solvability(InstanceSet<I> set, int number) {
    return Capabilities.of(set.domain()).solvability(set.instance(number));
  }

  private static <I> boolean isRight(InstanceSet<I> set, int number, double score) {
    return Capabilities.of(set.domain()).isRight(set.instance(number), score);
  }
}
