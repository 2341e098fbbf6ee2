package dev.gauntlet.tune;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.settings.Assignment;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DimensionTest {
  @ParameterizedTest
  @CsvSource({"0.9991, 0.9999", "0.1234, 0.98765", "-5.5, 1000.5"})
  void valuesStayWithinARangeAndDiffer(double low, double high) {
    Dimension range = Dimension.of(new Assignment("x", low + ".." + high));
    List<Double> values =
        IntStream.range(0, 20)
            .mapToObj(step -> Double.valueOf(range.at(step / 19.0001).value()))
            .toList();
    assertThat(values).doesNotHaveDuplicates().allMatch(value -> value >= low && value <= high);
  }
}
