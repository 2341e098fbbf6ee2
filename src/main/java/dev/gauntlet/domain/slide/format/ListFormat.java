package dev.gauntlet.domain.slide.format;

import dev.gauntlet.api.Line;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.api.ProblemSet;
import dev.gauntlet.api.Source;
import dev.gauntlet.api.slide.SlidePuzzle;
import dev.gauntlet.domain.slide.board.StandardGoal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Reads the formats {@code korf} and {@code list}, which have a board on each line, perhaps after
 * an index. Korf's has 4x4 or 5x5 boards, only spaces between the numbers, and the blank first in
 * the goal. A list has other sizes or separators, and no fixed goal.
 */
final class ListFormat {
  static final Parameter<Integer> WIDTH =
      Parameter.integer(
          "width",
          SlidePuzzle.MIN_SIDE,
          SlidePuzzle.MAX_SIDE,
          "The columns of a board that is not written in rows. By default such a board is square.");

  private static final Set<Integer> KORF_LENGTHS = Set.of(16, 17, 25, 26);

  private ListFormat() {}

  /** Whether a line has too many values for one row. */
  static boolean isWholeBoard(TileLine line) {
    return line.size() >= SlidePuzzle.MIN_SIDE * SlidePuzzle.MIN_SIDE;
  }

  static boolean isKorfLine(TileLine line, Options options) {
    return KORF_LENGTHS.contains(line.size())
        && line.values().equals(line.line().words())
        && width(line, options) == (int) Math.sqrt(line.size());
  }

  static ProblemSet<SlidePuzzle> readKorf(Source source, Options options) {
    return new GoalChoice(source, options, boards(source, options))
        .conventional(StandardGoal.BLANK_FIRST);
  }

  static ProblemSet<SlidePuzzle> readList(Source source, Options options) {
    return new GoalChoice(source, options, boards(source, options))
        .inferred(Optional.of(StandardGoal.BLANK_FIRST));
  }

  private static List<ListedBoard> boards(Source source, Options options) {
    TileLines lines = new TileLines(source);
    TileLine first = lines.peek().orElseThrow();
    int indexes = first.size() == cellCount(first, options) + 1 ? 1 : 0;
    List<ListedBoard> boards = new ArrayList<>();
    while (lines.hasNext()) {
      TileLine next = lines.next();
      Line line = next.line();
      if (next.size() != first.size()) {
        throw line.error(
            "expected %s numbers, as on line %s, not %s"
                .formatted(first.size(), first.line().number(), next.size()));
      }
      String name =
          indexes == 0
              ? ""
              : Integer.toString(
                  next.wholeNumber(next.values().get(0), "the index", Integer.MAX_VALUE));
      boards.add(new ListedBoard(name, arrangement(next, indexes, options), Optional.empty()));
    }
    return boards;
  }

  /** Reads a board from the values of one line, after the first {@code skipped} of them. */
  static Arrangement arrangement(TileLine line, int skipped, Options options) {
    int count = line.size() - skipped;
    if (count != cellCount(line, options)) {
      throw line.line()
          .error(
              options.find(WIDTH).isPresent()
                  ? count + " numbers do not fill rows of " + options.get(WIDTH)
                  : count + " numbers make no square board; for another shape, add --with width=N");
    }
    return new Arrangement(line.line(), width(line, options), line.cellsFrom(skipped));
  }

  private static int width(TileLine line, Options options) {
    return options.find(WIDTH).orElse((int) Math.sqrt(line.size()));
  }

  /** Returns the cells of the largest board that the values of a line can fill. */
  private static int cellCount(TileLine line, Options options) {
    int width = width(line, options);
    return options.find(WIDTH).isPresent() ? line.size() / width * width : width * width;
  }
}
