package dev.gauntlet.domain.qubo.format;

import dev.gauntlet.api.Line;
import dev.gauntlet.api.Source;
import dev.gauntlet.api.qubo.Qubo;
import dev.gauntlet.text.DecimalMark;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Numbers;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * Reads a dense matrix, with one row per line. A line with its size may come first. So may a row of
 * labels whose first cell is empty, as pandas writes it; each row then starts with its label.
 */
final class DenseFile {
  /** Enough lines to tell a matrix of two or three variables from the other formats. */
  private static final int PEEKED_LINES = 4;

  /** A row without values, or the line in which a spreadsheet names its delimiter. */
  private static final Pattern EMPTY_ROW = Pattern.compile("[,;\\h]+|sep=.?");

  private DenseFile() {}

  /** Three lines {@code i j weight} are taken for COO, although they could be a matrix too. */
  static boolean resembles(Source source) {
    List<Line> start = DataLines.peek(source, DenseFile::isBlankOrComment, PEEKED_LINES);
    if (start.size() < 2 || start.stream().allMatch(MatrixEntry::resembles)) {
      return false;
    }
    List<String> first = cells(start.get(0));
    int width = cells(start.get(1)).size();
    if (first.size() == 1) {
      return first.get(0).equals(Integer.toString(width))
          && width > 1
          && cells(start.get(start.size() - 1)).size() == width;
    }
    if (start.get(0).text().contains(",") || start.get(0).text().contains(";")) {

      return isLabelRow(first) || first.stream().anyMatch(DataLines::startsWithNumber);
    }
    // Two numbers are a header 'n m', unless the whole file is two such lines.
    return first.stream().limit(3).allMatch(DataLines::startsWithNumber)
        && (first.size() > 2 || (width == 2 && start.size() == 2));
  }

  private static boolean isBlankOrComment(Line line) {
    return line.text().startsWith("#")
        || line.text().startsWith("%")
        || line.text().startsWith("c ")
        || EMPTY_ROW.matcher(line.text()).matches();
  }

  /**
   * Labels are names, or count up from 0 or 1. Other numbers are a row whose first value is
   * missing.
   */
  private static boolean isLabelRow(List<String> cells) {
    if (cells.size() < 2 || !cells.get(0).isEmpty()) {
      return false;
    }
    int shift = cells.get(1).equals("0") ? 1 : 0;
    return cells.stream().noneMatch(DataLines::startsWithNumber)
        || IntStream.range(1, cells.size())
            .allMatch(column -> cells.get(column).equals(Integer.toString(column - shift)));
  }

  /**
   * Splits a row at semicolons, or else at tabs, commas or spaces. Empty cells at the end are
   * dropped.
   */
  private static List<String> cells(Line line) {
    String text = line.text();
    String delimiter = Stream.of(";", "\t", ",").filter(text::contains).findFirst().orElse("\\h+");
    // The limit on the cells keeps a huge line from filling the heap.
    List<String> cells =
        Stream.of(text.split(delimiter, 2 * QuboLimits.MAX_DENSE_VARIABLES))
            .map(cell -> StringUtils.unwrap(cell.strip(), '"'))
            .toList();
    int end = cells.size();
    while (end > 0 && cells.get(end - 1).isEmpty()) {
      end--;
    }
    return cells.subList(0, end);
  }

  /** Parses the size of a dense matrix. */
  static int size(Line line, String text) {
    return line.integer(text, "the size of a dense matrix", 1, QuboLimits.MAX_DENSE_VARIABLES);
  }

  static void read(InstanceCollector file) {
    DataLines lines = new DataLines(file, DenseFile::isBlankOrComment);
    Line first = lines.next(() -> "its first row");
    List<String> firstCells = cells(first);
    boolean hasLabels = isLabelRow(firstCells);
    boolean hasSizeLine = firstCells.size() == 1 && lines.hasNext();
    int width = firstCells.size() - (hasLabels ? 1 : 0);
    if (width > QuboLimits.MAX_DENSE_VARIABLES) {
      throw first.error(
          QuboLimits.exceeded("a dense matrix", QuboLimits.MAX_DENSE_VARIABLES, "columns"));
    }
    int size = hasSizeLine ? size(first, firstCells.get(0)) : Math.max(1, width);
    Qubo.Vartype vartype = file.givenVartype().orElse(Qubo.Vartype.BINARY);
    SquareMatrix matrix =
        new SquareMatrix(file, first, size, SquareMatrix.Meaning.of(vartype), false);
    boolean hasDecimalComma = false;
    Optional<Line> doubtfulRow = Optional.empty();
    for (int row = 0; row < size; row++) {
      String expected = "row " + (row + 1) + " of a square matrix of " + size + " columns";
      Line line = row == 0 && !hasLabels && !hasSizeLine ? first : lines.next(() -> expected);
      List<String> values = hasLabels ? afterLabel(line, firstCells.get(row + 1)) : cells(line);
      if (values.size() != size) {
        throw line.error(
            "this row has "
                + Numbers.counted(values.size(), "number")
                + ", but the matrix has "
                + size
                + " columns");
      }
      // Spreadsheets use semicolons between cells where the comma is the decimal mark.
      boolean commaIsDecimal = line.text().contains(";");
      if (commaIsDecimal) {
        hasDecimalComma |= values.stream().anyMatch(cell -> cell.contains(","));
        if (doubtfulRow.isEmpty()
            && values.stream()
                .anyMatch(cell -> cell.contains(".") && DecimalMark.isAmbiguous(cell))) {
          doubtfulRow = Optional.of(line);
        }
        if (hasDecimalComma && doubtfulRow.isPresent()) {
          throw doubtfulRow
              .get()
              .error(
                  "the file has decimal commas, so a point here may separate thousands; write the numbers without points");
        }
      }
      for (int column = 0; column < size; column++) {
        matrix.add(
            new MatrixEntry(
                row, column, QuboLimits.weight(line, values.get(column), commaIsDecimal)));
      }
    }
    if (lines.hasNext()) {
      throw lines
          .next(() -> "a row")
          .error("the matrix has " + size + " columns, so it must end after " + size + " rows");
    }
    matrix.finish(lines.takeOffset());
  }

  private static List<String> afterLabel(Line line, String label) {
    List<String> cells = cells(line);
    if (cells.isEmpty() || !cells.get(0).equals(label)) {
      throw DataLines.unexpected(line, "the row with the label '" + Names.shortened(label) + "'");
    }
    return cells.subList(1, cells.size());
  }
}
