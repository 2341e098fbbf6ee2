package dev.gauntlet.api;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * A domain whose answers are paths through a {@link StateSpace}, scored by their length. It gets
 * the general searches as solvers: BFS, A*, IDA*, minimin, annealing and others, and bidirectional
 * BFS if every move has an {@linkplain StateSpace#inverse inverse}. A solver that is registered for
 * the domain under one of their names replaces that search.
 *
 * @param <I> the instance type
 * @param <A> the answer type
 */
public interface SearchDomain<I, A> extends Domain<I, A>, HasHeuristics<I> {
  /** Returns the start state of an instance. Its {@link StateSpace#estimate} is a lower bound. */
  StateSpace space(I instance);

  /** Converts moves from the start state into an answer. */
  A answer(I instance, int[] moves);

  /**
   * Returns new heuristics for the user to choose from, the default first. If there are none, the
   * informed searches use the estimate of {@link #space}.
   */
  @Override
  default List<Heuristic<I>> heuristics() {
    return List.of();
  }

  /**
   * Returns a function that swaps the start and goal of an instance. With one, bidirectional BFS
   * need not look for a goal state first and proves its answers, and the domain gets bidirectional
   * A* too. Every move must then have an inverse, and both instances must pack a state in the same
   * way.
   */
  default Optional<UnaryOperator<I>> reversal() {
    return Optional.empty();
  }

  /** Returns the reason why the instance has no answer, if that can be proved without a search. */
  default Optional<String> whyUnsolvable(I instance) {
    return Optional.empty();
  }
}
