package dev.gauntlet.domain.qubo.format;

import dev.gauntlet.api.Line;
import dev.gauntlet.api.Source;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Numbers;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;

/** The lines {@code i j weight} that most formats are made of, read one after another. */
public final class Entries {
  public static final int MAX_VARIABLES = 5_000_000;
  static final int MOST_ENTRIES = 50_000_000;
  static final double LARGEST_WEIGHT = 1e15;

  private final Iterator<Line> lines;
  private Line last;

  /** An entry, with its variables numbered from 0. */
  record Entry(int row, int column, double weight) {
    static Entry of(Line line, int firstIndex, int variables) {
      List<String> words = line.words();
      if (words.size() != 3) {
        throw line.error(
            "expected two indices and a weight, not '" + Names.shortened(line.text()) + "'");
      }
      int lastIndex = firstIndex + variables - 1;
      return new Entry(
          line.integer(words.get(0), "an index", firstIndex, lastIndex) - firstIndex,
          line.integer(words.get(1), "an index", firstIndex, lastIndex) - firstIndex,
          number(line, words.get(2)));
    }

    boolean isDiagonal() {
      return row == column;
    }
  }

  Entries(Source source) {
    lines = source.lines().filter(line -> !isComment(line)).iterator();
    last = new Line(source.path(), 1, "");
  }

  boolean hasNext() {
    return lines.hasNext();
  }

  /** The next line, which must be there; {@code expected} says what it is to hold. */
  Line next(Supplier<String> expected) {
    if (!lines.hasNext()) {
      throw last.error("the file ends here, before " + expected.get());
    }
    last = lines.next();
    return last;
  }

  /** The line for one of the entries that a header has announced. */
  Line nextEntry(int index, int announced) {
    return next(
        () -> "entry " + (index + 1) + " of the " + announced + " that its header announces");
  }

  void requireEnd() {
    if (lines.hasNext()) {
      throw lines.next().error("the file goes on past all that its header announces");
    }
  }

  static boolean isComment(Line line) {
    String text = line.text();
    return switch (text.charAt(0)) {
      case '#', '%' -> true;
      case 'c', 'C' -> text.length() == 1 || !Character.isLetter(text.charAt(1));
      default -> false;
    };
  }

  static boolean isNumeric(Line line) {
    return "0123456789+-".indexOf(line.text().charAt(0)) >= 0;
  }

  static double number(Line line, String text) {
    double number = line.read(() -> Numbers.parse(text, false));
    if (Math.abs(number) > LARGEST_WEIGHT) {
      throw line.error("'" + Names.shortened(text) + "' is too large; the limit is 1e15");
    }
    return number;
  }
}
