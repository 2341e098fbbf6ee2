package dev.gauntlet.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gauntlet.api.InputException;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QuantityTest {
  @ParameterizedTest
  @CsvSource({
    "TIME, 50ms, 50000000", "TIME, 1.5 S, 1500000000", "TIME, 2min, 120000000000",
        "TIME, .5µs, 500",
    "TIME, 1e-3s, 1000000", "COUNT, 5M, 5000000", "COUNT, 2.5k, 2500", "COUNT, 1_000, 1000",
    "COUNT, 1E+6, 1000000", "MEMORY, 2g, 2147483648", "MEMORY, 512MiB, 536870912"
  })
  void readsAnAmountWithItsUnit(Quantity quantity, String text, long amount) {
    assertThat(quantity.parse(text)).isEqualTo(amount);
  }

  @ParameterizedTest
  @CsvSource({
    "TIME, 10, expected a time", "TIME, -1s, expected a time", "TIME, 0s, too small",
    "TIME, 1e30h, too large", "COUNT, 2.5, expected a count", "COUNT, 5.000, expected a count",
    "COUNT, '5,000', expected a count", "MEMORY, 512, expected a size"
  })
  void refusesWhatIsAmbiguousOrOutOfRange(Quantity quantity, String text, String cause) {
    assertThatThrownBy(() -> quantity.parse(text))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll(cause, text);
  }

  @Property(seed = "1", tries = 200)
  void anAmountWrittenExactlyReadsBackTheSame(
      @ForAll Quantity quantity, @ForAll @LongRange(min = 1, max = 1L << 36) long amount) {
    assertThat(quantity.parse(quantity.exact(amount))).isEqualTo(amount);
  }

  @Test
  void writesInTheLargestUnitThatFits() {
    assertThat(Quantity.TIME.format(1_234_567_890)).isEqualTo("1.23s");
    assertThat(Quantity.TIME.exact(1_500_000_000)).isEqualTo("1500ms");
  }
}
