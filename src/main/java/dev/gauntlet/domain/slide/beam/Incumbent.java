package dev.gauntlet.domain.slide.beam;

import dev.gauntlet.api.Outcome;
import dev.gauntlet.search.path.Outcomes;
import java.util.function.IntConsumer;

/** The shortest path that a run has found so far, and the lower bound that it has proved. */
public final class Incumbent {
  private final int maxDepth;
  private final IntConsumer improvements;
  private int[] best = {};
  private int cutoff;
  private int bound;

  /**
   * Starts with no path.
   *
   * @param maxDepth the length of the longest useful path
   * @param bound a lower bound that has the parity of all paths of the puzzle
   * @param improvements receives the length of each path that is the shortest so far
   */
  Incumbent(int maxDepth, int bound, IntConsumer improvements) {
    this.maxDepth = maxDepth;
    this.bound = bound;
    this.improvements = improvements;
    cutoff = maxDepth + 1;
  }

  /** A new path is useful only if it is shorter than this length. */
  int cutoff() {
    return cutoff;
  }

  /** Returns the lower bound on the length of a path. */
  int bound() {
    return bound;
  }

  public boolean hasPath() {
    return cutoff <= maxDepth;
  }

  /** Whether it is proved that no useful path is left to find. */
  boolean isProved() {
    return bound >= cutoff;
  }

  /** Records a path that is shorter than the cutoff. */
  void offer(int[] path) {
    best = path;
    cutoff = path.length;
    improvements.accept(cutoff);
  }

  /** Records that no useful path is shorter than {@code length}, rounded up to the right parity. */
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
