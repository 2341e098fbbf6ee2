package dev.gauntlet.domain.grid.format;

import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Line;
import dev.gauntlet.api.Source;
import java.util.Iterator;
import java.util.Optional;

/** Streams the lines of a file that are not blank, and can look one line ahead. */
final class LineCursor {
  private final Source source;
  private final Iterator<Line> lines;
  private Optional<Line> ahead = Optional.empty();

  /** Opens a file, which must have a line. */
  LineCursor(Source source) {
    this.source = source;
    lines = source.lines().iterator();
    if (!hasNext()) {
      throw new InputException("the file is empty").at(source.path());
    }
  }

  Source source() {
    return source;
  }

  boolean hasNext() {
    return ahead.isPresent() || lines.hasNext();
  }

  /** Returns the next line without moving past it. */
  Line peek() {
    ahead = Optional.of(next());
    return ahead.get();
  }

  Line next() {
    Line line = ahead.orElseGet(lines::next);
    ahead = Optional.empty();
    return line;
  }

  /** Whether there is a next line, and it is still part of the map. */
  boolean hasMapRow() {
    return hasNext() && !QueryReader.canFollowMap(peek());
  }

  /** Refuses the file if more queries remain than the limit. It counts them without keeping any. */
  void requireFewEnoughQueries() {
    if (hasNext()) {
      int first = peek().number();
      source
          .lines()
          .dropWhile(line -> line.number() < first)
          .skip(GridFormats.MAX_QUERIES)
          .findFirst()
          .ifPresent(
              line -> {
                throw line.error("a file may have at most " + GridFormats.MAX_QUERIES + " queries");
              });
    }
  }
}
