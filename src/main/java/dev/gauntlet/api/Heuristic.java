package dev.gauntlet.api;

/**
 * A way to estimate the moves left, which the option {@code heuristic} selects.
 *
 * @param <I> the instance type
 */
public interface Heuristic<I> {
  /** The value that the option takes. */
  String name();

  /** The name of its domain, if a plug-in adds it to one. */
  default String domain() {
    return "";
  }

  /** Builds tables that instances share; see {@link Solver#prepare}. */
  default void prepare(I standIn) {}

  /** The instance's start state, whose {@link StateSpace#estimate} is this heuristic. */
  StateSpace space(I instance);
}
