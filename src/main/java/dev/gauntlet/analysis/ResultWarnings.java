package dev.gauntlet.analysis;

import static java.util.Comparator.comparingInt;

import dev.gauntlet.api.Sense;
import dev.gauntlet.results.Result;
import dev.gauntlet.results.RunRow;
import dev.gauntlet.results.Status;
import dev.gauntlet.text.Numbers;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Finds the results that point to a fault: refuted claims, refused answers and crashes. */
final class ResultWarnings {
  private ResultWarnings() {}

  /** One warning for each solver and kind of fault, with its first case. */
  static List<String> in(Section section) {
    List<String> warnings = new ArrayList<>();
    Map<String, Function<Trial, Optional<String>>> faults = new LinkedHashMap<>();
    faults.put("REFUTED CLAIM", trial -> refutation(trial, section.bestSeen().on(trial)));
    for (Status status : List.of(Status.INVALID, Status.CRASHED, Status.JUDGE_FAILED)) {
      faults.put(status.toString(), trial -> message(trial, status));
    }
    faults.put("at odds with the best known", trial -> conflict(trial, section.bestKnown(trial)));
    faults.put("beats the best known", trial -> record(trial, section.bestKnown(trial)));
    for (SolverResults entrant : section.entrants()) {
      List<Trial> suspects =
          entrant.trials().stream().filter(trial -> hasAny(faults.values(), trial)).toList();
      faults.forEach(
          (kind, fault) -> warning(entrant, suspects, kind, fault).ifPresent(warnings::add));
    }
    return warnings;
  }

  private static boolean hasAny(Collection<Function<Trial, Optional<String>>> faults, Trial trial) {
    for (Function<Trial, Optional<String>> fault : faults) {
      if (fault.apply(trial).isPresent()) {
        return true;
      }
    }
    return false;
  }

  private static Optional<String> warning(
      SolverResults entrant,
      List<Trial> suspects,
      String kind,
      Function<Trial, Optional<String>> fault) {
    List<Trial> cases = suspects.stream().filter(trial -> fault.apply(trial).isPresent()).toList();
    return cases.stream()
        .min(comparingInt(trial -> trial.instance().key().place()))
        .map(
            first ->
                "%s: %s, %s. Instance %s of %s: %s"
                    .formatted(
                        entrant.label(),
                        kind,
                        Numbers.counted(cases.size(), "time"),
                        first.instance().key().place(),
                        first.instance().key().set(),
                        fault.apply(first).orElseThrow()));
  }

  private static Optional<String> message(Trial trial, Status status) {
    for (RunRow attempt : trial.attempts()) {
      if (attempt.result().status() == status) {
        return Optional.of(attempt.result().message());
      }
    }
    return Optional.empty();
  }

  /** How a valid answer shows a claim of the trial to be false, if it does. */
  static Optional<String> refutation(Trial trial, Result answer) {
    return refuted(trial, answer)
        .map(
            claim ->
                "it claims "
                    + claim
                    + ", but a valid answer scores "
                    + Numbers.exact(answer.score()));
  }

  private static Optional<String> refuted(Trial trial, Result answer) {
    if (answer.solved()) {
      for (RunRow attempt : trial.attempts()) {
        Optional<String> claim = refuted(attempt.result(), answer, trial.instance().sense());
        if (claim.isPresent()) {
          return claim;
        }
      }
    }
    return Optional.empty();
  }

  private static Optional<String> refuted(Result claim, Result answer, Sense sense) {
    if (claim.status() == Status.UNSOLVABLE) {
      return Optional.of("that there is no answer");
    }
    if (claim.proven() && clearlyBeats(answer, claim, sense)) {
      return Optional.of("that " + Numbers.exact(claim.score()) + " is optimal");
    }
    if (answer.violations() == 0
        && !Double.isNaN(claim.bound())
        && !sense.reaches(claim.bound(), answer.score())) {
      return Optional.of("that nothing beats " + Numbers.exact(claim.bound()));
    }
    return Optional.empty();
  }

  /** A reference score is no proof, since the user's file may be the one at fault. */
  private static Optional<String> conflict(Trial trial, double bestKnown) {
    if (Double.isNaN(bestKnown)) {
      return Optional.empty();
    }
    Result known = new Result(Status.OK, Optional.empty(), 0, bestKnown, Double.NaN, false, "");
    return refuted(trial, known)
        .map(claim -> "it claims " + claim + ", but the best known is " + Numbers.exact(bestKnown));
  }

  /** Either a record, or a reference score that is not for this instance. */
  private static Optional<String> record(Trial trial, double bestKnown) {
    double score = trial.result().score();
    return trial.isFeasible()
            && !Double.isNaN(bestKnown)
            && !trial.instance().sense().reaches(bestKnown, score)
        ? Optional.of(Numbers.exact(score) + " against " + Numbers.exact(bestKnown))
        : Optional.empty();
  }

  /** Whether one answer beats another by more than a rounding error. */
  static boolean clearlyBeats(Result answer, Result other, Sense sense) {
    return answer.beats(other, sense)
        && (answer.violations() != other.violations()
            || !sense.reaches(other.score(), answer.score()));
  }
}
