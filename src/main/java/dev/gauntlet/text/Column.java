package dev.gauntlet.text;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * A column that a {@link Table} may have. A heading matches whatever its case, spaces, hyphens and
 * underscores.
 *
 * @param headings the headings that it goes by, the most fitting first
 */
public record Column(List<String> headings) {
  private static final Pattern SEPARATORS = Pattern.compile("[\\h_-]+");

  /** A column with any of these headings. */
  public static Column of(String... headings) {
    return new Column(List.of(headings));
  }

  /** Its place in a header, or -1. */
  int placeIn(List<String> header) {
    List<String> present = header.stream().map(Column::plain).toList();
    return headings.stream()
        .mapToInt(heading -> present.indexOf(plain(heading)))
        .filter(place -> place >= 0)
        .findFirst()
        .orElse(-1);
  }

  static String plain(String heading) {
    return SEPARATORS.matcher(heading).replaceAll("").toLowerCase(Locale.ROOT);
  }

  @Override
  public String toString() {
    return String.join(" or ", headings);
  }
}
