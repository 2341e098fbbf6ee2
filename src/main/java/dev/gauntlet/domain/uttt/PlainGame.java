package dev.gauntlet.domain.uttt;

import dev.gauntlet.api.Game;
import dev.gauntlet.api.uttt.Cell;
import dev.gauntlet.api.uttt.UtttPosition;
import dev.gauntlet.domain.uttt.bitboard.BitboardPosition;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;

/** A {@link Game} on the plain rules of {@link UtttPosition}. It checks the moves of a match. */
final class PlainGame implements Game {
  private final Deque<UtttPosition> positions = new ArrayDeque<>();

  PlainGame(UtttPosition position) {
    positions.push(position);
  }

  @Override
  public int moveCount() {
    return BitboardPosition.MOVES;
  }

  @Override
  public int legalMoves(int[] moves) {
    List<Cell> legal = positions.element().legalMoves();
    IntStream.range(0, legal.size())
        .forEach(index -> moves[index] = Notation.move(legal.get(index)));
    return legal.size();
  }

  @Override
  public void make(int move) {
    positions.push(positions.element().after(Notation.cell(move)));
  }

  @Override
  public void undo(int move) {
    positions.pop();
  }

  @Override
  public boolean isOver() {
    return positions.element().isOver();
  }

  @Override
  public int result() {
    char winner = positions.element().winner();
    return winner == UtttPosition.NOBODY ? 0 : winner == positions.element().toMove() ? 1 : -1;
  }

  @Override
  public long hash() {
    return positions.element().hashCode();
  }
}
