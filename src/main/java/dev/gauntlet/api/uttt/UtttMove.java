package dev.gauntlet.api.uttt;

import java.util.OptionalInt;

/**
 * An answer.
 *
 * @param cell where to move
 * @param proved the position's value for the side to move, 1, 0 or -1, if the solver has proved it
 */
public record UtttMove(Cell cell, OptionalInt proved) {
  /** A move with no claim. */
  public UtttMove(Cell cell) {
    this(cell, OptionalInt.empty());
  }
}
