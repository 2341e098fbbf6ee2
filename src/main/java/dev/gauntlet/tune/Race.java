package dev.gauntlet.tune;

import java.io.IOException;
import java.util.List;

/**
 * The way in which candidates compete: on instances, or in matches. Work is counted in steps, where
 * a step is one run of a candidate or one pair of its games. All results are stored, so a race can
 * be resumed.
 */
interface Race {
  /** A number of steps in words, such as "12 instances". */
  String describe(int steps);

  /** The number of steps that covers all training instances or openings once. */
  int trainingSteps();

  /** Rounds {@code steps} down to a number that a stage can have. */
  int roundDown(int steps);

  /**
   * Runs each candidate until it has taken {@code steps} steps. Returns the candidates, with the
   * best first.
   */
  List<SearchSpace.Candidate> race(List<SearchSpace.Candidate> candidates, int steps)
      throws IOException, InterruptedException;

  /** The time that the candidates took for their first {@code steps} steps, without set-up. */
  double spentMs(List<SearchSpace.Candidate> candidates, int steps);

  /**
   * Tests the winner against the default, for at most {@code steps} steps that the race has not
   * used.
   */
  Confirmation confirm(SearchSpace.Candidate winner, int steps)
      throws IOException, InterruptedException;

  /** The number of runs or games that are done in parallel. */
  int jobs();
}
