package dev.gauntlet.domain.qubo.format;

import dev.gauntlet.api.Line;
import dev.gauntlet.api.qubo.QuboBuilder;
import java.util.List;

/** One entry of a matrix, with its row and column numbered from 0. */
record MatrixEntry(int row, int column, double weight) {
  /** Parses a line {@code i j weight} whose indices start at {@code firstIndex}. */
  static MatrixEntry parse(Line line, int firstIndex, int size) {
    List<String> words = line.words();
    if (words.size() != 3) {
      throw DataLines.unexpected(line, "two indices and a weight");
    }
    return parse(line, words, firstIndex, size);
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
