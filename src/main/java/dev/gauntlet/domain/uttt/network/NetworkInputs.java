package dev.gauntlet.domain.uttt.network;

import dev.gauntlet.domain.uttt.bitboard.SmallBoardTables;

/**
 * The binary inputs of the network, from the view of the side to move. An open small board has an
 * input for each mark and each threat, and one for how near both sides are to winning it. A closed
 * board has one input for its result. The forced board has a second set of these inputs.
 */
final class NetworkInputs {
  private static final int STAGES = 6;
  private static final int SQUARES = 4 * 9;
  private static final int INPUTS_PER_BOARD = SQUARES + STAGES * STAGES + 3;

  /** The number added to a board to select the inputs that it has as the forced board. */
  static final int FORCED = 9;

  static final int FREE_MOVE = 2 * 9 * INPUTS_PER_BOARD;
  static final int COUNT = FREE_MOVE + 1;

  /** An upper bound on the number of inputs that are on in one position. */
  static final int MAX_ACTIVE = 256;

  private static final byte[][] BY_PATTERN = byPattern();

  private NetworkInputs() {}

  /** Appends the inputs of a board, or of {@link #FORCED} plus a board. Returns the new count. */
  static int list(int board, int pattern, int[] inputs, int count) {
    for (byte input : BY_PATTERN[pattern]) {
      inputs[count++] = board * INPUTS_PER_BOARD + input;
    }
    return count;
  }

  private static byte[][] byPattern() {
    byte[][] inputs = new byte[SmallBoardTables.PATTERNS][];
    SmallBoardTables.forEachPattern(
        (mine, theirs) -> inputs[SmallBoardTables.pattern(mine, theirs)] = of(mine, theirs));
    return inputs;
  }

  private static byte[] of(int mine, int theirs) {
    int result =
        SmallBoardTables.hasLine(mine)
            ? 0
            : SmallBoardTables.hasLine(theirs)
                ? 1
                : (mine | theirs) == SmallBoardTables.FULL ? 2 : -1;
    if (result >= 0) {
      return new byte[] {(byte) (SQUARES + STAGES * STAGES + result)};
    }
    long squares =
        mine
            | (theirs << 9)
            | ((long) SmallBoardTables.threats(mine, theirs) << 18)
            | ((long) SmallBoardTables.threats(theirs, mine) << 27);
    byte[] inputs = new byte[1 + Long.bitCount(squares)];
    inputs[0] = (byte) (SQUARES + STAGES * stage(mine, theirs) + stage(theirs, mine));
    for (int index = 1; squares != 0; squares &= squares - 1) {
      inputs[index++] = (byte) Long.numberOfTrailingZeros(squares);
    }
    return inputs;
  }

  /**
   * Rates how near a side is to winning a board, from 0 (no line is still possible) to 5 (two
   * threats).
   */
  private static int stage(int mine, int theirs) {
    int threats = Integer.bitCount(SmallBoardTables.threats(mine, theirs));
    int open = 0;
    int begun = 0;
    for (int line : SmallBoardTables.LINES) {
      open += (line & theirs) == 0 ? 1 : 0;
      begun += (line & theirs) == 0 && (line & mine) != 0 ? 1 : 0;
    }
    return threats > 0
        ? 3 + Math.min(threats, 2)
        : begun > 2 ? 3 : begun > 0 ? 2 : Math.min(open, 1);
  }
}
