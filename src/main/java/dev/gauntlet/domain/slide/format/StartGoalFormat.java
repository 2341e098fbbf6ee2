package dev.gauntlet.domain.slide.format;

import dev.gauntlet.api.Options;
import dev.gauntlet.api.ProblemSet;
import dev.gauntlet.api.Source;
import dev.gauntlet.api.slide.SlidePuzzle;
import java.util.ArrayList;
import java.util.List;

/**
 * Reads the format {@code start-goal}: pairs of a start and a goal, each in rows or on one line,
 * perhaps after the headings {@code start:} and {@code goal:}.
 */
final class StartGoalFormat {
  private StartGoalFormat() {}

  static ProblemSet<SlidePuzzle> read(Source source, Options options) {
    List<ListedBoard> boards = new ArrayList<>();
    for (TileLines lines = new TileLines(source); lines.hasNext(); ) {
      lines.skipHeading(TileLine.Heading.START);
      Arrangement start = arrangement(lines, options);
      lines.requireMore(start.line(), "the goal of this board");
      lines.skipHeading(TileLine.Heading.GOAL);
      boards.add(new ListedBoard(start, arrangement(lines, options)));
    }
    return new GoalChoice(source, options, boards).stated();
  }

  private static Arrangement arrangement(TileLines lines, Options options) {
    return ListFormat.isWholeBoard(lines.peek().orElseThrow())
        ? ListFormat.arrangement(lines.next(), 0, options)
        : RowsFormat.arrangement(lines);
  }
}
