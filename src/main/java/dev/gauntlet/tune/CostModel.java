package dev.gauntlet.tune;

import java.util.stream.IntStream;

/**
 * Predicts the wall time of a race.
 *
 * @param setupMs the cost of each candidate in each stage: starting its workers, and the harness's
 *     work
 * @param stepMs the cost of each step of each candidate
 */
record CostModel(double setupMs, double stepMs) {
  /** The number of candidates in each stage, until one is left. */
  private static IntStream stageSizes(int candidates) {
    return IntStream.iterate(candidates, size -> size > 1, size -> (size + 1) / 2);
  }

  /**
   * The largest number of candidates, from 2 to {@code max}, whose race fits into {@code ms}
   * milliseconds if each stage has {@code steps} steps.
   */
  int maxCandidates(int max, int steps, double ms) {
    int size = max;
    while (size > 2 && stageSizes(size).sum() * (setupMs + steps * stepMs) > ms) {
      size--;
    }
    return size;
  }

  /**
   * The number of steps that the next stage adds. The time left is split evenly over the stages
   * left. If that share is too short for one step, the next stage gets all the time left.
   */
  int nextSteps(int candidates, double ms) {
    double even =
        (ms - stageSizes(candidates).sum() * setupMs)
            / (double) stageSizes(candidates).count()
            / candidates
            / stepMs;
    return even >= 1 ? (int) even : steps(candidates, ms);
  }

  /**
   * The number of steps that each candidate can take in {@code ms} milliseconds if set-up is not
   * counted. The result is at least 1.
   */
  int stepsWithoutSetup(int candidates, double ms) {
    return (int) Math.max(1, ms / candidates / stepMs);
  }

  /** The number of steps that each candidate can take in one stage of {@code ms} milliseconds. */
  int steps(int candidates, double ms) {
    return (int) Math.max(0, (ms / candidates - setupMs) / stepMs);
  }
}
