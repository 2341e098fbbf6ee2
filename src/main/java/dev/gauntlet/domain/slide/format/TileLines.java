package dev.gauntlet.domain.slide.format;

import dev.gauntlet.api.Line;
import dev.gauntlet.api.Source;
import java.util.Iterator;
import java.util.Optional;

/**
 * A cursor over the lines of a problem file. A heading on a line of its own joins the next line.
 */
final class TileLines {
  private final Iterator<TileLine> lines;
  private Optional<TileLine> next;

  TileLines(Source source) {
    lines = source.lines().map(TileLine::of).filter(line -> !line.isEmpty()).iterator();
    next = read();
  }

  private Optional<TileLine> read() {
    if (!lines.hasNext()) {
      return Optional.empty();
    }
    TileLine line = lines.next();
    if (line.size() > 0) {
      return Optional.of(line);
    }
    Optional<TileLine> following = lines.hasNext() ? Optional.of(lines.next()) : Optional.empty();
    return Optional.of(
        following
            .filter(numbers -> numbers.heading().isEmpty())
            .orElseThrow(() -> line.line().error("no numbers follow this heading"))
            .withHeading(line.heading()));
  }

  boolean hasNext() {
    return next.isPresent();
  }

  /** Returns the next line without consuming it. */
  Optional<TileLine> peek() {
    return next;
  }

  /** Consumes the heading of the next line if it is this one, and returns whether it was. */
  boolean skipHeading(TileLine.Heading heading) {
    boolean found = next.filter(line -> line.has(heading)).isPresent();
    if (found) {
      next = next.map(line -> line.withHeading(Optional.empty()));
    }
    return found;
  }

  /** Consumes the next line, which must exist. A heading that was not skipped is an error. */
  TileLine next() {
    TileLine line = next.orElseThrow();
    if (line.heading().isPresent()) {
      throw line.line().error("these numbers have a heading that does not belong here");
    }
    next = read();
    return line;
  }

  /** Refuses a file that ends here, because something must follow the given line. */
  void requireMore(Line previous, String missing) {
    if (!hasNext()) {
      throw previous.error("the file ends before " + missing);
    }
  }
}
