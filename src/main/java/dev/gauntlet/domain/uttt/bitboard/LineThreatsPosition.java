package dev.gauntlet.domain.uttt.bitboard;

import dev.gauntlet.api.uttt.UtttPosition;

/**
 * A position with the evaluation {@code lines}. It counts won boards, threats on the small boards
 * and on the large board, and a free move. A threat is a line that lacks one mark.
 */
public final class LineThreatsPosition extends BitboardPosition {
  private static final int WON_BOARD = 60;
  private static final int LARGE_THREAT = 120;
  private static final int SMALL_THREAT = 10;
  private static final int FREE_MOVE = 50;

  /** The number of lines through each square of a 3x3 board. */
  private static final int[] LINES_THROUGH = {3, 2, 3, 2, 4, 2, 3, 2, 3};

  /**
   * For each pattern of an open small board, the score of the first side minus that of the second.
   */
  private static final byte[] SMALL_BOARD_SCORES = smallBoardScores();

  public LineThreatsPosition(UtttPosition position) {
    super(position);
  }

  private static byte[] smallBoardScores() {
    byte[] smallBoardScores = new byte[SmallBoardTables.PATTERNS];
    SmallBoardTables.forEachPattern(
        (mine, theirs) ->
            smallBoardScores[SmallBoardTables.pattern(mine, theirs)] =
                (byte) (smallBoardScore(mine, theirs) - smallBoardScore(theirs, mine)));
    return smallBoardScores;
  }

  private static int smallBoardScore(int mine, int theirs) {
    int threats = Integer.bitCount(SmallBoardTables.threats(mine, theirs));
    int begun =
        (int)
            SmallBoardTables.LINES.stream()
                .filter(line -> (line & mine) != 0 && (line & theirs) == 0)
                .count();
    return begun + (threats == 0 ? 0 : SMALL_THREAT + 3 * (threats - 1));
  }

  @Override
  public int evaluate() {
    int score = forced() == ANY ? FREE_MOVE : 0;
    for (int open = ~closed() & SmallBoardTables.FULL; open != 0; open &= open - 1) {
      int board = Integer.numberOfTrailingZeros(open);
      score +=
          LINES_THROUGH[board]
              * SMALL_BOARD_SCORES[
                  SmallBoardTables.pattern(marks(board, side()), marks(board, side() ^ 1))];
    }
    return score + largeBoardScore(won(side())) - largeBoardScore(won(side() ^ 1));
  }

  private int largeBoardScore(int won) {
    int score = LARGE_THREAT * Integer.bitCount(SmallBoardTables.threats(won, closed()));
    for (int rest = won; rest != 0; rest &= rest - 1) {
      score += WON_BOARD + 2 * SMALL_THREAT * LINES_THROUGH[Integer.numberOfTrailingZeros(rest)];
    }
    return score;
  }

  @Override
  public int futilityMargin() {
    return 2 * WON_BOARD;
  }
}
