package dev.gauntlet.domain.slide;

import static dev.gauntlet.api.slide.SlidePuzzle.MAX_SIDE;
import static dev.gauntlet.api.slide.SlidePuzzle.MIN_SIDE;

import dev.gauntlet.api.Contest;
import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Line;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.api.Problem;
import dev.gauntlet.api.ProblemSet;
import dev.gauntlet.api.Source;
import dev.gauntlet.api.slide.Direction;
import dev.gauntlet.api.slide.SlidePuzzle;
import dev.gauntlet.domain.slide.board.Layout;
import dev.gauntlet.domain.slide.board.Notation;
import dev.gauntlet.domain.slide.board.StandardGoal;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Reads a problem file, whose first line tells its format: four budgets begin a DevQuiz file, a
 * line with commas a list of DevQuiz boards with no contest, and more numbers a Korf-style list.
 */
final class SlideReader {
  static final Parameter<String> GOAL =
      Parameter.choice(
          "goal",
          Stream.of(StandardGoal.values()).map(StandardGoal::optionValue).toList(),
          "Where the goal has the blank; by default last for DevQuiz boards, first for Korf's.");

  private static final int MOST_BOARDS = 10_000_000;
  private static final Pattern SPACES = Pattern.compile("\\h+");

  private final Optional<StandardGoal> chosenGoal;

  SlideReader(Options options) {
    chosenGoal = options.find(GOAL).map(StandardGoal::named);
  }

  ProblemSet<SlidePuzzle> read(Source source) {
    List<Line> lines = source.lines().toList();
    if (lines.isEmpty()) {
      throw new InputException("the file holds no boards").at(source.path());
    }
    Line first = lines.get(0);
    if (first.text().contains(",")) {
      return ProblemSet.of(lines.stream().map(this::devQuizBoard).toList());
    }
    return switch (first.words().size()) {
      case 4 -> devQuizFile(lines);
      case 16, 17, 25, 26 ->
          ProblemSet.of(lines.stream().map(line -> korfBoard(line, first)).toList());
      default ->
          throw first.error(
              "expected the 4 budgets of a DevQuiz file, a board such as 3,3,40=215=86, or 16 or 25"
                  + " tiles with or without an index, but the number of values is "
                  + first.words().size());
    };
  }

  private ProblemSet<SlidePuzzle> devQuizFile(List<Line> lines) {
    budgets(lines.get(0)); // A fault in them is the first to report.
    if (lines.size() == 1) {
      throw lines.get(0).error("the file ends before the number of boards");
    }
    Line countLine = lines.get(1);
    int count = countLine.integer(countLine.text(), "the number of boards", 1, MOST_BOARDS);
    List<Problem<SlidePuzzle>> boards =
        lines.stream().skip(2).limit(count).map(this::devQuizBoard).toList();
    String promise = count + " boards that line " + countLine.number() + " announces";
    if (boards.size() < count) {
      Line last = lines.get(lines.size() - 1);
      throw last.error("the file ends after " + boards.size() + " of the " + promise);
    }
    if (lines.size() > count + 2) {
      throw lines.get(count + 2).error("the file goes on after the " + promise);
    }
    return ProblemSet.of(boards);
  }

  /** The contest of a file that has been read, if it begins with budgets. */
  static Optional<Contest> contest(Source source, List<SlidePuzzle> boards) {
    return source
        .lines()
        .findFirst()
        .filter(first -> !first.text().contains(",") && first.words().size() == Layout.MOVES)
        .map(first -> new DevQuizContest(budgets(first), boards));
  }

  private static long[] budgets(Line line) {
    long[] budgets = new long[Layout.MOVES];
    for (Direction direction : Direction.values()) {
      String word = line.words().get(Layout.move(direction));
      budgets[Layout.move(direction)] =
          line.integer(word, "the budget for " + direction.letter(), 0, Integer.MAX_VALUE);
    }
    return budgets;
  }

  private Problem<SlidePuzzle> devQuizBoard(Line line) {
    String[] parts = line.text().split(",", -1);
    if (parts.length != 3) {
      throw line.error("a board is width,height,cells, as in 3,3,40=215=86");
    }
    int width = line.integer(parts[0], "the width", MIN_SIDE, MAX_SIDE);
    int height = line.integer(parts[1], "the height", MIN_SIDE, MAX_SIDE);
    int[] start =
        SPACES.matcher(parts[2]).replaceAll("").codePoints().map(c -> tile(line, c)).toArray();
    if (start.length != width * height) {
      throw line.error(
          "a "
              + width
              + "x"
              + height
              + " board has "
              + width * height
              + " cells, not "
              + start.length);
    }
    StandardGoal goal = chosenGoal.orElse(StandardGoal.BLANK_LAST);
    checkTiles(line, start, goal, tile -> String.valueOf(Notation.symbol(tile)));
    return new Problem<>("", new SlidePuzzle(width, start, goal.arrangement(start)));
  }

  private static int tile(Line line, int symbol) {
    if (symbol == Notation.WALL) {
      return SlidePuzzle.WALL;
    }
    int tile = Character.digit(symbol, Notation.RADIX);
    if (tile < 0) {
      throw line.error("'" + Character.toString(symbol) + "' is no cell: use 0-9, A-Z or =");
    }
    return tile;
  }

  private Problem<SlidePuzzle> korfBoard(Line line, Line first) {
    List<String> words = line.words();
    int expected = first.words().size();
    if (words.size() != expected) {
      throw line.error(
          "expected "
              + expected
              + " numbers, as on line "
              + first.number()
              + ", not "
              + words.size());
    }
    int side = (int) Math.sqrt(expected);
    int cells = side * side;
    String name =
        expected == cells
            ? ""
            : Integer.toString(line.integer(words.get(0), "the index", 0, Integer.MAX_VALUE));
    int[] start =
        words.stream()
            .skip(expected - cells)
            .mapToInt(word -> line.integer(word, "a tile", 0, cells - 1))
            .toArray();
    StandardGoal goal = chosenGoal.orElse(StandardGoal.BLANK_FIRST);
    checkTiles(line, start, goal, Integer::toString);
    return new Problem<>(name, new SlidePuzzle(side, start, goal.arrangement(start)));
  }

  /** Distinct tiles that all have an open home are exactly the goal's, so none can be missing. */
  private static void checkTiles(
      Line line, int[] start, StandardGoal goal, IntFunction<String> spelling) {
    BitSet seen = new BitSet();
    for (int tile : start) {
      if (tile == SlidePuzzle.WALL) {
        continue;
      }
      String name = tile == SlidePuzzle.BLANK ? "the blank" : "tile " + spelling.apply(tile);
      if (tile >= start.length) {
        throw line.error(name + " is too high for a board of " + start.length + " cells");
      }
      if (seen.get(tile)) {
        throw line.error(name + " is repeated");
      }
      if (start[goal.home(tile, start.length)] == SlidePuzzle.WALL) {
        throw line.error(name + " has a wall where the goal " + goal.optionValue() + " needs it");
      }
      seen.set(tile);
    }
    if (!seen.get(SlidePuzzle.BLANK)) {
      throw line.error("the board has no blank, which is written 0");
    }
  }
}
