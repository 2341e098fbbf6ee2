package dev.gauntlet.domain.slide.format;

import dev.gauntlet.api.Line;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.slide.SlidePuzzle;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A line that gives the size of a board: {@code 3}, {@code 4 4} or {@code 4x4}. Programs disagree
 * on whether the width or the height comes first, so the order of the two sides means nothing.
 *
 * @param line the line as it was read
 * @param first one side
 * @param second the other side
 */
record SizeLine(Line line, int first, int second) {
  private static final Pattern SIZE = Pattern.compile("(\\d+)(?:[xX× ](\\d+))?");

  private static Matcher matcher(TileLine line) {
    return SIZE.matcher(String.join(" ", line.values()));
  }

  static boolean isSize(TileLine line) {
    return matcher(line).matches();
  }

  static SizeLine of(TileLine tileLine) {
    Line line = tileLine.line();
    Matcher size = matcher(tileLine);
    if (!size.matches()) {
      throw line.error("expected the size of a board, such as 3 or 4 4");
    }
    int first = side(line, size.group(1));
    return new SizeLine(line, first, size.group(2) == null ? first : side(line, size.group(2)));
  }

  private static int side(Line line, String text) {
    return line.integer(text, "the side of a board", SlidePuzzle.MIN_SIDE, SlidePuzzle.MAX_SIDE);
  }

  int cellCount() {
    return first * second;
  }

  boolean hasSide(int length) {
    return length == first || length == second;
  }

  /** Returns the width of a board that is not written in rows. */
  int width(Options options) {
    if (first == second) {
      return first;
    }
    return options
        .find(ListFormat.WIDTH)
        .filter(this::hasSide)
        .orElseThrow(
            () ->
                line.error(
                    "either side may be the width; add --with width=%s or --with width=%s"
                        .formatted(first, second)));
  }
}
