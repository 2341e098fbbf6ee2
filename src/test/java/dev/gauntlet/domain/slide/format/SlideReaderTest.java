package dev.gauntlet.domain.slide.format;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Problem;
import dev.gauntlet.api.ProblemSet;
import dev.gauntlet.api.slide.SlidePuzzle;
import dev.gauntlet.domain.slide.Fixtures;
import dev.gauntlet.domain.slide.RecordedRun;
import dev.gauntlet.domain.slide.board.Notation;
import dev.gauntlet.text.TextFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class SlideReaderTest {
  private static final String KORF = "1 0 2 3 4 5 6 7 8 9 10 11 12 13 14 15";

  private static ProblemSet<SlidePuzzle> read(String text, Options options) {
    return Fixtures.DOMAIN.read(TextFile.of("boards.txt", text), options);
  }

  @Test
  void wallsUseUpTheirNumbersInTheGoal() {
    assertThat(Notation.symbols(Fixtures.puzzle("3,3,40=215=86").goal())).isEqualTo("12=456=80");
  }

  @Test
  void filesAreReadAsPeopleSaveThem() {
    TextFile file = TextFile.of("boards.txt", "\uFEFF1  2 3 4\r\n\r\n 1 \r\n4, 3, 123456789a0b");
    assertThat(Fixtures.read(file)).containsExactly(Fixtures.puzzle("4,3,123456789A0B"));
    assertThat(Fixtures.DOMAIN.contest(file, Fixtures.read(file))).isPresent();
  }

  @Test
  void korfLinesHaveTheBlankFirstAndTheirIndexAsName() {
    Problem<SlidePuzzle> problem = read("7 " + KORF, Options.DEFAULTS).problems().get(0);
    assertThat(problem.name()).isEqualTo("7");
    assertThat(problem.instance()).isEqualTo(Fixtures.puzzle(KORF));
    assertThat(problem.instance().goal()).isEqualTo(IntStream.range(0, 16).toArray());
  }

  @Test
  void twentyFiveNumbersMakeAFiveByFiveBoard() {
    String line = IntStream.range(0, 25).mapToObj(Integer::toString).collect(joining(" "));
    assertThat(Fixtures.puzzle(line).width()).isEqualTo(5);
    assertThat(Fixtures.puzzle("1 " + line)).isEqualTo(Fixtures.puzzle(line));
  }

  @Test
  void theGoalOptionOverridesTheFormat() {
    SlidePuzzle puzzle =
        read(KORF, new Options(Map.of("goal", "blank-last"))).problems().get(0).instance();
    assertThat(puzzle.goal()).startsWith(1).endsWith(15, 0);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          9 9 9 9                                   | 1 | ends before the number of boards
          9 9 9 9/3/3,3,123456708//3,3,123456078    | 5 | ends after 2 of the 3 boards that line 2
          9 9 9 9/1/3,3,123456708/3,3,123456078     | 4 | goes on after the 1 boards
          9 9 9 9/2/3,3,123456708/3,3,1234          | 4 | has 9 cells, not 4
          9 9 9 9/2/3,3,123456708/3,                | 4 | width,height,cells
          9 9 -1 9/1/3,3,123456708                  | 1 | the budget for U
          9 9 9 9/many/3,3,123456708                | 2 | the number of boards
          9 9 9/1/3,3,123456708                     | 2 | expected a row of 3 numbers
          3,3,123456708/3,3,123356708               | 2 | tile 3 is repeated
          3,3,123456789                             | 1 | tile 9 is too high
          3,3,12345678=                             | 1 | no blank
          3,3,=13456780                             | 1 | tile 1 has a wall
          3,3,1234?6780                             | 1 | is no cell
          7,3,123456780                             | 1 | the width must be from 3 to 6
          3,2,123450                                | 1 | the height must be from 3 to 6
          0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 14     | 1 | tile 14 is repeated
          0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15/0 1 | 2 | expected 16 numbers
          1 2 3/4 5 6/7 8                           | 3 | expected a row of 3 numbers
          1 2 3/4 5 6                               | 1 | the board is 3x2
          1 2 3/4 5 6/7 8 9                         | 1 | the blank is 0
          1 2 3/4 5 5/7 8 0                         | 1 | tile 5 is repeated
          1,2,3/4,,6/7,5,8                          | 2 | a cell is empty
          1 2 3/4 5 6/7 0 8/the end                 | 4 | a tile must be
          1 2 3 4 5 6 7 8 9 10 11 0                 | 1 | --with width=N
          3/1 2 3/4 5 6                             | 3 | ends before the last row
          7/1 2 3                                   | 1 | the side of a board must be from 3 to 6
          3/1 2 3 4/5 6 7 8                         | 2 | neither a row nor a whole board
          3 4/1 2 3 4 5 6 7 8 9 10 11 0             | 1 | either side may be the width
          3/1 2 3 4 5 6 7 0 8/1 2 3 4 5 6 7 8 0/1 2 3 4 5 6 0 7 8 | 4 | expected the size
          start: 1 2 3 4 5 6 7 0 8                  | 1 | ends before the goal
          start: 1 2 3 4 5 6 7 0 8/goal:            | 2 | no numbers follow
          goal: 1 2 3 4 5 6 7 8 0/start: 1 2 3 4 5 6 7 0 8 | 1 | heading that does not belong
          3,3,1234=6708,123=46780                   | 1 | differ in their tiles or walls
          3 3/starting positions for each tile:/0 1 1 | 3 | position 1 is repeated
          3 3/starting positions for each tile:/0 1 2/goal positions:/0 | 3 | expected 9 positions
          3 3/starting positions for each tile:/1 0 2 3 4 5 6 7 8 | 3 | must follow these 9
          1000 1000 1000 1000/3,3,123456708         | 2 | the number of boards
          1 2 3/4 5 6/7 0 8.5                       | 3 | a tile must be a whole number
          my boards/3,3,123456708                   | 1 | no format begins with
          """)
  void aFaultIsNamedWithItsFileAndLine(String lines, int line, String cause) {
    assertThatThrownBy(() -> read(lines.replace('/', '\n'), Options.DEFAULTS))
        .isInstanceOf(InputException.class)
        .hasMessageStartingWith("boards.txt:" + line + ": ")
        .hasMessageContaining(cause);
  }

  @Test
  void anEmptyFileIsRefused() {
    assertThatThrownBy(() -> read("\n", Options.DEFAULTS))
        .hasMessage("boards.txt: the file holds no boards");
  }

  private static Options options(String assignment) {
    return assignment == null
        ? Options.DEFAULTS
        : new Options(Map.of(assignment.split("=", 2)[0], assignment.split("=", 2)[1]));
  }

  private static List<String> readAsText(String lines, String option) {
    return read(lines.replace('/', '\n'), options(option)).problems().stream()
        .map(problem -> Fixtures.DOMAIN.identity(problem.instance()))
        .toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          devquiz        |                  | 3,3,123456708,123456780 | 9,9,9,9/1,,,/3,3,123456708,
          devquiz-boards |                  | 3,3,283164705,123804765 | 3;3;283164705;123804765
          devquiz        |                  | 3,3,123456708,123456780 | 1000 1000 1000 1000/1/3 3 123456708
          list           |                  | 3,3,142305678,012345678 | 1 4 2 3 0 5 6 7 8
          list           |                  | 3,3,142305678,012345678 | 1.0 4.0 2.0 3.0 0.000e+00 5E+00 6 7 8
          list           |                  | 3,3,123456708,123456780 | [[1, 2, 3], [4, 5, 6], [7, 0, 8]]
          list           |                  | 3,3,123406758,123456780 | 7, 1, 2, 3, 4, x, 6, 7, 5, 8
          list           | goal=blank-first | 3,3,123456708,012345678 | 1 2 3 4 5 6 7 0 8
          list           | width=4          | 4,3,123456789A0B,123456789AB0 | 1 2 3 4 5 6 7 8 9 10 0 11
          rows           |                  | 3,3,123456708,123456780 | 1 2 3/4 5 6/7 _ 8
          rows           |                  | 3,3,123456708,123456780 | 1,2,3//4,5,6//7,0,8/,,
          rows           |                  | 3,3,40=215=86,12=456=80 | 4 0 =/2 1 5/= 8 6
          rows           |                  | 3,4,1023456789AB,0123456789AB | 1 0 2/3 4 5/6 7 8/9 10 11
          rows           |                  | 3,3,283164705,123804765 | 2 8 3/1 6 4/7 0 5//1 2 3/8 0 4/7 6 5
          rows           | goal=blank-first | 3,3,724506831,012345678 | 7 2 4/5 0 6/8 3 1
          sized          |                  | 3,3,813402765,123456780 | 3/8 1 3/4 0 2/7 6 5
          sized          |                  | 4,3,123456789A0B,123456789AB0 | 3 4/1 2 3 4/5 6 7 8/9 10 0 11
          sized          |                  | 4,3,123456789A0B,123456789AB0 | 4x3/1 2 3 4/5 6 7 8/9 10 0 11
          sized          | width=3          | 3,4,123456789A0B,123456789AB0 | 4 3/1 2 3 4 5 6 7 8 9 10 0 11
          sized          |                  | 3,3,102345678,876543210 | 3/1 0 2/3 4 5/6 7 8/Goal/8 7 6/5 4 3/2 1 0
          start-goal     |                  | 3,3,102345678,876543210 | Start state:/1 0 2/3 4 5/6 7 8/goal: 8 7 6 5 4 3 2 1 0
          positions      |                  | 3,3,201345678,012345678 | 3 3/starting positions for each tile:/1 2 0 3 4 5 6 7 8/goal positions:/0 1 2 3 4 5 6 7 8
          """)
  void aFormatIsRecognisedAndCanBeNamed(String format, String option, String puzzle, String lines) {
    assertThat(readAsText(lines, option)).containsExactly(puzzle);
    Map<String, String> named = new HashMap<>(options(option).given());
    named.put("format", format);
    assertThat(read(lines.replace('/', '\n'), new Options(named)).problems())
        .extracting(Problem::instance)
        .containsExactly(Fixtures.puzzle(puzzle));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1 2 3 4 5 6 7 8 9 10 11 12 13 14 0 15/1 2 3 4 5 6 7 8 9 10 0 12 13 14 11 15/1 2 3 4 5 6 7 8 9 0 10 12 13 14 11 15 | goal=blank-last | 1 2 3
          1 5 2 3/4 0 6 7/8 9 10 11/12 13 14 15 | | 2
          1 4 2 3 0 5 6 7 8 | | 2
          1, 5, 2, 3, 4, 0, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15 | | 2
          3/1 2 3/0 5 6/4 7 8 | | 3
          4 4/1 5 2 3 4 0 6 7 8 9 10 11 12 13 14 15/0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 | | 2
          4 4/starting positions for each tile:/5/0/2/3/4/1/6/7/8/9/10/11/12/13/14/15/goal positions:/0/1/2/3/4/5/6/7/8/9/10/11/12/13/14/15 | | 2
          1 2 3/4 5 6/7 0 8/1 2 3/4 5 6/0 7 8//1 2 3/0 5 6/4 7 8 | | 1 2 3
          3/1 2 3/4 5 6/7 0 8/3/1 2 3/4 5 6/0 7 8 | | 1 2
          2 8 3 1 6 4 7 0 5/1 2 3 8 0 4 7 6 5/1 0 2 3 4 5 6 7 8/1 2 0 3 4 5 6 7 8 | format=start-goal | 5 1
          """)
  void commonFilesGiveTheirShortestLengths(String lines, String option, String lengths) {
    ProblemSet<SlidePuzzle> set = read(lines.replace('/', '\n'), options(option));
    assertThat(set.warnings()).isEmpty();
    assertThat(
            set.problems().stream()
                .map(Problem::instance)
                .map(
                    puzzle ->
                        Integer.toString(
                            Fixtures.judgedLength(
                                puzzle,
                                Fixtures.solver("ida-star").solve(puzzle, RecordedRun.of(10_000)))))
                .collect(joining(" ")))
        .isEqualTo(lengths);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1 2 3 4 5 6 7 8 9 10 11 12 13 14 0 15 | blank-last
          13 14 15 7 11 12 9 5 6 0 2 1 4 8 10 3 | blank-last
          3/1 0 2/3 4 5/6 7 8                   | blank-first
          8 6 7 2 5 4 3 0 1                     | blank-last
          """)
  void aDoubtfulGoalGetsAWarningThatNamesTheOption(String lines, String other) {
    assertThat(read(lines.replace('/', '\n'), Options.DEFAULTS).warnings())
        .singleElement()
        .asString()
        .contains("--with goal=" + other);
  }

  @Test
  void rowsThatDoNotShowTheirGoalAreRefused() {
    assertThatThrownBy(() -> readAsText("7 2 4/5 0 6/8 3 1", null))
        .hasMessageContaining("--with goal=");
  }

  @Test
  void rowsWithTwoTilesSwappedKeepTheirNearGoalAndAreUnsolvable() {
    assertThat(
            Fixtures.DOMAIN.whyUnsolvable(
                Fixtures.puzzle("1 2 3 4\n5 6 7 8\n9 10 11 12\n13 15 14 0")))
        .isPresent();
  }

  @Test
  void aStatedGoalIsNeverOverridden() {
    assertThatThrownBy(() -> readAsText("3,3,283164705,123804765", "goal=blank-last"))
        .hasMessageContaining("contradicts");
  }

  @Test
  void aFirstRowOfFourTilesIsNoContest() {
    TextFile file = TextFile.of("square.txt", "1 5 2 3\n4 0 6 7\n8 9 10 11\n12 13 14 15");
    assertThat(Fixtures.DOMAIN.contest(file, Fixtures.read(file))).isEmpty();
  }

  @Property(seed = "1", tries = 200)
  void anyPuzzleReadsBackFromItsTextAndFromRows(@ForAll long seed) {
    Random random = new Random(seed);
    SlidePuzzle puzzle =
        Fixtures.shuffled(Fixtures.solvedBoard(random, 9 + random.nextInt(28)), random);
    String rows =
        rows(puzzle.start(), puzzle.width()) + "goal\n" + rows(puzzle.goal(), puzzle.width());
    assertThat(Fixtures.puzzle(Fixtures.DOMAIN.instanceText(puzzle))).isEqualTo(puzzle);
    assertThat(Fixtures.puzzle(puzzle.height() + " " + puzzle.width() + "\n" + rows))
        .isEqualTo(puzzle);
    assertThat(Fixtures.puzzle(rows)).isEqualTo(puzzle);
  }

  private static String rows(int[] cells, int width) {
    return IntStream.range(0, cells.length)
        .mapToObj(
            cell ->
                (cells[cell] == SlidePuzzle.WALL ? "=" : cells[cell])
                    + ((cell + 1) % width == 0 ? "\n" : " "))
        .collect(joining());
  }

  @Test
  void aFilePastTheLimitsIsRefusedBeforeItsBoardsAreRead() {
    assertThatThrownBy(() -> read("?\n".repeat(SlideReader.MAX_BOARDS + 1), Options.DEFAULTS))
        .hasMessageStartingWith("boards.txt:1000001: ")
        .hasMessageContaining("limit of 1000000");
    assertThatThrownBy(() -> read("1 ".repeat(100_000), Options.DEFAULTS))
        .hasMessageContaining("limit of 10000 characters");
  }

  static Stream<String> formats() {
    return Fixtures.DOMAIN.parameters().stream()
        .filter(parameter -> parameter.name().equals("format"))
        .flatMap(parameter -> Stream.of(parameter.range().split("\\|")));
  }

  @ParameterizedTest
  @MethodSource("formats")
  void theManualHasASolvableExampleOfEachFormat(String format) throws IOException {
    String section =
        StringUtils.substringAfter(
            Files.readString(Path.of("docs", "slide.md")), "### `" + format + "`");
    String example = StringUtils.substringBetween(section, "```text", "```");
    ProblemSet<SlidePuzzle> set = read(example, Options.DEFAULTS);
    assertThat(set).isEqualTo(read(example, options("format=" + format)));
    assertThat(set.warnings()).isEmpty();
    assertThat(set.problems())
        .isNotEmpty()
        .allMatch(problem -> Fixtures.DOMAIN.whyUnsolvable(problem.instance()).isEmpty());
  }
}
