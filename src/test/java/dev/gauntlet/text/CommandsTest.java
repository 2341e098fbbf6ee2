package dev.gauntlet.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gauntlet.api.InputException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandsTest {
  @Test
  void splitsAsAShellWould() {
    assertThat(Commands.split(" a  'b c'd \"e \\\" \\f\" g\\ h '' '|' $x*"))
        .containsExactly("a", "b cd", "e \" \\f", "g h", "", "|", "$x*");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '`',
      value = {"a 'b#left open", "a | b#no shell", "a >out#no shell", "` `#empty"})
  void refusesWhatOnlyAShellCouldDo(String command, String cause) {
    assertThatThrownBy(() -> Commands.split(command))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(cause);
  }

  @Test
  void aValueStaysWithinItsWord() {
    assertThat(Commands.fill(List.of("--k={k}", "{other}", "${k}"), Map.of("k", "a $1 {k}")))
        .containsExactly("--k=a $1 {k}", "{other}", "${k}");
  }
}
