package dev.gauntlet.tune;

import java.util.stream.IntStream;

/**
 * What a race is expected to cost, in wall time.
 *
 * @param setupMs for each candidate in each round: its workers' start, and the harness's own work
 * @param stepMs for each step of each candidate
 */
record CostModel(double setupMs, double stepMs) {
  /** The rounds that halve a field down to one. */
  private static IntStream fields(int candidates) {
    return IntStream.iterate(candidates, size -> size > 1, size -> (size + 1) / 2);
  }

  /**
   * The largest field, of two at least, that can be raced down to one with so many steps a round.
   */
  int largestField(int most, int steps, double ms) {
    int size = most;
    while (size > 2 && fields(size).sum() * (setupMs + steps * stepMs) > ms) {
      size--;
    }
    return size;
  }

  /**
   * The further steps of the next round, if those to come share a time evenly; or else if it has
   * all.
   */
  int nextSteps(int candidates, double ms) {
    double even =
        (ms - fields(candidates).sum() * setupMs)
            / (double) fields(candidates).count()
            / candidates
            / stepMs;
    return even >= 1 ? (int) even : steps(candidates, ms);
  }

  /** The steps that take some candidates a time, set-up aside; one at least. */
  int bareSteps(int candidates, double ms) {
    return (int) Math.max(1, ms / candidates / stepMs);
  }

  /** The steps that one round can have in a time. */
  int steps(int candidates, double ms) {
    return (int) Math.max(0, (ms / candidates - setupMs) / stepMs);
  }
}
