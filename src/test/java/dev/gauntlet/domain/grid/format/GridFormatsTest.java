package dev.gauntlet.domain.grid.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gauntlet.api.Budget;
import dev.gauntlet.api.HasSolvabilityCheck;
import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Problem;
import dev.gauntlet.api.ProblemSet;
import dev.gauntlet.api.grid.GridQuery;
import dev.gauntlet.domain.Trials;
import dev.gauntlet.domain.grid.GridDomain;
import dev.gauntlet.text.TextFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GridFormatsTest {
  private final GridDomain domain = new GridDomain();

  /** Reads a file whose lines are separated by slashes. */
  private ProblemSet<GridQuery> read(String text, String options) {
    return domain.read(TextFile.of("f", text.replace('/', '\n')), Trials.options(options));
  }

  private double shortest(Problem<GridQuery> problem) {
    return Trials.solve(domain, problem.instance(), "a-star", Budget.UNLIMITED).score();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '!',
      quoteCharacter = '`',
      textBlock =
          """
      `#######/#S#  G#/# # ###/#   ###/#######`               ! ``                  ! 8
      `/  #####  /  #S G# /  #####//`                         ! ``                  ! 2
      `#####/#A#B/#/  #/#####`                                ! ``                  ! 4
      `+-+-+/|S|E|/+ + +/|   |/+-+-+`                         ! ``                  ! 6
      `█████/█   █/█████/1,1 3,1`                             ! ``                  ! 2
      `# # # #/# S . G`                                       ! ``                  ! 2
      `S G/# #`                                               ! format=maze         ! 2
      `S G/# #`                                               ! format=arena        ! 1
      `0,1,0/0,0,0/0,0 2,0`                                   ! ``                  ! 4
      `"0","1","0"/,,/0E+00,0E+00,0E+00/0,0 2,0`              ! ``                  ! 4
      `0.0,1.0,0.0/0.0,0.0,0.0/0,0 2,0`                       ! ``                  ! 4
      `0.00e+00 0.00e+00/start=0,0/goal=1,0`                  ! ``                  ! 1
      `type octile/height 1/width 3/map/.ES/0,0 2,0`          ! ``                  ! 2
      `type octile/height 2/width 3/map/W.W/WWW/0,0 2,0`      ! ``                  ! 4
      `type octile/height 2/width 3/map/.W./.../0,0 2,0`      ! ``                  ! 4
      """)
  void eachFormatGivesTheRightShortestPath(String text, String options, double length) {
    assertThat(read(text, options).problems())
        .singleElement()
        .extracting(this::shortest)
        .isEqualTo(length);
  }

  @ParameterizedTest
  @ValueSource(strings = {"0,0 1,0", "1,0 0,0"})
  void noStepLeadsBetweenLandAndWater(String query) {
    assertThat(
            domain.solvability(
                read("type octile/height 1/width 2/map/.W/" + query, "")
                    .problems()
                    .get(0)
                    .instance()))
        .isEqualTo(HasSolvabilityCheck.Solvability.UNSOLVABLE);
  }

  @Test
  void aScenarioFromWaterToWaterKeepsItsLength(@TempDir Path folder) throws IOException {
    Files.writeString(
        folder.resolve("water.map"), "type octile\nheight 2\nwidth 4\nmap\nWWWW\n....\n");
    Path scenario =
        Files.writeString(
            folder.resolve("water.map.scen"), "version 1\n0\twater.map\t4\t2\t0\t0\t3\t0\t3\n");
    ProblemSet<GridQuery> set = domain.read(TextFile.at(scenario), Options.DEFAULTS);
    assertThat(set.warnings()).isEmpty();
    assertThat(set.problems())
        .containsExactly(new Problem<>("", set.problems().get(0).instance(), 3));
    assertThat(shortest(set.problems().get(0))).isEqualTo(3);
  }

  @Test
  void aLengthOfZeroBetweenDifferentCellsIsNoBestKnownScoreAndNoDisagreement() {
    ProblemSet<GridQuery> set =
        read(
            "type octile/height 1/width 3/map/.@./version 1/0 wall.map 3 1 0 0 2 0 0/0 wall.map 3 1 0 0 0 0 0",
            "");
    assertThat(set.warnings()).isEmpty();
    assertThat(set.problems())
        .containsExactly(
            new Problem<>("", set.problems().get(0).instance()),
            new Problem<>("", set.problems().get(1).instance(), 0));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      `###/#./###`                                  | f:2: this row has 2 cells, not 3
      `###/#?#`                                     | f:2: unknown terrain '?' in column 2
      `###/# #/# ##/###`                            | f:3: this row reaches beyond the first row
      `###/# #//###`                                | f:4: a blank line comes before this row
      `S G/# #`                                     | several formats fit
      `1,,1/1,,1`                                   | f:1: this row has an empty cell
      `S.S/..G`                                     | f:1: column 3 marks a second start
      hello                                         | f:1: no format begins with 'hello'
      type octile/height 2/width 2/map/..           | f:5: the map ends here, after 1 of its 2 rows
      type octile/height 2/height 1/width 2/map/..  | f:3: the header gives the height twice
      type octile/height 99999/width 2/map/..       | f:2: the height must be from 1 to 8192
      version 1/0 a.map 2 2 0 0 1 1 1.4             | f:2: the map 'a.map' is not beside this file
      ../../0,0 2,1                                 | f:3: x on this map must be from 0 to 1
      ../../start=0,0/goal=1,1/0,0 1,1/the end      | f:6: expected a start and a goal
      ../../start=0,0/goal=1,7                      | f:4: y on this map must be from 0 to 1
      ../../moves=4/moves=8                         | f:4: the file sets moves twice
      ../../version 1/0 a.map 2 2 0 0 1 5 1         | f:4: y on this map must be from 0 to 1
      ../../version 1/x a.map 2 2 0 0 1 0 1         | f:4: the bucket
      ../0 a 2 1 0 0 1 0 1/0 b 2 1 0 0 1 0 1        | f:3: this file holds one map
      `##/##`                                       | f: the map has 0 open cells
      """)
  void aFaultHasItsLineAndCause(String text, String message) {
    assertThatThrownBy(() -> read(text, ""))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void aFilePastALimitIsRefusedWithTheLimit() {
    assertThatThrownBy(() -> read(".".repeat(8193), ""))
        .hasMessageContaining("f:1: a map may have at most 8192");
    assertThatThrownBy(() -> read("./".repeat(8193), ""))
        .hasMessageContaining("f:8193: a map may have at most 8192");
    assertThatThrownBy(() -> read("../" + "0,0 1,0/".repeat(1_000_001), ""))
        .hasMessageContaining("f:1000002: a file may have at most 1000000 queries");
  }
}
