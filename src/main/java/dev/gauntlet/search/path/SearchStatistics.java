package dev.gauntlet.search.path;

import dev.gauntlet.api.Budget;
import dev.gauntlet.api.Run;

/**
 * The budget and the counters of one search. They are kept apart from the search, so that they can
 * still be reported after it runs out of memory.
 */
public final class SearchStatistics {
  /** The length of the longest path that any search looks for. */
  public static final int MAX_DEPTH = 1_000_000;

  private final Budget budget;
  private long expansions;
  private long held;
  private long maxHeld;

  /** Starts counting against a budget. */
  public SearchStatistics(Budget budget) {
    this.budget = budget;
  }

  /** The budget that nodes are spent from. */
  public Budget budget() {
    return budget;
  }

  /** Counts one expansion, which is a state whose successors are generated. */
  public void countExpansion() {
    expansions++;
  }

  /** Counts several expansions. */
  public void countExpansions(long states) {
    expansions += states;
  }

  /** Counts a state that is kept until the search ends or releases it. */
  void countStoredState() {
    recordStatesHeld(++held);
  }

  /** Notes that the search has dropped all the states that it stored. */
  void releaseStoredStates() {
    held = 0;
  }

  /** Records how many states the search holds now, such as those on its path. */
  public void recordStatesHeld(long states) {
    maxHeld = Math.max(maxHeld, states);
  }

  /** Records the counts as metrics of a run. */
  public void report(Run run) {
    run.metric(Run.EXPANSIONS, (double) expansions);
    run.metric(Run.STORED_STATES, (double) maxHeld);
  }
}
