package dev.gauntlet.domain.grid.search;

import dev.gauntlet.api.Budget;
import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.grid.Point;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** The work of one search: it spends the budget, and tells a visitor if there is one. */
public final class ExpansionCounter {
  private final Budget budget;
  private final @Nullable IntConsumer visitor;
  private boolean stopped;

  /** The visitor takes a {@link GridGraph}'s numbers. */
  public ExpansionCounter(Budget budget, Optional<IntConsumer> visitor) {
    this.budget = budget;
    this.visitor = visitor.orElse(null);
  }

  /** Counts an expansion. Returns false if the search must stop. */
  boolean expand(int cell) {
    if (!budget.spend()) {
      stopped = true;
      return false;
    }
    if (visitor != null) {
      visitor.accept(cell);
    }
    return true;
  }

  /** The outcome of a search that has no path. */
  Outcome<List<Point>> outcomeWithoutPath() {
    return stopped ? Outcome.none() : Outcome.unsolvable("no path leads to the goal");
  }

  boolean isStopped() {
    return stopped;
  }
}
