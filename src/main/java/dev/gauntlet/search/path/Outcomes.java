package dev.gauntlet.search.path;

import dev.gauntlet.api.Outcome;

/** Builds the outcomes that state what a search has proved. */
public final class Outcomes {
  private Outcomes() {}

  /** The outcome of a search that has found a path, and a lower bound from its estimates. */
  static Outcome<int[]> found(int[] path, int bound) {
    if (path.length < bound) {
      return overestimated(path);
    }
    return path.length == bound ? Outcome.optimal(path) : Outcome.of(path).withBound(bound);
  }

  /** The outcome of a search whose path is shorter than its estimates allowed. */
  static Outcome<int[]> overestimated(int[] path) {
    return Outcome.of(path)
        .withMessage("an estimate was too high, so nothing is proved; run check-heuristic");
  }

  /**
   * The outcome of a search that has no state left to expand and has found no path.
   *
   * @param prunedByDepth whether it has skipped any state because of {@code maxDepth}
   */
  public static Outcome<int[]> exhausted(boolean prunedByDepth, int maxDepth) {
    return prunedByDepth
        ? Outcome.<int[]>bounded(maxDepth + 1)
            .withMessage("no answer has " + maxDepth + " moves or fewer")
        : Outcome.unsolvable("no state that can be reached is the goal");
  }

  /**
   * Removes the claims that hold only for an admissible heuristic. The claim "unsolvable" stays,
   * because a search makes it only if no estimate has pruned a state.
   */
  static Outcome<int[]> withoutAdmissibility(Outcome<int[]> outcome) {
    return switch (outcome.claim()) {
      case UNSOLVABLE -> outcome;
      case BOUNDED ->
          Outcome.<int[]>none()
              .withMessage(
                  "found no answer within max-depth, but the heuristic is not declared admissible");
      case OPTIMAL, NONE ->
          outcome
              .answer()
              .map(Outcome::of)
              .orElseGet(() -> Outcome.<int[]>none().withMessage(outcome.message()));
    };
  }
}
