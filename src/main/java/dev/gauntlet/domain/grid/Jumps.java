package dev.gauntlet.domain.grid;

/**
 * For each cell and straight direction, how far it is to the next jump point or else to the wall. A
 * jump point is a cell beside which an opening begins. Takes 8 bytes a cell, and is made once for a
 * map.
 */
final class Jumps {
  /** Twice the steps, plus 1 if they end at a jump point. */
  private final char[] jumps;

  Jumps(Terrain terrain) {
    jumps = new char[4 * terrain.cells()];
    for (int direction = 0; direction < 4; direction++) {
      int offset = terrain.offset(direction);
      for (int count = 0; count < terrain.cells(); count++) {
        int cell = offset > 0 ? terrain.cells() - 1 - count : count;
        if (((terrain.exits(cell) >>> direction) & 1) != 0) {
          boolean isJumpPoint = openings(terrain, cell + offset, direction) != 0;
          jumps[4 * cell + direction] =
              (char) (isJumpPoint ? 3 : 2 + jumps[4 * (cell + offset) + direction]);
        }
      }
    }
  }

  /**
   * The ways to the side that a cell has and the one before it has not, a bit for each direction.
   */
  static int openings(Terrain terrain, int cell, int direction) {
    int sides = direction % 2 == 0 ? 0b1010 : 0b0101;
    return terrain.exits(cell) & ~terrain.exits(cell - terrain.offset(direction)) & sides;
  }

  int get(int cell, int direction) {
    return jumps[4 * cell + direction];
  }
}
