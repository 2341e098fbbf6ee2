package dev.gauntlet.domain.slide.format;

import dev.gauntlet.api.Line;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.ProblemSet;
import dev.gauntlet.api.Source;
import dev.gauntlet.api.slide.SlidePuzzle;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Reads the format {@code positions}, which Burns's search code uses. It has a size line, then the
 * cell of each tile at the start, then the cell of each tile in the goal. The blank is tile 0.
 */
final class PositionsFormat {
  private PositionsFormat() {}

  static ProblemSet<SlidePuzzle> read(Source source, Options options) {
    List<ListedBoard> boards = new ArrayList<>();
    for (TileLines lines = new TileLines(source); lines.hasNext(); ) {
      SizeLine size = SizeLine.of(lines.next());
      int width = size.width(options);
      if (!lines.skipHeading(TileLine.Heading.START_POSITIONS)) {
        throw size.line().error("'starting positions for each tile:' must follow the size");
      }
      Arrangement start = arrangement(lines, width, size.cellCount());
      if (!lines.skipHeading(TileLine.Heading.GOAL_POSITIONS)) {
        throw start
            .line()
            .error("'goal positions:' must follow these " + size.cellCount() + " positions");
      }
      boards.add(new ListedBoard(start, arrangement(lines, width, size.cellCount())));
    }
    return new GoalChoice(source, options, boards).stated();
  }

  private static Arrangement arrangement(TileLines lines, int width, int cellCount) {
    Line first = lines.peek().orElseThrow().line();
    int[] cells = new int[cellCount];
    BitSet filled = new BitSet();
    while (filled.cardinality() < cellCount) {
      if (lines.peek().filter(next -> next.heading().isEmpty()).isEmpty()) {
        throw first.error("expected " + cellCount + " positions, not " + filled.cardinality());
      }
      TileLine next = lines.next();
      for (String value : next.values()) {
        int cell = next.line().integer(value, "a position", 0, cellCount - 1);
        if (filled.get(cell)) {
          throw next.line().error("position " + cell + " is repeated");
        }
        cells[cell] = filled.cardinality();
        filled.set(cell);
      }
    }
    return new Arrangement(first, width, cells);
  }
}
