package dev.gauntlet.domain.uttt.network;

import dev.gauntlet.api.uttt.UtttPosition;
import dev.gauntlet.domain.uttt.bitboard.BitboardPosition;
import dev.gauntlet.domain.uttt.bitboard.SmallBoardTables;
import java.util.Arrays;

/**
 * A position with the evaluation {@code learned}. For each ply and each side's view, it keeps the
 * sums of the {@link Network}'s hidden units. They are updated lazily, when a deeper evaluation
 * needs them.
 */
public final class NetworkPosition extends BitboardPosition {
  private final Network network;

  /**
   * One row of sums for each frame. The index of a frame is twice the ply plus the viewing side.
   */
  private final long[] sums = new long[2 * (MOVES + 1) * Network.LONGS_PER_ROW];

  private final boolean[] isUpToDate = new boolean[2 * (MOVES + 1)];

  /**
   * For each ply, {@code move << 18 | moverMarks << 9 | opponentMarks}: the move that led to it,
   * and the marks of both sides in that small board afterwards.
   */
  private final int[] changes = new int[MOVES + 1];

  private final int firstSide;

  public NetworkPosition(UtttPosition position, Network network) {
    super(position);
    this.network = network;
    firstSide = side();
    Arrays.fill(sums, 0, 2 * Network.LONGS_PER_ROW, Network.ZERO);
    for (int viewer = 0; viewer < 2; viewer++) {
      for (int board = 0; board < 9; board++) {
        network.add(
            sums,
            viewer * Network.LONGS_PER_ROW,
            Network.row(
                board, SmallBoardTables.pattern(marks(board, viewer), marks(board, viewer ^ 1))));
      }
      isUpToDate[viewer] = true;
    }
  }

  @Override
  public void make(int move) {
    super.make(move);
    changes[ply()] = (move << 18) | (marks(move / 9, side() ^ 1) << 9) | marks(move / 9, side());
    isUpToDate[2 * ply()] = false;
    isUpToDate[2 * ply() + 1] = false;
  }

  @Override
  public int evaluate() {
    int viewer = side();
    int forced =
        forced() == ANY
            ? Network.FREE_MOVE
            : Network.row(
                NetworkInputs.FORCED + forced(),
                SmallBoardTables.pattern(marks(forced(), viewer), marks(forced(), viewer ^ 1)));
    if (ply() == 0) {
      return network.output(sums, viewer * Network.LONGS_PER_ROW, 0, 0, forced);
    }
    return network.output(
        sums,
        updated(ply() - 1, viewer),
        changedRow(ply(), viewer, false),
        changedRow(ply(), viewer, true),
        forced);
  }

  /** Brings the sums of a ply up to date, and returns the index at which they begin. */
  private int updated(int ply, int viewer) {
    int frame = 2 * ply + viewer;
    int known = frame;
    while (!isUpToDate[known]) {
      known -= 2;
    }
    for (int next = known + 2; next <= frame; next += 2) {
      network.exchange(
          sums,
          (next - 2) * Network.LONGS_PER_ROW,
          next * Network.LONGS_PER_ROW,
          changedRow(next / 2, viewer, false),
          changedRow(next / 2, viewer, true));
      isUpToDate[next] = true;
    }
    return frame * Network.LONGS_PER_ROW;
  }

  /** Returns the row of weights for the board that changed at a ply, before or after the move. */
  private int changedRow(int ply, int viewer, boolean after) {
    int change = changes[ply];
    int move = change >>> 18;
    int moverMarks = (change >>> 9) ^ (after ? 0 : 1 << (move % 9));
    boolean viewerMoved = ((firstSide + ply - 1) & 1) == viewer;
    return Network.row(
        move / 9,
        viewerMoved
            ? SmallBoardTables.pattern(moverMarks, change)
            : SmallBoardTables.pattern(change, moverMarks));
  }

  @Override
  public int futilityMargin() {
    return Network.SCALE * 3 / 4;
  }
}
