package dev.gauntlet.domain.uttt.bitboard;

import java.util.function.BiConsumer;

/**
 * Tables about a 3x3 board, small or large, whose marks of one side are nine bits in reading order.
 */
public final class SmallBoardTables {
  public static final int FULL = 0x1FF;
  public static final int[] LINES = {0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};

  /** The number of ways to fill a board with two sides' marks. */
  public static final int PATTERNS = 19_683;

  private static final boolean[] HAS_LINE = new boolean[FULL + 1];
  private static final short[] COMPLETIONS = new short[FULL + 1];
  private static final short[] TERNARY = new short[FULL + 1];
  private static final byte[] NTH_BIT = new byte[16 * (FULL + 1)];

  static {
    for (int marks = 0; marks <= FULL; marks++) {
      for (int line : LINES) {
        HAS_LINE[marks] |= (marks & line) == line;
        COMPLETIONS[marks] |= (short) (Integer.bitCount(marks & line) == 2 ? line & ~marks : 0);
      }
      TERNARY[marks] = Short.parseShort(Integer.toBinaryString(marks), 3);
      for (int rest = marks, nth = 0; rest != 0; rest &= rest - 1) {
        NTH_BIT[16 * marks + nth++] = (byte) Integer.numberOfTrailingZeros(rest);
      }
    }
  }

  private SmallBoardTables() {}

  public static boolean hasLine(int marks) {
    return HAS_LINE[marks & FULL];
  }

  /** The free places at which one more mark of mine makes a line. */
  public static int threats(int mine, int taken) {
    return COMPLETIONS[mine & FULL] & ~taken;
  }

  /** A number below {@link #PATTERNS} for the marks of both sides. */
  public static int pattern(int mine, int theirs) {
    return TERNARY[mine & FULL] + 2 * TERNARY[theirs & FULL];
  }

  /** The place of a set bit, counted from 0. */
  static int nthBit(int bits, int nth) {
    return NTH_BIT[(16 * bits + nth) & (NTH_BIT.length - 1)];
  }

  /** Calls for every pair of marks that do not overlap. */
  public static void forEachPattern(BiConsumer<Integer, Integer> action) {
    for (int mine = 0; mine <= FULL; mine++) {
      for (int theirs = 0; theirs <= FULL; theirs++) {
        if ((mine & theirs) == 0) {
          action.accept(mine, theirs);
        }
      }
    }
  }
}
