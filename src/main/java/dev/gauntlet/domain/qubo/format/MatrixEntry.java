package dev.gauntlet.domain.qubo.format;

import dev.gauntlet.api.Line;
import dev.gauntlet.api.qubo.QuboBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One entry of a matrix, with its row and column numbered from 0. */
record MatrixEntry(int row, int column, double weight) {
  /** A decimal number this short cannot pass the limit on weights. */
  private static final int MAX_PLAIN_WEIGHT_LENGTH = 15;

  /** Parses a line {@code i j weight} whose indices start at {@code firstIndex}. */
  static MatrixEntry parse(Line line, int firstIndex, int size) {
    MatrixEntry plain = parsePlain(line.text(), firstIndex, size);
    if (plain != null) {
      return plain;
    }
    List<String> words = line.words();
    if (words.size() != 3) {
      throw DataLines.unexpected(line, "two indices and a weight");
    }
    return parse(line, words, firstIndex, size);
  }

  /**
   * The quick path for the lines of large files: two indices and a short decimal number, with
   * single spaces between them. Returns null for any other line, and the general path then decides.
   */
  private static @Nullable MatrixEntry parsePlain(String text, int firstIndex, int size) {
    int firstSpace = text.indexOf(' ');
    int secondSpace = text.indexOf(' ', firstSpace + 1);
    if (secondSpace < 0 || text.length() - secondSpace > MAX_PLAIN_WEIGHT_LENGTH) {
      return null;
    }
    for (int index = secondSpace + 1; index < text.length(); index++) {
      // The range holds the minus sign, the point, the slash and the digits.
      if (text.charAt(index) < '-' || text.charAt(index) > '9') {
        return null;
      }
    }
    try {
      long row = (long) Integer.parseInt(text, 0, firstSpace, 10) - firstIndex;
      long column = (long) Integer.parseInt(text, firstSpace + 1, secondSpace, 10) - firstIndex;
      double weight = Double.parseDouble(text.substring(secondSpace + 1)) + 0.0; // Turns -0 into 0.
      return Math.min(row, column) >= 0 && Math.max(row, column) < size
          ? new MatrixEntry((int) row, (int) column, weight)
          : null;
    } catch (NumberFormatException e) {
      return null;
    }
  }

  /** Parses two indices and, if there is a third word, a weight. The default weight is 1. */
  static MatrixEntry parse(Line line, List<String> words, int firstIndex, int size) {
    int lastIndex = firstIndex + size - 1;
    return new MatrixEntry(
        line.integer(words.get(0), "an index", firstIndex, lastIndex) - firstIndex,
        line.integer(words.get(1), "an index", firstIndex, lastIndex) - firstIndex,
        words.size() > 2 ? QuboLimits.weight(line, words.get(2)) : 1);
  }

  /** Whether a line looks like {@code i j weight}. */
  static boolean resembles(Line line) {
    List<String> words = line.words();
    return words.size() == 3
        && words.get(0).matches("\\+?\\d+")
        && words.get(1).matches("\\+?\\d+")
        && DataLines.startsWithNumber(words.get(2));
  }

  boolean isDiagonal() {
    return row == column;
  }

  /**
   * Adds the entry to a model: as a linear term if it is on the diagonal, and else as a coupler.
   */
  void addTo(QuboBuilder model) {
    if (isDiagonal()) {
      model.add(row, weight);
    } else {
      model.add(row, column, weight);
    }
  }
}
