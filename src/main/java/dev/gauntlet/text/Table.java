package dev.gauntlet.text;

import static java.util.Comparator.comparingLong;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Line;
import dev.gauntlet.api.Source;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/**
 * Reads a CSV file as spreadsheets and people save it: with commas, semicolons or tabs, a title
 * above the header, empty rows, and columns in any order. The header is the first line that names
 * the required columns. Rows are read one at a time.
 */
public final class Table {
  private static final int MAX_TITLE_LINES = 30;

  private static final String DELIMITERS = ",;\t";

  private final Source source;
  private final String path;
  private final char delimiter;
  private final int headerLine;
  private final List<String> header;
  private final IdentityHashMap<Column, OptionalInt> indices = new IdentityHashMap<>();
  private final Map<Integer, List<DecimalMark>> marksByColumn = new HashMap<>();

  private Table(Source source, char delimiter, int headerLine, List<String> header) {
    this.source = source;
    path = source.path();
    this.delimiter = delimiter;
    this.headerLine = headerLine;
    this.header = header;
  }

  /** Passes each row that is not empty to an action. */
  public static void read(Source source, List<Column> required, Consumer<Row> action) {
    try (BufferedReader reader = new BufferedReader(source.reader())) {
      findHeader(source, reader, required).readRows(reader, action);
    } catch (IOException e) {
      throw ErrorMessages.unreadable(source.path(), e);
    }
  }

  private static Table findHeader(Source source, BufferedReader reader, List<Column> required)
      throws IOException {
    String path = source.path();
    String text;
    for (int number = 1;
        number <= MAX_TITLE_LINES && (text = reader.readLine()) != null;
        number++) {
      Line line = new Line(path, number, text);
      TextFile.requireText(text, line);
      for (char delimiter : byFrequencyIn(text)) {
        List<String> cells = cellsOf(text, delimiter);
        if (required.stream().allMatch(column -> column.indexIn(cells).isPresent())) {
          refuseRepeats(cells, line);
          return new Table(source, delimiter, number, cells);
        }
      }
    }
    String wanted = required.stream().map(Column::toString).collect(joining("; "));
    throw new Line(path, 1, "").error("found no header with these columns: " + wanted);
  }

  private static List<Character> byFrequencyIn(String line) {
    return DELIMITERS
        .chars()
        .mapToObj(delimiter -> (char) delimiter)
        .sorted(comparingLong(delimiter -> -line.chars().filter(c -> c == delimiter).count()))
        .toList();
  }

  private static List<String> cellsOf(String line, char delimiter) throws IOException {
    try (CSVParser parser = CSVParser.parse(line, format(delimiter))) {
      return parser.stream().flatMap(CSVRecord::stream).map(TextFile::trim).toList();
    } catch (UncheckedIOException e) {
      return List.of(); // A title may hold a stray quote.
    }
  }

  private static void refuseRepeats(List<String> header, Line line) {
    Set<String> seen = new HashSet<>();
    for (String heading : header) {
      if (!heading.isEmpty() && !seen.add(Column.plain(heading))) {
        throw line.error("two columns are called '" + heading + "'");
      }
    }
  }

  private static CSVFormat format(char delimiter) {
    return CSVFormat.RFC4180
        .builder()
        .setDelimiter(delimiter)
        .setIgnoreSurroundingSpaces(true)
        .get();
  }

  private void readRows(Reader reader, Consumer<Row> action) throws IOException {
    CSVParser parser = CSVParser.parse(reader, format(delimiter));
    Iterator<CSVRecord> records = parser.iterator();
    while (true) {
      Line line = new Line(path, headerLine + (int) parser.getCurrentLineNumber() + 1, "");
      try {
        if (!records.hasNext()) {
          return;
        }
      } catch (UncheckedIOException e) {
        throw line.error(
            e.getCause() instanceof CSVException
                ? "a quoted cell is not closed properly"
                : ErrorMessages.cause(requireNonNull(e.getCause())));
      }
      Row row = new Row(records.next().values(), line);
      if (row.width() > header.size()) {
        throw line.error("this row has " + row.width() + " cells, the header " + header.size());
      }
      if (row.width() > 0) {
        action.accept(row);
      }
    }
  }

