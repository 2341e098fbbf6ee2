package dev.gauntlet.domain.slide.format;

import dev.gauntlet.api.Line;
import dev.gauntlet.api.slide.SlidePuzzle;
import dev.gauntlet.domain.slide.board.Notation;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * A line of a problem file, split into values. Spaces, commas, semicolons, brackets, quotes, bars
 * and slashes all separate values, so a board may be pasted from code or from a spreadsheet.
 *
 * @param line the line as it was read
 * @param heading the heading that the line begins with
 * @param fields the parts between the commas or semicolons, after any heading
 * @param values the words of all fields; an empty field gives an empty value
 */
record TileLine(Line line, Optional<Heading> heading, List<String> fields, List<String> values) {
  private static final int MAX_LENGTH = 10_000;
  private static final String LIKE_SPACES = "[](){}\"'|/\t";
  private static final Pattern DECIMAL =
      Pattern.compile("\\d{1,9}(\\.\\d{1,30}|(\\.\\d{1,30})?[eE]\\+?0?\\d)");
  private static final Set<String> BLANKS = Set.of("_", ".", "*", "x", "X");

  /** The words that say what the following numbers are. */
  enum Heading {
    START("(start|initial)( state| board)?"),
    GOAL("(goal|target)( state| board)?"),
    START_POSITIONS("starting positions for each tile"),
    GOAL_POSITIONS("goal positions");

    private final Pattern pattern;

    Heading(String words) {
      pattern = Pattern.compile("(?i) *" + words + " *(:|$)");
    }
  }

  static TileLine of(Line line) {
    if (line.text().length() > MAX_LENGTH) {
      throw line.error("the line is longer than the limit of " + MAX_LENGTH + " characters");
    }
    String spaced =
        StringUtils.replaceChars(line.text(), LIKE_SPACES, " ".repeat(LIKE_SPACES.length()));
    String text = StringUtils.stripEnd(spaced.replace(';', ','), ", ");
    for (Heading heading : Heading.values()) {
      Matcher matcher = heading.pattern.matcher(text);
      if (matcher.lookingAt()) {
        return split(line, Optional.of(heading), text.substring(matcher.end()));
      }
    }
    return split(line, Optional.empty(), text);
  }

  private static TileLine split(Line line, Optional<Heading> heading, String text) {
    List<String> fields = text.isEmpty() ? List.of() : List.of(text.split(",", -1));
    List<String> values = new ArrayList<>();
    fields.forEach(field -> values.addAll(new Line(line.path(), line.number(), field).words()));
    return new TileLine(line, heading, fields, values);
  }

  /** Whether the line has only separators, as an empty row of a spreadsheet has. */
  boolean isEmpty() {
    return heading.isEmpty() && values.isEmpty();
  }

  boolean has(Heading wanted) {
    return heading.equals(Optional.of(wanted));
  }

  TileLine withHeading(Optional<Heading> other) {
    return new TileLine(line, other, fields, values);
  }

  int size() {
    return values.size();
  }

  /** Reads all values as cells. */
  int[] cells() {
    return cellsFrom(0);
  }

  /** Reads the values from this index on as cells. */
  int[] cellsFrom(int index) {
    return values.stream().skip(index).mapToInt(this::cell).toArray();
  }

  private int cell(String value) {
    if (value.isEmpty()) {
      throw line.error("a cell is empty; write the blank as 0");
    }
    if (value.equals(String.valueOf(Notation.WALL))) {
      return SlidePuzzle.WALL;
    }
    return BLANKS.contains(value)
        ? SlidePuzzle.BLANK
        : wholeNumber(value, "a tile", SlidePuzzle.MAX_SIDE * SlidePuzzle.MAX_SIDE);
  }

  /** Reads a whole number, also in the forms 7.0 and 7.000e+00 that NumPy and pandas write. */
  int wholeNumber(String value, String what, int max) {
    String digits = value;
    if (DECIMAL.matcher(value).matches()) {
      digits = new BigDecimal(value).stripTrailingZeros().toPlainString();
    }
    return line.integer(digits, what, 0, max);
  }
}
