package dev.gauntlet.api;

import java.util.List;

/**
 * A heuristic function, which estimates the moves from a state to the goal. The option {@code
 * heuristic} of the informed searches selects it.
 *
 * @param <I> the instance type
 */
public interface Heuristic<I> {
  /** The value of the option {@code heuristic} that selects it. */
  String name();

  /**
   * The name of the domain that a plug-in adds it to. Only a heuristic that its own domain lists in
   * {@link HasHeuristics#heuristics} may leave this out.
   */
  default String domain() {
    return "";
  }

  /**
   * Whether the estimate is never more than the moves of a shortest path to the goal. This must
   * hold for every instance, also for one whose start and goal are {@linkplain
   * SearchDomain#reversal swapped}. The heuristic need not be consistent.
   *
   * <p>A search claims an optimal answer or a lower bound only with an admissible heuristic. The
   * command {@code check-heuristic} tests the estimates against exact distances.
   */
  default boolean isAdmissible() {
    return false;
  }

  /** The options of this heuristic, which the informed searches then accept too. */
  default List<Parameter<?>> parameters() {
    return List.of();
  }

  /**
   * Returns the heuristic that these values of its {@link #parameters} describe. A search calls
   * this before set-up and before each run, so the result must share any tables with this object.
   */
  default Heuristic<I> withOptions(Options options) {
    return this;
  }

  /** Builds the tables that instances share; see {@link Solver#prepare}. */
  default void prepare(I standIn) {}

  /** The start state of an instance, whose {@link StateSpace#estimate} is this heuristic. */
  StateSpace space(I instance);
}
