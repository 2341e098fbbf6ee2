package dev.gauntlet.tune;

import java.io.IOException;
import java.util.List;

/**
 * Where candidates race: on instances, or in matches. All its runs are stored, so a race resumes.
 */
interface Race {
  /** So many steps in words. A step is a run on an instance, or a pair of games. */
  String describe(int steps);

  /** The steps that it takes to cover the training part. */
  int length();

  /** The most steps up to a wish that a round can have. */
  int fitted(int steps);

  /** Brings the candidates to so many steps of the training part. Returns them, the best first. */
  List<SearchSpace.Candidate> race(List<SearchSpace.Candidate> candidates, int steps)
      throws IOException, InterruptedException;

  /** The time that the candidates have taken for their first so many steps, set-up aside. */
  double spentMs(List<SearchSpace.Candidate> candidates, int steps);

  /**
   * Runs the winner and the default on the part that the race has not touched, for at most so many
   * steps.
   */
  Confirmation confirm(SearchSpace.Candidate winner, int steps)
      throws IOException, InterruptedException;

  /** The runs that go on at once. */
  int jobs();
}
