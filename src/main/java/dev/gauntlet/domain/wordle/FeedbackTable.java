package dev.gauntlet.domain.wordle;

import dev.gauntlet.api.wordle.Lexicon;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The colours of every guess against every secret. A <i>code</i> has a ternary digit for each
 * place: 0 grey, 1 yellow, 2 green. The first five places make one byte, and any further ones a
 * second, which is kept in a second plane. A secret's row has the bytes of eight guesses in each
 * long.
 *
 * <p>The colours that one letter gives a guess depend only on where the guess and the secret have
 * that letter. So a row is the sum of one <i>part</i> for each letter of the secret: plain
 * additions of long arrays, which the JIT turns into vector instructions. Rows that would not fit
 * the heap are not kept, and their longs are added up on demand.
 */
final class FeedbackTable {
  /** Every code is below this. */
  static final int CODES = 27 << Byte.SIZE;

  private static final int PLACES_A_PLANE = 5;
  private static final int[] DIGIT_VALUES = {1, 3, 9, 27, 81, 256, 3 * 256, 9 * 256};
  private static final Map<Lexicon, FeedbackTable> SHARED = new WeakHashMap<>();

  private final int letters;
  private final int[][] spellings;
  private final int[] guessOfSecret;
  private final int width;

  /** By plane, secret and letter. */
  private final long[][][][] parts;

  /** By plane and secret; empty if they are not kept. */
  private final long[][][] rows;

  private record Placing(int letter, int places, int plane) {}

  FeedbackTable(Lexicon lexicon, long mostBytes) {
    letters = lexicon.letters();
    spellings =
        lexicon.guesses().stream().map(word -> word.codePoints().toArray()).toArray(int[][]::new);
    guessOfSecret =
        lexicon.answers().stream()
            .mapToInt(word -> Collections.binarySearch(lexicon.guesses(), word))
            .toArray();
    width = (spellings.length + 7) / 8;
    parts = new long[letters > PLACES_A_PLANE ? 2 : 1][guessOfSecret.length][][];
    Map<Placing, long[]> known = new HashMap<>();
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
                            new Placing(letter, placesOf(letter, word), which), this::part))
                .toArray(long[][]::new);
          });
    }
    boolean fits = (long) Long.BYTES * width * guessOfSecret.length * parts.length <= mostBytes;
    rows =
        fits
            ? Stream.of(parts)
                .map(plane -> Stream.of(plane).map(FeedbackTable::sum).toArray(long[][]::new))
                .toArray(long[][][]::new)
            : new long[0][][];
  }

  /** The table that all users of these lists share. */
  static synchronized FeedbackTable of(Lexicon lexicon) {
    Runtime runtime = Runtime.getRuntime();
    return SHARED.computeIfAbsent(
        lexicon,
        lists ->
            new FeedbackTable(
                lists, (runtime.maxMemory() - runtime.totalMemory() + runtime.freeMemory()) / 2));
  }

  private static int placesOf(int letter, int[] word) {
    int places = 0;
    for (int place = 0; place < word.length; place++) {
      places |= word[place] == letter ? 1 << place : 0;
    }
    return places;
  }

  private long[] part(Placing secret) {
    long[] part = new long[width];
    for (int guess = 0; guess < spellings.length; guess++) {
      int guessed = placesOf(secret.letter, spellings[guess]);
      int spare = Integer.bitCount(secret.places & ~guessed);
      int code = 0;
      for (int rest = guessed; rest != 0; rest &= rest - 1) {
        int digit = (Integer.lowestOneBit(rest) & secret.places) != 0 ? 2 : spare-- > 0 ? 1 : 0;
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

  int guesses() {
    return spellings.length;
  }

  int[] allSecrets() {
    return IntStream.range(0, guessOfSecret.length).toArray();
  }

  /** The place of a secret among the guesses. */
  int guessOf(int secret) {
    return guessOfSecret[secret];
  }

  /** The code points of a guess. */
  int[] spelling(int guess) {
    return spellings[guess];
  }

  /** The longs in a row. */
  int width() {
    return width;
  }

  /** Whether codes need the second plane. */
  boolean isWide() {
    return parts.length > 1;
  }

  /** Whether {@link #row} holds whole codes, and may be called. */
  boolean hasPlainRows() {
    return rows.length == 1;
  }

  long[] row(int secret) {
    return rows[0][secret];
  }

  /** One long of a row. */
  long eight(int plane, int secret, int index) {
    if (rows.length > 0) {
      return rows[plane][secret][index];
    }
    long sum = 0;
    for (long[] part : parts[plane][secret]) {
      sum += part[index];
    }
    return sum;
  }

  int code(int guess, int secret) {
    int shift = Byte.SIZE * (guess & 7);
    int low = (int) (eight(0, secret, guess >>> 3) >>> shift) & 0xFF;
    return isWide()
        ? low | (((int) (eight(1, secret, guess >>> 3) >>> shift) & 0xFF) << Byte.SIZE)
        : low;
  }

  /** 0, 1 or 2 for grey, yellow or green. */
  static int colour(int code, int place) {
    return place < PLACES_A_PLANE
        ? (code & 0xFF) / DIGIT_VALUES[place] % 3
        : code / DIGIT_VALUES[place] % 3;
  }
}
