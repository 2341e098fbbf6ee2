package dev.gauntlet.runner.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gauntlet.api.InputException;
import dev.gauntlet.results.GameRow;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RefereeOutputTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "12 -7.5",
        "12\n-7.5\n",
        " 12 \r\n\r\n-7.50\r\n",
        "+1.2e1\t-7.5",
        "WARNING: 3 classes\n12\n-7.5\n#Mon Jan 01\nseed=99\n"
      })
  void theScoresAreTheLinesOfNumbers(String text) {
    assertThat(RefereeOutput.parse(text))
        .isEqualTo(new RefereeOutput(new GameRow.Scores(12, -7.5), ""));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "1",
        "1\n2\n3",
        "1,0",
        "NaN 1",
        "null\nnull",
        "1e999 0",
        "player 1 wins 3 2",
        "2 errors\n5 warnings"
      })
  void anythingButTwoScoresIsRefused(String text) {
    assertThatThrownBy(() -> RefereeOutput.parse(text)).isInstanceOf(InputException.class);
  }

  @Test
  void longMovesAreShortenedButStayDistinct() {
    String start = "1 0\nmoves: " + "a1 ".repeat(10_000);
    assertThat(RefereeOutput.parse(start + "b2").moves())
        .hasSizeLessThan(300)
        .isNotEqualTo(RefereeOutput.parse(start + "b3").moves());
  }
}
