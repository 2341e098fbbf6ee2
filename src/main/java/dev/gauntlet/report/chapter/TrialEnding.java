package dev.gauntlet.report.chapter;

import dev.gauntlet.analysis.Trial;
import dev.gauntlet.experiment.Status;

/** Says how a trial ended. It is the status of its run, unless that would hide a fault. */
public final class TrialEnding {
  private TrialEnding() {}

  public static String of(Trial trial) {
    Status status = trial.result().status();
    return switch (trial.grade()) {
      case ANSWERED -> trial.isSolved() ? status.toString() : "with violations";
      case CONFIRMED_UNSOLVABLE -> status.toString();
      case REFUTED_UNSOLVABLE -> "falsely unsolvable";
      case WRONG_ANSWER -> "wrong";
      case MISSED_TARGET -> "missed the target";
      case NO_ANSWER ->
          status == Status.UNSOLVABLE ? "unsolvable (not confirmed)" : status.toString();
    };
  }
}
