package dev.gauntlet.tune;

import dev.gauntlet.tune.search.Candidate;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;

/**
 * The way in which candidates compete: on instances, or in games against the baseline. A step is
 * one instance with one seed, or one pair of games. All results are stored, so no step is taken
 * twice.
 */
interface Race {
  /** The number of steps that covers all training instances or openings once. */
  int trainingSteps();

  /** The number of runs or games in a step. */
  int runsPerStep();

  /**
   * Reads the stored results. It refuses those of another program, or of other problems or limits.
   */
  void open() throws IOException, InterruptedException;

  /** Whether a candidate has a result for a step. */
  boolean hasTaken(Candidate candidate, int step);

  /**
   * Lets each candidate take some steps from {@code firstStep} on, as far as the time allows.
   *
   * @param steps the number of steps for each candidate
   */
  void run(Map<Candidate, Integer> steps, int firstStep, long nanos)
      throws IOException, InterruptedException;

  /**
   * What some stages have measured, on each level of the ranking. Other stored results do not
   * count.
   */
  List<Measurements> measure(List<StageRun> stageRuns);

  /**
   * Tests the winner against the baseline, on steps that the search has not used.
   *
   * @param usualSteps the steps to take, unless a test needs more
   * @param maxSteps the most steps that the budget in runs allows
   * @return the test; empty if there was no time for it
   */
  Optional<Confirmation> confirm(Candidate winner, int usualSteps, int maxSteps, long nanos)
      throws IOException, InterruptedException;

  /**
   * Divides two or more things into those for the search and those for the confirmation, by a fixed
   * seed.
   */
  static <T> Split<T> split(List<T> things, double trainingShare) {
    List<T> order = new ArrayList<>(things);
    Collections.shuffle(order, new Random(1));
    int count =
        (int) Math.max(1, Math.min(order.size() - 1, Math.round(trainingShare * order.size())));
    return new Split<>(
        order.subList(0, count), order.size() == 1 ? order : order.subList(count, order.size()));
  }

  /** The instances or openings for each purpose. A single one serves both, with different seeds. */
  record Split<T>(List<T> training, List<T> confirming) {
    /**
     * The confirmation has the seeds up to this, if it shares its instance or opening with the
     * search.
     */
    static final int MAX_CONFIRMING_SEEDS = 100;

    int firstTrainingSeed() {
      return training.equals(confirming) ? MAX_CONFIRMING_SEEDS + 1 : 1;
    }
  }
}
