package dev.gauntlet.domain.slide.beam;

import dev.gauntlet.api.Outcome;
import dev.gauntlet.search.path.Outcomes;
import java.util.function.IntConsumer;

/** What the searches of one run have learnt: the shortest path so far, and a lower bound. */
public final class Incumbent {
  private final int maxDepth;
  private final IntConsumer improvements;
  private int[] best = {};
  private int cutoff;
  private int bound;

  /**
   * Starts with no path.
   *
   * @param maxDepth the most moves that a path of any use has
   * @param bound a lower bound with the parity that all of the puzzle's paths share
   * @param improvements told the length of each path that is the shortest so far
   */
  Incumbent(int maxDepth, int bound, IntConsumer improvements) {
    this.maxDepth = maxDepth;
    this.bound = bound;
    this.improvements = improvements;
    cutoff = maxDepth + 1;
  }

  /** The length that a path must be shorter than to be of use. */
  int cutoff() {
    return cutoff;
  }

  /** No path is shorter than this. */
  int bound() {
    return bound;
  }

  public boolean hasPath() {
    return cutoff <= maxDepth;
  }

  /** Whether it is proved that no path of use is left to find. */
  boolean isProved() {
    return bound >= cutoff;
  }

  /** Takes a path that is shorter than the cutoff. */
  void offer(int[] path) {
    best = path;
    cutoff = path.length;
    improvements.accept(cutoff);
  }

  /** Notes that no path below the cutoff is shorter than this. */
  void raiseBound(int length) {
    int proved = Math.min(length, cutoff);
    bound = Math.max(bound, proved + ((proved ^ bound) & 1));
  }

  public Outcome<int[]> outcome() {
    if (isProved()) {
      return hasPath()
          ? Outcome.optimal(best)
          : Outcomes.exhausted(true, maxDepth).withBound(bound);
    }
    return (hasPath() ? Outcome.of(best) : Outcome.<int[]>none()).withBound(bound);
  }
}
