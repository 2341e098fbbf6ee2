package dev.gauntlet.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ParameterTest {
  private static final Parameter<Integer> WIDTH = Parameter.integer("width", 1, 9, "");
  private static final Parameter<Double> WEIGHT = Parameter.decimal("weight", 0.5, 2.5, "");
  private static final Parameter<String> SIDE =
      Parameter.choice("side", List.of("left", "right"), "");

  @Test
  void readsValuesUpToBothEndsWhateverTheirSpacesAndCase() {
    assertThat(List.of(WIDTH.parse(" 1"), WIDTH.parse("9 "))).containsExactly(1, 9);
    assertThat(List.of(WEIGHT.parse(".5"), WEIGHT.parse("25e-1"))).containsExactly(0.5, 2.5);
    assertThat(SIDE.parse("LEFT")).isEqualTo("left");
  }

  @ParameterizedTest
  @CsvSource({
    "width,  10,  from 1 to 9",
    "width,  0,   from 1 to 9",
    "width,  1.5, a whole number from 1 to 9",
    "weight, 2.6, from 0.5 to 2.5",
    "weight, NaN, a number from 0.5 to 2.5",
    "weight, 1d,  a number from 0.5 to 2.5",
    "side,   up,  'one of left, right'"
  })
  void refusesAValueWithWhatIsAllowed(String name, String text, String allowed) {
    Parameter<?> parameter = Map.of("width", WIDTH, "weight", WEIGHT, "side", SIDE).get(name);
    assertThatThrownBy(() -> parameter.parse(text))
        .isInstanceOf(InputException.class)
        .hasMessage("%s must be %s, not '%s'", name, allowed, text);
  }

  @Test
  void aGivenValueWinsOverTheDefault() {
    assertThat(Options.DEFAULTS.get(WIDTH.withDefault(3))).isEqualTo(3);
    assertThat(new Options(Map.of("width", "4")).get(WIDTH.withDefault(3))).isEqualTo(4);
  }

  @Test
  void withoutADefaultAValueMustBeGiven() {
    assertThat(Options.DEFAULTS.find(WIDTH)).isEmpty();
    assertThatThrownBy(() -> Options.DEFAULTS.get(WIDTH))
        .hasMessage("the option width needs a value");
  }

  @Test
  void aDefaultMustLieInTheRange() {
    assertThatThrownBy(() -> WIDTH.withDefault(10)).hasMessageContaining("from 1 to 9");
  }

  @Test
  void aWholeNumberMayCountThousandsOrMillions() {
    Parameter<Integer> size = Parameter.integer("size", 1, 5_000_000, "");
    assertThat(size.parse("12k")).isEqualTo(12_000);
    assertThat(size.parse("3M")).isEqualTo(3_000_000);
  }
}
