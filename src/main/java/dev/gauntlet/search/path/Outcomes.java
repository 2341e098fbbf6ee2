package dev.gauntlet.search.path;

import dev.gauntlet.api.Outcome;

/** What a search has proved when it has nowhere left to look. */
public final class Outcomes {
  private Outcomes() {}

  /** The outcome of a complete search with no answer, which {@code maxDepth} may have cut short. */
  public static Outcome<int[]> outcome(boolean cutShort, int maxDepth) {
    return cutShort
        ? Outcome.<int[]>bounded(maxDepth + 1)
            .withMessage("no answer has " + maxDepth + " moves or fewer")
        : Outcome.unsolvable("no state that can be reached is the goal");
  }
}
