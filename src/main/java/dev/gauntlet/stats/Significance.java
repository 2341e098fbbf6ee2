package dev.gauntlet.stats;

import static java.util.Comparator.comparingDouble;

import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.statistics.distribution.BinomialDistribution;
import org.apache.commons.statistics.inference.MannWhitneyUTest;

/** Two-sided tests, and the correction for multiple tests. */
public final class Significance {
  /** The significance level of every verdict. */
  public static final double LEVEL = 0.05;

  private Significance() {}

  /**
   * McNemar's exact test. The arguments are the number of pairs in which only the first solver
   * succeeds, and the number in which only the second succeeds.
   */
  public static double mcNemar(int onlyOne, int onlyOther) {
    return onlyOne + onlyOther == 0
        ? 1
        : Math.min(
            1,
            2
                * BinomialDistribution.of(onlyOne + onlyOther, 0.5)
                    .cumulativeProbability(Math.min(onlyOne, onlyOther)));
  }

  /**
   * The Mann-Whitney test of two independent samples. The sign of the result is 1 if the first
   * sample tends to have the larger values.
   */
  public static TestResult mannWhitney(double[] one, double[] other) {
    if (DoubleStream.concat(DoubleStream.of(one), DoubleStream.of(other)).distinct().count() < 2) {
      return new TestResult(1, 0);
    }
    MannWhitneyUTest.Result result = MannWhitneyUTest.withDefaults().test(one, other);
    return new TestResult(
        Math.min(1, result.getPValue()),
        (int) Math.signum(2 * result.getStatistic() - (double) one.length * other.length));
  }

  /** Holm's adjusted p-values, in the order given. */
  public static double[] holm(double... values) {
    List<Integer> order =
        IntStream.range(0, values.length)
            .boxed()
            .sorted(comparingDouble(index -> values[index]))
            .toList();
    double[] adjusted = new double[values.length];
    double highest = 0;
    for (int place = 0; place < values.length; place++) {
      highest = Math.max(highest, Math.min(1, (values.length - place) * values[order.get(place)]));
      adjusted[order.get(place)] = highest;
    }
    return adjusted;
  }
}
