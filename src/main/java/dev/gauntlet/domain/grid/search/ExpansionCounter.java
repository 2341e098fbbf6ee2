package dev.gauntlet.domain.grid.search;

import dev.gauntlet.api.Budget;
import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.grid.Point;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Counts the expansions of one search against its budget, and reports each to an optional visitor.
 */
public final class ExpansionCounter {
  private final Budget budget;
  private final @Nullable IntConsumer visitor;
  private boolean stopped;

  /** Makes a counter whose visitor receives cell indices of the {@link GridGraph}. */
  public ExpansionCounter(Budget budget, Optional<IntConsumer> visitor) {
    this.budget = budget;
    this.visitor = visitor.orElse(null);
  }

  /** Counts an expansion. Returns false if the search must stop. */
  public boolean expand(int cell) {
    if (!budget.spend()) {
      stopped = true;
      return false;
    }
    if (visitor != null) {
      visitor.accept(cell);
    }
    return true;
  }

  /**
   * Returns the outcome of a search that found no path. It claims that none exists only if the
   * budget did not stop the search.
   */
  public Outcome<List<Point>> outcomeWithoutPath() {
    return stopped ? Outcome.none() : Outcome.unsolvable("no path leads to the goal");
  }

  boolean isStopped() {
    return stopped;
  }
}
