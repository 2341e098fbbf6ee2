package dev.gauntlet.domain.slide;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Problem;
import dev.gauntlet.api.ProblemSet;
import dev.gauntlet.api.slide.SlidePuzzle;
import dev.gauntlet.domain.slide.board.Notation;
import dev.gauntlet.text.TextFile;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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
          9 9 9/1/3,3,123456708                     | 1 | the number of values is 3
          3,3,123456708/3,3,123356708               | 2 | tile 3 is repeated
          3,3,123456789                             | 1 | tile 9 is too high
          3,3,12345678=                             | 1 | no blank
          3,3,=13456780                             | 1 | tile 1 has a wall
          3,3,1234?6780                             | 1 | is no cell
          7,3,123456780                             | 1 | the width must be from 3 to 6
          3,2,123450                                | 1 | the height must be from 3 to 6
          0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 14     | 1 | tile 14 is repeated
          0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15/0 1 | 2 | expected 16 numbers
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
}
