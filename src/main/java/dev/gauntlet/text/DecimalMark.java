package dev.gauntlet.text;

import dev.gauntlet.api.InputException;
import java.util.regex.Pattern;

/** The decimal mark of a column of numbers. The other mark then separates groups of digits. */
public enum DecimalMark {
  POINT(".", ","),
  COMMA(",", ".");

  private final String decimal;
  private final String grouping;
  private final Pattern numbers;

  DecimalMark(String decimal, String grouping) {
    this.decimal = decimal;
    this.grouping = grouping;
    numbers =
        Pattern.compile(
            "[-+\\u2212]?(\\d+[%1$s]\\d+|[1-9]\\d{0,2}([%2$s]\\d{3}){1,100}([%1$s]\\d+)?)"
                .formatted(decimal, grouping));
  }

  /** Whether a number can be read in two ways, as 1.234 and 1,234 can. */
  public static boolean isAmbiguous(String text) {
    int mark = text.length() - 4;
    if (mark < 1 || (text.charAt(mark) != '.' && text.charAt(mark) != ',')) {
      return false;
    }
    int first = "+-\u2212".indexOf(text.charAt(0)) >= 0 ? 1 : 0;
    for (int index = first; index < text.length(); index++) {
      if (index != mark && (text.charAt(index) < '0' || text.charAt(index) > '9')) {
        return false;
      }
    }
    return mark > first && mark - first <= 3 && text.charAt(first) != '0';
  }

  /** The decimal mark that spreadsheets use when they save with this delimiter. */
  static DecimalMark defaultFor(char delimiter) {
    return delimiter == ';' ? COMMA : POINT;
  }

  /** Whether a cell is a number that can only have been written with this mark. */
  boolean isShownBy(String cell) {
    return (cell.contains(decimal) || cell.contains(grouping))
        && numbers.matcher(cell).matches()
        && !isAmbiguous(cell);
  }

  /** Reads an ambiguous number of a table that is known to use this mark. */
  double read(String text) {
    return Numbers.parse(text.replace(grouping, ""), this == COMMA);
  }

  /** Reads an ambiguous number of a table that is only presumed to use this mark. */
  double presume(String text) {
    if (text.contains(grouping)) {
      throw new InputException(
          "'%s' may mean %s or %s; write one of those"
              .formatted(text, text.replace(grouping, ""), text.replace(grouping, decimal)));
    }
    return read(text);
  }
}
