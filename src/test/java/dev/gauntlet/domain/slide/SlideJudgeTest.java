package dev.gauntlet.domain.slide;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.api.Verdict;
import dev.gauntlet.api.slide.SlidePuzzle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SlideJudgeTest {
  private static final SlidePuzzle PUZZLE = Fixtures.puzzle("3,3,1234=6078");

  @Test
  void anAnswerScoresItsMovesWhateverItsCaseAndSpaces() {
    assertThat(SlideJudge.judge(PUZZLE, "r R")).isEqualTo(Verdict.valid(2));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "RRR | move 3 (R) leaves the board",
        "RU  | move 2 (U) runs into a wall",
        "RX  | move 2 (X) is not L, R, U or D",
        "R   | the moves end in 1234=6708, not in the goal"
      })
  void aWrongAnswerIsRefusedWithItsFault(String answer, String reason) {
    assertThat(SlideJudge.judge(PUZZLE, answer)).isEqualTo(Verdict.invalid(reason));
  }

  @Test
  void playingAnAnswerShowsTheStartAndEveryMove() {
    assertThat(Fixtures.DOMAIN.drawFrames(PUZZLE, "RR"))
        .hasSize(3)
        .endsWith(
            """
            move 2 of 2: R
            +----------+
            |  1  2  3 |
            |  4 ##  6 |
            |  7  8  . |
            +----------+\
            """);
  }
}
