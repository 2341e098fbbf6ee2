package dev.gauntlet.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NumbersTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "-1.5|-1.5",
        "\u22121,5|-1.5",
        "1E+3|1000",
        "0,125|0.125",
        "1,234.5|1234.5",
        "1.234,5|1234.5",
        "1 234,5|1234.5",
        "1'234|1234",
        "1,234,567|1234567",
        "1.234.567|1234567"
      })
  void readsTheStylesOfManyCountries(String text, double value) {
    assertThat(Numbers.parse(text, false)).isEqualTo(value);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "NaN", "Infinity", "1e999", "0x10", "1f", "1,2,3", "12 34"})
  void refusesWhatIsNoFiniteNumber(String text) {
    assertThatThrownBy(() -> Numbers.parse(text, false))
        .hasMessage("'" + text + "' is not a number");
  }

  @Property(seed = "1", tries = 200)
  void aNumberWrittenExactlyReadsBackTheSame(@ForAll double value) {
    assertThat(Numbers.exact(value)).doesNotContain("E");
    assertThat(Numbers.parse(Numbers.exact(value), false)).isEqualTo(value);
  }

  @Test
  void writesWhatIsUnknownAsNothing() {
    assertThat(Numbers.exact(Double.NaN)).isEmpty();
    assertThat(Numbers.thousandths(Double.NaN)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"5000, '5,000'", "1234.567, '1,234.57'", "0.01234, 0.012", "-0.0, 0", "NaN, -"})
  void roundsAndGroupsForAReader(double value, String text) {
    assertThat(Numbers.readable(value)).isEqualTo(text);
  }

  @Test
  void refusesANumberPastTheLimitOfItsLength() {
    assertThatThrownBy(() -> Numbers.parse("1".repeat(3_000_000), false))
        .hasMessageContaining("limit of 1000 characters");
  }
}