  /** Reads an ambiguous number, such as 1.234, in the style of the other numbers of its column. */
  private double parseAmbiguous(String text, int columnIndex) {
    List<DecimalMark> marks = marksByColumn.computeIfAbsent(columnIndex, this::marksShownBy);
    return marks.size() == 1
        ? marks.get(0).read(text)
        : DecimalMark.defaultFor(delimiter).presume(text);
  }

  /**
   * The decimal marks that a column shows. A fault in the file is left for the main pass to report.
   */
  private List<DecimalMark> marksShownBy(int columnIndex) {
    Set<DecimalMark> marks = EnumSet.noneOf(DecimalMark.class);
    try (BufferedReader reader = new BufferedReader(source.reader())) {
      for (int number = 1; number <= headerLine; number++) {
        reader.readLine();
      }
      for (CSVRecord row : CSVParser.parse(reader, format(delimiter))) {
        String cell = columnIndex < row.size() ? TextFile.trim(row.get(columnIndex)) : "";
        Stream.of(DecimalMark.values()).filter(mark -> mark.isShownBy(cell)).forEach(marks::add);
      }
    } catch (IOException | UncheckedIOException e) {
      return List.copyOf(marks);
    }
    return List.copyOf(marks);
  }

  private OptionalInt indexOf(Column column) {
    return indices.computeIfAbsent(column, key -> key.indexIn(header));
  }

  /** One row. A cell that it lacks is empty. */
  public final class Row {
    private final String[] cells;
    private final Line line;

    private Row(String[] cells, Line line) {
      this.cells = cells;
      this.line = line;
    }

    private int width() {
      int width = cells.length;
      while (width > 0 && cells[width - 1].isBlank()) {
        width--;
      }
      return width;
    }

    /** The table's headings. */
    public List<String> header() {
      return header;
    }

    /** The cell in a column; empty if the table has no such column. */
    public String text(Column column) {
      OptionalInt index = indexOf(column);
      return index.isPresent() ? text(index.getAsInt()) : "";
    }

    /**
     * The cells that are in none of some columns, by heading. A column with no heading is left out.
     */
    public Map<String, String> otherCells(List<Column> known) {
      Set<Integer> taken =
          known.stream().flatMapToInt(column -> indexOf(column).stream()).boxed().collect(toSet());
      Map<String, String> others = new LinkedHashMap<>();
      for (int index = 0; index < header.size(); index++) {
        if (!taken.contains(index) && !header.get(index).isEmpty()) {
          others.put(header.get(index), text(index));
        }
      }
      return others;
    }

    /** The cell under the heading at this index of the {@link #header}. */
    public String text(int index) {
      String text = index < cells.length ? TextFile.trim(cells[index]) : "";
      TextFile.requireText(text, line);
      return text;
    }

    /**
     * The number in a column of one of Gauntlet's own files, or NaN if the cell is empty. Its
     * digits are never grouped. A spreadsheet that separates cells in another way may have saved a
     * decimal comma.
     */
    public double plainNumber(Column column) {
      String text = text(column);
      if (text.isEmpty()) {
        return Double.NaN;
      }
      boolean commaIsDecimal = delimiter == ';' || !DecimalMark.isAmbiguous(text);
      return line.read(
          () -> Numbers.parsePlain(commaIsDecimal ? text.replace(',', '.') : text, text));
    }

    /**
     * The number in a column of a user's file, in any common style, or NaN if the cell is empty.
     */
    public double number(Column column) {
      String text = text(column);
      if (text.isEmpty()) {
        return Double.NaN;
      }
      try {
        return DecimalMark.isAmbiguous(text)
            ? parseAmbiguous(text, indexOf(column).orElseThrow())
            : Numbers.parse(text, false);
      } catch (InputException e) {
        throw e.at(line.place());
      }
    }

    /** The whole number in a column. */
    public int integer(Column column, int min, int max) {
      double value = number(column);
      if (!(value >= min && value <= max && value == Math.rint(value))) {
        return line.integer(text(column), column.headings().get(0), min, max);
      }
      return (int) value;
    }

    /** Returns, for the caller to throw, an error that names this row's file and line. */
    public InputException error(String cause) {
      return line.error(cause);
    }

    /** The file and line. */
    public String place() {
      return line.place();
    }
  }
}
