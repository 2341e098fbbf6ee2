package dev.gauntlet.api;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * A domain whose instances are positions of a {@link Game}, and whose answers are moves. The
 * commands {@code match} and {@code perft} work on it, and it gets the solvers {@code random},
 * {@code minimax}, {@code alpha-beta} and {@code mcts}. The text of an answer must begin with the
 * text of its move.
 *
 * @param <I> the instance type
 * @param <A> the answer type
 */
public interface GameDomain<I, A> extends Domain<I, A> {
  /** The position before the first move, under the domain's options. */
  I start(Options options);

  /** The position after a legal move. */
  I after(I position, int move);

  /** Returns the position as a game for solvers to search. */
  Game game(I position);

  /**
   * Returns the position as a game for the harness, which checks the moves of a match with it. It
   * should be plain code that no solver uses.
   */
  default Game rules(I position) {
    return game(position);
  }

  /** Writes a move as one word. */
  String moveText(int move);

  /**
   * Returns the answer that makes a move. If the solver has proved the position's value, {@code
   * proved} holds it: 1, 0 or -1.
   */
  A answer(int move, OptionalInt proved);

  /**
   * The moves that led from the start to a position, if they are known. Only such a position can be
   * the opening of a match.
   */
  default Optional<List<Integer>> history(I position) {
    return Optional.empty();
  }

  /**
   * The evaluations that the option {@code eval} chooses from, with the default first. If there are
   * none, searches use {@link Game#evaluate} of {@link #game}.
   */
  default List<Evaluation<I>> evaluations() {
    return List.of();
  }

  /**
   * Writes a move as the programs in a match read and write it. The text {@code -1 -1} is reserved
   * to mean that no move has been made yet.
   */
  default String botText(int move) {
    return moveText(move);
  }
}
