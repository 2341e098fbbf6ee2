package dev.gauntlet.stats;

import java.util.List;
import java.util.stream.IntStream;

/**
 * What a two-sided test has found.
 *
 * @param p the p-value
 * @param direction 1 if the data leans to the positive side, -1 if to the other, 0 if to neither
 */
public record TestResult(double p, int direction) {
  /** The direction if it is significant, and else 0. */
  public int verdict() {
    return p < Significance.LEVEL ? direction : 0;
  }

  /** The same findings, with Holm's correction over them. */
  public static List<TestResult> corrected(List<TestResult> tests) {
    double[] adjusted = Significance.holm(tests.stream().mapToDouble(TestResult::p).toArray());
    return IntStream.range(0, tests.size())
        .mapToObj(index -> new TestResult(adjusted[index], tests.get(index).direction))
        .toList();
  }
}
