package dev.gauntlet.domain.uttt;

import dev.gauntlet.api.uttt.Cell;
import dev.gauntlet.api.uttt.UtttPosition;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;

/**
 * Finds the best moves of a position for which a file gives only the value. It serves the judge, so
 * it is a plain negamax search on the plain rules, and shares no code with the solvers.
 *
 * <p>It decides all moves of a position or none, so that no right move is favoured over another.
 */
final class BestMoveFinder {
  /** The search of one position gives up after it has expanded this many positions. */
  static final int MAX_POSITIONS = 100_000;

  private static final Map<UtttPosition, List<Cell>> FOUND =
      Collections.synchronizedMap(new WeakHashMap<>());

  private final Map<Question, Boolean> answers = new HashMap<>();

  /** Asks whether the side to move can reach at least a value. */
  private record Question(String marks, int forcedBoard, int value) {}

  private BestMoveFinder() {}

  /** Returns the moves that keep the value, or no moves if the search cannot confirm them. */
  static List<Cell> bestMoves(UtttPosition position, int value) {
    List<Cell> moves = FOUND.get(position);
    if (moves == null) {
      moves = new BestMoveFinder().search(position, value);
      FOUND.put(position, moves);
    }
    return moves;
  }

  private List<Cell> search(UtttPosition position, int value) {
    List<Cell> legal = position.legalMoves();
    if (legal.size() == 1) {
      return legal;
    }
    UtttPosition withoutHistory =
        new UtttPosition(
            position.marks(),
            position.toMove(),
            position.sentTo(),
            position.countsBoards(),
            Optional.empty(),
            Optional.empty());
    List<Cell> best =
        legal.stream().filter(move -> moveReaches(withoutHistory, move, value)).toList();
    return hasGivenUp() ? List.of() : best;
  }

  /** A move reaches a value if the opponent then cannot do better than the opposite value. */
  private boolean moveReaches(UtttPosition position, Cell move, int value) {
    return !hasGivenUp() && !canReach(position.after(move), 1 - value);
  }

  private boolean canReach(UtttPosition position, int value) {
    Question question = new Question(position.marks(), position.forcedBoard(), value);
    Boolean answer = answers.get(question);
    if (answer == null) {
      List<Cell> legal = position.legalMoves();
      answer =
          legal.isEmpty()
              ? new PlainGame(position).result() >= value
              : legal.stream().anyMatch(move -> moveReaches(position, move, value));
      answers.put(question, answer);
    }
    return answer;
  }

  private boolean hasGivenUp() {
    return answers.size() > MAX_POSITIONS;
  }
}
