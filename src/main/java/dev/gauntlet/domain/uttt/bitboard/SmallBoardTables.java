package dev.gauntlet.domain.uttt.bitboard;

import java.util.List;
import java.util.function.BiConsumer;

/**
 * Lookup tables for a 3x3 board, in which the marks of one side are nine bits in reading order.
 * They also serve the large board, whose marks are the won boards.
 */
public final class SmallBoardTables {
  public static final int FULL = 0x1FF;

  /** The three rows, three columns and two diagonals. Each octal digit is one row of the board. */
  public static final List<Integer> LINES = List.of(0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124);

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

  /** Returns the free squares at which one more mark completes a line of {@code mine}. */
  public static int threats(int mine, int taken) {
    return COMPLETIONS[mine & FULL] & ~taken;
  }

  /** Returns the marks of both sides as a base-3 number below {@link #PATTERNS}. */
  public static int pattern(int mine, int theirs) {
    return TERNARY[mine & FULL] + 2 * TERNARY[theirs & FULL];
  }

  /** Returns the index of the nth set bit, where n counts from 0. */
  static int nthBit(int bits, int nth) {
    return NTH_BIT[(16 * bits + nth) & (NTH_BIT.length - 1)];
  }

  /** Calls the action with the marks of both sides, for every way to fill a board. */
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
