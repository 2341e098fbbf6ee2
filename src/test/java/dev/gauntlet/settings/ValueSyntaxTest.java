package dev.gauntlet.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gauntlet.api.OptionValues;
import java.util.List;
import org.junit.jupiter.api.Test;

class ValueSyntaxTest {
  private static Assignment option(String values) {
    return new Assignment("x", values);
  }

  @Test
  void aRangeIsWholeOnlyIfBothEndsAreWrittenSo() {
    assertThat(ValueSyntax.parse(option("-3..2k")))
        .isEqualTo(new OptionValues.Range(-3, 2000, true, false));
    assertThat(ValueSyntax.parse(option("0..1.0")))
        .isEqualTo(new OptionValues.Range(0, 1, false, false));
    assertThat(ValueSyntax.parse(option("1E-4 .. .5:log")))
        .isEqualTo(new OptionValues.Range(0.0001, 0.5, false, true));
  }

  @Test
  void aSweepTakesListsAndWholeRanges() {
    assertThat(ValueSyntax.swept(option("../a | b"))).containsExactly("../a", "b");
    assertThat(ValueSyntax.swept(option("-1..2"))).containsExactly("-1", "0", "1", "2");
    assertThatThrownBy(() -> ValueSyntax.swept(option("0.1..0.2"))).hasMessageContaining("tune");
  }

  @Test
  void aMistypedRangeIsNotTakenAsOneValue() {
    for (String text :
        List.of("1..", "1..9:lg", "9..1", "0..9:log", "1..3|7", "1..1e999", "1..9,5")) {
      assertThatThrownBy(() -> ValueSyntax.parse(option(text))).hasMessageContaining("x=" + text);
    }
  }

  @Test
  void onlyACommaBeforeAKeySeparatesAssignments() {
    assertThat(option("1,2,y=3,z=4").splitAtKeys(List.of("x", "y")))
        .containsExactly(option("1,2"), new Assignment("y", "3,z=4"));
  }
}
