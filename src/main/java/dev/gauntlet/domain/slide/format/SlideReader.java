package dev.gauntlet.domain.slide.format;

import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Line;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.api.ProblemSet;
import dev.gauntlet.api.Source;
import dev.gauntlet.api.slide.SlidePuzzle;
import dev.gauntlet.text.FileFormat;
import dev.gauntlet.text.FileFormats;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Reads a sliding-tile problem file, in the one format that fits it or that the user names. */
public final class SlideReader {
  /** The options of the readers. */
  public static final List<Parameter<?>> PARAMETERS =
      List.of(GoalChoice.GOAL, ListFormat.WIDTH, formats(List.of()).parameter());

  /** The limit on the lines of a file, apart from empty lines and a DevQuiz header. */
  static final int MAX_BOARDS = 1_000_000;

  /** These lines hold a start of the largest height, its heading, and the next heading. */
  private static final int FIRST_LINES = SlidePuzzle.MAX_SIDE + 2;

  private SlideReader() {}

  /** Reads the puzzles of a file. */
  public static ProblemSet<SlidePuzzle> read(Source source, Options options) {
    List<TileLine> first = firstLines(source);
    if (first.isEmpty()) {
      throw new InputException("the file holds no boards").at(source.path());
    }
    return formats(first).read(source, options);
  }

  /** Returns the budgets for L, R, U and D of a file that has been read, if it has any. */
  public static Optional<long[]> budgets(Source source) {
    List<TileLine> first = firstLines(source);
    return DevQuizFormat.hasHeader(first)
        ? Optional.of(DevQuizFormat.budgets(first.get(0)))
        : Optional.empty();
  }

  /** Returns the first lines, and refuses a file that is too long before it can fill the memory. */
  private static List<TileLine> firstLines(Source source) {
    List<TileLine> first = new ArrayList<>();
    int count = 0;
    for (Iterator<Line> lines = source.lines().iterator(); lines.hasNext(); ) {
      Line line = lines.next();
      if (first.size() < FIRST_LINES) {
        Optional.of(TileLine.of(line)).filter(each -> !each.isEmpty()).ifPresent(first::add);
      }
      if (++count
          > MAX_BOARDS + (DevQuizFormat.hasHeader(first) ? DevQuizFormat.HEADER_LINES : 0)) {
        throw line.error("the file has more than the limit of " + MAX_BOARDS + " lines of boards");
      }
    }
    return first;
  }

  /** Declares the formats, and which of them a file with these first lines may have. */
  private static FileFormats<ProblemSet<SlidePuzzle>> formats(List<TileLine> first) {
    Supplier<TileLine> top = () -> first.get(0);
    boolean hasPositions =
        first.stream().anyMatch(line -> line.has(TileLine.Heading.START_POSITIONS));
    boolean hasHeading = first.stream().anyMatch(line -> line.heading().isPresent());
    return new FileFormats<>(
        List.of(
            new FileFormat<>(
                "devquiz",
                "four budgets, the number of boards, then boards such as 3,3,40=215=86",
                (source, options) -> DevQuizFormat.resembles(first),
                DevQuizFormat::readWithHeader),
            new FileFormat<>(
                "devquiz-boards",
                "a board such as 3,3,40=215=86 on each line",
                (source, options) -> DevQuizFormat.isBoard(top.get()),
                DevQuizFormat::readBoards),
            new FileFormat<>(
                "korf",
                "16 or 25 tiles between spaces on each line, perhaps after an index",
                (source, options) -> !hasHeading && ListFormat.isKorfLine(top.get(), options),
                ListFormat::readKorf),
            new FileFormat<>(
                "list",
                "the tiles of one board on each line, perhaps after an index",
                (source, options) ->
                    !hasHeading
                        && ListFormat.isWholeBoard(top.get())
                        && !DevQuizFormat.isBoard(top.get())
                        && !ListFormat.isKorfLine(top.get(), options),
                ListFormat::readList),
            new FileFormat<>(
                "rows",
                "one row of a board on each line",
                (source, options) -> !hasHeading && RowsFormat.resembles(first),
                RowsFormat::read),
            new FileFormat<>(
                "sized",
                "a size such as 3 or 4 4, the start, and perhaps the goal",
                (source, options) -> !hasPositions && SizeLine.isSize(top.get()),
                SizedFormat::read),
            new FileFormat<>(
                "start-goal",
                "'start:' and a board, then 'goal:' and a board",
                (source, options) -> hasHeading && !hasPositions && !SizeLine.isSize(top.get()),
                StartGoalFormat::read),
            new FileFormat<>(
                "positions",
                "a size, 'starting positions for each tile:' and 'goal positions:'",
                (source, options) -> hasPositions,
                PositionsFormat::read)),
        ProblemSet::equals);
  }
}
