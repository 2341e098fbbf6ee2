package dev.gauntlet.text;

import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.regex.Pattern;

/**
 * A column that a {@link Table} may have. A heading matches whatever its case, spaces, hyphens and
 * underscores.
 *
 * @param headings the headings that it may have; of several in one table, the earliest in this list
 *     counts
 */
public record Column(List<String> headings) {
  private static final Pattern SEPARATORS = Pattern.compile("[\\h_-]+");

  /** A column with any of these headings. */
  public static Column of(String... headings) {
    return new Column(List.of(headings));
  }

  /** Its index in a header, if the header has it. */
  OptionalInt indexIn(List<String> header) {
    List<String> present = header.stream().map(Column::plain).toList();
    return headings.stream()
        .map(Column::plain)
        .filter(present::contains)
        .mapToInt(present::indexOf)
        .findFirst();
  }

  static String plain(String heading) {
    return SEPARATORS.matcher(heading).replaceAll("").toLowerCase(Locale.ROOT);
  }

  @Override
  public String toString() {
    return String.join(" or ", headings);
  }
}
