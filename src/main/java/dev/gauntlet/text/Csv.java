package dev.gauntlet.text;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;

/** Writes CSV rows of one line each, in which a spreadsheet finds no formula. */
public final class Csv {
  private static final CSVFormat FORMAT =
      CSVFormat.RFC4180.builder().setRecordSeparator('\n').get();
  private static final Pattern FORMULA = Pattern.compile("'*[=+\\-@]");

  private Csv() {}

  /** A row, with its line end. */
  public static String line(List<String> cells) {
    StringBuilder line = new StringBuilder();
    try {
      FORMAT.printRecord(line, cells.toArray());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return line.toString();
  }

  /**
   * Returns the cell for a user's text, with an apostrophe in front if the text looks like a
   * formula.
   */
  public static String guarded(String text) {
    String plain = Names.printable(text);
    return FORMULA.matcher(plain).lookingAt() ? "'" + plain : plain;
  }

  /** The text in a cell that {@link #guarded} made. */
  public static String unguarded(String cell) {
    return cell.startsWith("'") && FORMULA.matcher(cell).lookingAt() ? cell.substring(1) : cell;
  }

  /** The constant whose typed name is in a cell. */
  public static <E extends Enum<E>> E constant(Table.Row row, Column column, List<E> constants) {
    String name = row.text(column).replace('-', '_');
    for (E constant : constants) {
      if (constant.name().equalsIgnoreCase(name)) {
        return constant;
      }
    }
    throw row.error("'" + row.text(column) + "' is no value of the column " + column);
  }
}
