package dev.gauntlet.api;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * A domain whose answers are paths through a {@link StateSpace}, scored by their length. It gets
 * the general searches as solvers: BFS, A*, IDA*, beam search and the rest. A solver registered for
 * the domain under one of their names takes its place.
 *
 * @param <I> the instance type
 * @param <A> the answer type
 */
public interface SearchDomain<I, A> extends Domain<I, A> {
  /** The instance's start state. */
  StateSpace space(I instance);

  /** The answer that makes these moves from the start state. */
  A answer(I instance, int[] moves);

  /**
   * New heuristics for the user to choose among, the default first. With none, informed searches
   * use the estimate of {@link #space}.
   */
  default List<Heuristic<I>> heuristics() {
    return List.of();
  }

  /**
   * What swaps the start and goal of an instance. A domain that has it gets the bidirectional
   * searches too; every move must then have an inverse, and both instances must pack alike.
   */
  default Optional<UnaryOperator<I>> reversal() {
    return Optional.empty();
  }

  /** A proof, in words, that the instance has no answer, if one can be had without a search. */
  default Optional<String> whyUnsolvable(I instance) {
    return Optional.empty();
  }
}
