package dev.gauntlet.domain.qubo.format;

import dev.gauntlet.api.Line;
import dev.gauntlet.api.Source;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads NIST's Matrix Market format, in its coordinate and array layouts. The matrix is a graph for
 * Max-Cut, unless the user gives a vartype.
 */
final class MatrixMarketFile {
  private static final Pattern BANNER =
      Pattern.compile(
          "(?i)%%?MatrixMarket\\h+matrix\\h+(coordinate|array)\\h+(real|double|integer|pattern)\\h+(general|symmetric)");

  private final InstanceCollector file;
  private final DataLines lines;
  private final boolean isArray;

  /** Whether the entries have no weights. Each then has the weight 1. */
  private final boolean isPattern;

  private final boolean isSymmetric;

  private MatrixMarketFile(InstanceCollector file, Matcher banner) {
    this.file = file;
    lines = new DataLines(file, Comments::isComment);
    isArray = banner.group(1).equalsIgnoreCase("array");
    isPattern = banner.group(2).equalsIgnoreCase("pattern");
    isSymmetric = banner.group(3).equalsIgnoreCase("symmetric");
  }

  static boolean resembles(Source source) {
    return findBanner(source).isPresent();
  }

  private static Optional<Line> findBanner(Source source) {
    return source
        .lines()
        .takeWhile(Comments::isComment)
        .filter(MatrixMarketFile::isBanner)
        .findFirst();
  }

  static boolean isBanner(Line line) {
    return line.text().startsWith("%") && line.text().matches("(?is)%%?MatrixMarket\\b.*");
  }

  static void read(InstanceCollector file) {
    Line line = findBanner(file.source()).orElse(new Line(file.source().path(), 1, ""));
    Matcher banner = BANNER.matcher(line.text());
    if (!banner.matches()) {
      throw line.error(
          "expected '%%MatrixMarket matrix coordinate|array real|integer|pattern general|symmetric'");
    }
    new MatrixMarketFile(file, banner).readMatrix();
  }

  private void readMatrix() {
    Line header = lines.next(() -> "its size");
    List<String> words = header.words();
    if (words.size() != (isArray ? 2 : 3)) {
      throw DataLines.unexpected(
          header,
          isArray ? "the numbers of rows and columns" : "the numbers of rows, columns and entries");
    }
    int size =
        isArray ? DenseFile.size(header, words.get(0)) : QuboLimits.variables(header, words.get(0));
    if (QuboLimits.variables(header, words.get(1)) != size) {
      throw header.error("the matrix must be square, not " + words.get(0) + " by " + words.get(1));
    }
    SquareMatrix.Meaning meaning =
        file.givenVartype().map(SquareMatrix.Meaning::of).orElse(SquareMatrix.Meaning.MAX_CUT);
    SquareMatrix matrix = new SquareMatrix(file, header, size, meaning, isSymmetric);
    if (isArray) {
      readArray(matrix, size);
    } else {
      readCoordinates(matrix, size, QuboLimits.entries(header, words.get(2)));
    }
    lines.requireEnd();
    matrix.finish(lines.takeOffset());
  }

  private void readCoordinates(SquareMatrix matrix, int size, int count) {
    for (int index = 0; index < count; index++) {
      Line line = lines.nextEntry(index, count);
      List<String> words = line.words();
      if (words.size() != (isPattern ? 2 : 3)) {
        throw DataLines.unexpected(line, isPattern ? "two indices" : "two indices and a weight");
      }
      add(matrix, line, MatrixEntry.parse(line, words, 1, size));
    }
  }

  /**
   * An array lists its values column by column. A symmetric one starts each column at the diagonal.
   */
  private void readArray(SquareMatrix matrix, int size) {
    int count = isSymmetric ? size * (size + 1) / 2 : size * size;
    int index = 0;
    for (int column = 0; column < size; column++) {
      for (int row = isSymmetric ? column : 0; row < size; row++) {
        Line line = lines.nextEntry(index++, count);
        if (line.words().size() != 1) {
          throw DataLines.unexpected(line, "one weight");
        }
        add(matrix, line, new MatrixEntry(row, column, QuboLimits.weight(line, line.text())));
      }
    }
  }

  private void add(SquareMatrix matrix, Line line, MatrixEntry entry) {
    if (entry.isDiagonal() && entry.weight() != 0 && !isPattern && file.givenVartype().isEmpty()) {
      throw line.error(
          "a diagonal entry shows that this is no Max-Cut graph; add --with vartype=binary for a QUBO, or --with vartype=spin for an Ising model");
    }
    matrix.add(entry);
  }
}
