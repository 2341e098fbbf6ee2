package dev.gauntlet.analysis;

import dev.gauntlet.api.Sense;
import dev.gauntlet.experiment.Status;
import dev.gauntlet.results.Result;
import dev.gauntlet.results.RunRow;
import dev.gauntlet.text.Numbers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Finds the results that point to a fault: refuted claims, refused answers and crashes. */
final class ResultWarnings {
  private ResultWarnings() {}

  /**
   * A kind of fault. The function describes the fault in a trial, or returns nothing if the trial
   * does not have this fault.
   */
  private record Fault(String name, Function<Trial, Optional<String>> description) {}

  /**
   * Returns one warning for each solver and kind of fault. The warning describes the first trial
   * with that fault.
   */
  static List<String> in(Section section) {
    References references = section.references();
    List<Fault> faults = new ArrayList<>();
    faults.add(
        new Fault("REFUTED CLAIM", trial -> refutation(trial, references.bestResult(trial))));
    for (Status status : List.of(Status.INVALID, Status.CRASHED, Status.JUDGE_FAILED)) {
      faults.add(new Fault(status.toString(), trial -> message(trial, status)));
    }
    faults.add(
        new Fault(
            "at odds with the best known", trial -> conflict(trial, references.bestKnown(trial))));
    faults.add(
        new Fault("beats the best known", trial -> newRecord(trial, references.bestKnown(trial))));
    List<String> warnings = new ArrayList<>();
    if (section.solvers().get(0).folder().domain(section.domain()).isEmpty()) {
      warnings.add(
          "the domain %s is not loaded, so its own rules for ranking are not applied; give its --plugin"
              .formatted(section.domain()));
    }
    for (SolverResults solver : section.solvers()) {
      List<Trial> faulty = solver.trials().stream().filter(trial -> hasAny(faults, trial)).toList();
      faults.forEach(fault -> warning(solver, faulty, fault).ifPresent(warnings::add));
    }
    return warnings;
  }

  private static boolean hasAny(List<Fault> faults, Trial trial) {
    for (Fault fault : faults) {
      if (fault.description.apply(trial).isPresent()) {
        return true;
      }
    }
    return false;
  }

  private static Optional<String> warning(SolverResults solver, List<Trial> faulty, Fault fault) {
    List<Trial> cases =
        faulty.stream().filter(trial -> fault.description.apply(trial).isPresent()).toList();
    return cases.stream()
        .min(Comparator.comparingInt(trial -> trial.instance().key().number()))
        .map(
            first ->
                "%s: %s, %s. Instance %s of %s: %s"
                    .formatted(
                        solver.label(),
                        fault.name,
                        Numbers.counted(cases.size(), "time"),
                        first.instance().key().number(),
                        first.instance().key().set(),
                        fault.description.apply(first).orElseThrow()));
  }

  private static Optional<String> message(Trial trial, Status status) {
    for (RunRow run : trial.runs()) {
      if (run.result().status() == status) {
        return Optional.of(run.result().message());
      }
    }
    return Optional.empty();
  }

  /**
   * Describes how the best answer or the domain proves a claim of the trial false; empty if no
   * claim is refuted.
   */
  private static Optional<String> refutation(Trial trial, Result best) {
    if (trial.grade() == Grade.REFUTED_UNSOLVABLE) {
      return Optional.of(
          "it claims that there is no answer, but the domain proves that there is one");
    }
    return falseClaim(trial, best)
        .map(
            claim ->
                "it claims "
                    + claim
                    + ", but a valid answer scores "
                    + Numbers.exact(best.score()));
  }

  /** The first claim of a trial that an answer contradicts, in words. */
  private static Optional<String> falseClaim(Trial trial, Result answer) {
    if (!answer.hasAnswer()) {
      return Optional.empty();
    }
    Sense sense = trial.instance().sense();
    for (RunRow run : trial.runs()) {
      Result claim = run.result();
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
    }
    return Optional.empty();
  }

  /**
   * Describes a conflict between a trial's claim and the best-known score. The claim does not count
   * as refuted, because the mistake may be in the user's file of best-known scores.
   */
  private static Optional<String> conflict(Trial trial, double bestKnown) {
    if (Double.isNaN(bestKnown)) {
      return Optional.empty();
    }
    Result known = new Result(Status.OK, Optional.empty(), 0, bestKnown, Double.NaN, false, "");
    return falseClaim(trial, known)
        .map(claim -> "it claims " + claim + ", but the best known is " + Numbers.exact(bestKnown));
  }

  /**
   * Describes a score that is better than the best-known score. Such a score is a new record, or
   * shows that the best-known score is wrong.
   */
  private static Optional<String> newRecord(Trial trial, double bestKnown) {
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
