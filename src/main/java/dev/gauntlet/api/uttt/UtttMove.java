package dev.gauntlet.api.uttt;

import java.util.OptionalInt;

/**
 * An answer in the domain {@code uttt}: a move, and perhaps the value that the solver has proved.
 *
 * @param cell where to move
 * @param proved the position's value for the side to move, 1, 0 or -1, if the solver has proved it
 */
public record UtttMove(Cell cell, OptionalInt proved) {

  /** Makes an answer that claims no value. */
  public UtttMove(Cell cell) {
    this(cell, OptionalInt.empty());
  }
}
