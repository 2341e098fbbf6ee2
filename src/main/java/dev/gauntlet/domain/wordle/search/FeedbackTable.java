package dev.gauntlet.domain.wordle.search;

import dev.gauntlet.api.wordle.Lexicon;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The feedback of every guess against every secret.
 *
 * <p>A feedback <i>code</i> has one ternary digit per position: 0 for grey, 1 for yellow, 2 for
 * green. The first five positions make one byte. Longer words need a second byte, which is stored
 * in a second <i>plane</i>. The <i>row</i> of a secret packs the bytes of eight guesses into each
 * long.
 *
 * <p>The colours that one letter contributes depend only on its positions in the guess and in the
 * secret. A row is therefore the sum of one precomputed <i>part</i> per distinct letter of the
 * secret, and the JIT vectorises these additions. If the rows do not fit in the heap, their longs
 * are summed on demand.
 */
public final class FeedbackTable {
  /** Every code is below this. */
  static final int CODES = 27 << Byte.SIZE;

  private static final int POSITIONS_PER_PLANE = 5;
  private static final int[] DIGIT_VALUES = {1, 3, 9, 27, 81, 256, 3 * 256, 9 * 256};
  private static final Map<Lexicon, FeedbackTable> SHARED = new WeakHashMap<>();

  private final int letters;
  private final int[][] spellings;
  private final int[] guessOfSecret;
  private final int width;

  /** The parts of each row, indexed by plane, secret and letter. */
  private final long[][][][] parts;

  /** The rows, indexed by plane and secret. The array is empty if they do not fit in the heap. */
  private final long[][][] rows;

  private record LetterPositions(int letter, int positions, int plane) {}

  public FeedbackTable(Lexicon lexicon, long maxBytes) {
    letters = lexicon.letters();
    spellings =
        lexicon.guesses().stream().map(word -> word.codePoints().toArray()).toArray(int[][]::new);
    guessOfSecret =
        lexicon.answers().stream()
            .mapToInt(word -> Collections.binarySearch(lexicon.guesses(), word))
            .toArray();
    width = (spellings.length + 7) / 8;
    parts = new long[letters > POSITIONS_PER_PLANE ? 2 : 1][guessOfSecret.length][][];
    Map<LetterPositions, long[]> known = new HashMap<>();
    for (int plane = 0; plane < parts.length; plane++) {
      int which = plane;
      Arrays.setAll(
          parts[plane],
          secret -> {
            int[] word = spellings[guessOfSecret[secret]];
            return IntStream.of(word)
                .distinct()
                .mapToObj(
                    letter ->
                        known.computeIfAbsent(
                            new LetterPositions(letter, positionsOf(letter, word), which),
                            this::part))
                .toArray(long[][]::new);
          });
    }
    boolean canSeparate =
        (long) Long.BYTES * width * guessOfSecret.length * parts.length <= maxBytes;
    rows =
        canSeparate
            ? Stream.of(parts)
                .map(plane -> Stream.of(plane).map(FeedbackTable::sum).toArray(long[][]::new))
                .toArray(long[][][]::new)
            : new long[0][][];
  }

  /** Returns the table of a lexicon, which is built once and then shared. */
  public static synchronized FeedbackTable of(Lexicon lexicon) {
    Runtime runtime = Runtime.getRuntime();
    return SHARED.computeIfAbsent(
        lexicon,
        lists ->
            new FeedbackTable(
                lists, (runtime.maxMemory() - runtime.totalMemory() + runtime.freeMemory()) / 2));
  }

  private static int positionsOf(int letter, int[] word) {
    int positions = 0;
    for (int position = 0; position < word.length; position++) {
      positions |= word[position] == letter ? 1 << position : 0;
    }
    return positions;
  }

  private long[] part(LetterPositions secret) {
    long[] part = new long[width];
    for (int guess = 0; guess < spellings.length; guess++) {
      int guessed = positionsOf(secret.letter, spellings[guess]);
      int spare = Integer.bitCount(secret.positions & ~guessed);
      int code = 0;
      for (int rest = guessed; rest != 0; rest &= rest - 1) {
        int digit = (Integer.lowestOneBit(rest) & secret.positions) != 0 ? 2 : spare-- > 0 ? 1 : 0;
        code += digit * DIGIT_VALUES[Integer.numberOfTrailingZeros(rest)];
      }
      part[guess / 8] |=
          ((code >>> (Byte.SIZE * secret.plane)) & 0xFFL) << (Byte.SIZE * (guess % 8));
    }
    return part;
  }

  private static long[] sum(long[][] parts) {
    long[] row = parts[0].clone();
    for (int letter = 1; letter < parts.length; letter++) {
      long[] part = parts[letter];
      for (int index = 0; index < row.length; index++) {
        row[index] += part[index];
      }
    }
    return row;
  }

  public int guesses() {
    return spellings.length;
  }

  public int[] allSecrets() {
    return IntStream.range(0, guessOfSecret.length).toArray();
  }

  /** The index of a secret in the list of guesses. */
  public int guessOf(int secret) {
    return guessOfSecret[secret];
  }

  /** The code points of a guess. */
  int[] spelling(int guess) {
    return spellings[guess];
  }

  /** The number of longs in a row. */
  public int width() {
    return width;
  }

  /** Whether codes need the second plane. */
  boolean isWide() {
    return parts.length > 1;
  }

  /** Whether {@link #row} may be called: the rows are stored, and each code is one byte. */
  boolean hasByteRows() {
    return rows.length == 1;
  }

  long[] row(int secret) {
    return rows[0][secret];
  }

  /**
   * Returns one long of a row, which holds the codes of the eight guesses from {@code 8 * index}
   * on.
   */
  long packedCodes(int plane, int secret, int index) {
    if (rows.length > 0) {
      return rows[plane][secret][index];
    }
    long sum = 0;
    for (long[] part : parts[plane][secret]) {
      sum += part[index];
    }
    return sum;
  }

  public int code(int guess, int secret) {
    int shift = Byte.SIZE * (guess & 7);
    int low = (int) (packedCodes(0, secret, guess >>> 3) >>> shift) & 0xFF;
    return isWide()
        ? low | (((int) (packedCodes(1, secret, guess >>> 3) >>> shift) & 0xFF) << Byte.SIZE)
        : low;
  }

  /** The colour at one position of a code: 0 for grey, 1 for yellow, 2 for green. */
  public static int colour(int code, int position) {
    return position < POSITIONS_PER_PLANE
        ? (code & 0xFF) / DIGIT_VALUES[position] % 3
        : code / DIGIT_VALUES[position] % 3;
  }
}
