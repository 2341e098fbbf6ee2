package dev.gauntlet.api;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * A domain whose instances are positions of a {@link Game}, and whose answers are moves. It gets
 * {@code match} and {@code perft}, and the general searches as solvers: random, minimax, alpha-beta
 * and MCTS. An answer's text must begin with the text of its move.
 *
 * @param <I> the instance type
 * @param <A> the answer type
 */
public interface GameDomain<I, A> extends Domain<I, A> {
  /** The position before the first move, under the domain's options. */
  I start(Options options);

  /** The position after a legal move. */
  I after(I position, int move);

  /** The position as a game to search. */
  Game game(I position);

  /** The position as a game for the referee, best in plain code that no solver uses. */
  default Game rules(I position) {
    return game(position);
  }

  /** A move as one word. */
  String moveText(int move);

  /** The answer that makes a move; {@code proved} is the position's value, 1, 0 or -1, if known. */
  A answer(int move, OptionalInt proved);

  /** The moves that led to a position from the start, if known. An opening needs them. */
  default Optional<List<Integer>> history(I position) {
    return Optional.empty();
  }

  /**
   * The evaluations to choose among, the default first. With none, that of {@link #game} serves.
   */
  default List<Evaluation<I>> evaluations() {
    return List.of();
  }

  /** A move as outside bots read and write it. The words {@code -1 -1} stand for no move. */
  default String botText(int move) {
    return moveText(move);
  }
}
