package dev.gauntlet.domain.slide.format;

import dev.gauntlet.api.Options;
import dev.gauntlet.api.ProblemSet;
import dev.gauntlet.api.Source;
import dev.gauntlet.api.slide.SlidePuzzle;
import dev.gauntlet.domain.slide.board.StandardGoal;
import java.util.ArrayList;
import java.util.List;

/**
 * Reads the format {@code sized}. Each board has a size line, then its start, and perhaps its goal.
 * The start and the goal are each written in rows or on one line.
 */
final class SizedFormat {
  private SizedFormat() {}

  static ProblemSet<SlidePuzzle> read(Source source, Options options) {
    List<ListedBoard> boards = new ArrayList<>();
    for (TileLines lines = new TileLines(source); lines.hasNext(); ) {
      SizeLine size = SizeLine.of(lines.next());
      lines.skipHeading(TileLine.Heading.START);
      lines.requireMore(size.line(), "the board of this size");
      Arrangement start = arrangement(lines, size, options);
      boolean hasGoal =
          lines.skipHeading(TileLine.Heading.GOAL)
              || lines.peek().filter(next -> !SizeLine.isSize(next)).isPresent();
      boards.add(
          hasGoal
              ? new ListedBoard(start, arrangement(lines, size, options))
              : new ListedBoard(start));
    }
    return new GoalChoice(source, options, boards).conventional(StandardGoal.BLANK_LAST);
  }

  private static Arrangement arrangement(TileLines lines, SizeLine size, Options options) {
    TileLine first = lines.next();
    if (first.size() == size.cellCount()) {
      return new Arrangement(first.line(), size.width(options), first.cells());
    }
    if (!size.hasSide(first.size())) {
      throw first
          .line()
          .error(
              "%s numbers are neither a row nor a whole board of the size on line %s"
                  .formatted(first.size(), size.line().number()));
    }
    List<TileLine> rows = new ArrayList<>(List.of(first));
    while (rows.size() < size.cellCount() / first.size()) {
      lines.requireMore(rows.get(rows.size() - 1).line(), "the last row of the board");
      rows.add(lines.next());
    }
    return RowsFormat.join(rows);
  }
}
