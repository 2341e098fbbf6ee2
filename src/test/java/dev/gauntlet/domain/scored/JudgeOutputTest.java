package dev.gauntlet.domain.scored;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.api.Options;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JudgeOutputTest {
  @ParameterizedTest
  @CsvSource({
    "checked the output, false",
    "Out of range: 7, true",
    "[WA] too many moves, true",
    "Unexpected EOF, true"
  })
  void whereLowerIsBetterOnlyAComplaintMakesZeroARefusal(String words, boolean isRefused) {
    JudgeOutput output =
        new JudgeOutput(
            "scorer", words + "\nScore = 0\n", "", "1 2 3\n", new Options(Map.of("sense", "min")));
    assertThat(output.refusal().isPresent()).isEqualTo(isRefused);
  }
}
