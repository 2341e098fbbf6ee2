package dev.gauntlet.stats;

import java.util.List;
import java.util.stream.IntStream;

/**
 * The result of a two-sided test.
 *
 * @param p the p-value
 * @param sign the sign of the observed difference: 1, 0 or -1
 */
public record TestResult(double p, int sign) {
  public Conclusion conclusion() {
    if (p >= Significance.LEVEL || sign == 0) {
      return Conclusion.UNDECIDED;
    }
    return sign > 0 ? Conclusion.BETTER : Conclusion.WORSE;
  }

  /** Applies Holm's correction to a family of tests. */
  public static List<TestResult> corrected(List<TestResult> tests) {
    double[] adjusted = Significance.holm(tests.stream().mapToDouble(TestResult::p).toArray());
    return IntStream.range(0, tests.size())
        .mapToObj(index -> new TestResult(adjusted[index], tests.get(index).sign))
        .toList();
  }
}
