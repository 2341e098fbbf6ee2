package dev.gauntlet.domain.qubo.solver;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * Bounds the floating-point error of the exact searches, so that they never prove a wrong optimum.
 */
final class RoundingError {
  /**
   * The error in the difference of two states, relative to the sum of the absolute weights. Each
   * value takes under 2,400 roundings of 2^-53, and the change from spins to bits makes sums up to
   * eight times larger.
   */
  private static final double MAX_RELATIVE_ERROR = 2 * 2400 * 0x1p-53 * 8;

  /**
   * Sums of multiples of 1 / 1024 are exact in a double while the weights add up to less than this.
   */
  private static final double MAX_EXACT_SUM = 0x1p39;

  private RoundingError() {}

  /**
   * Returns the distance within which doubles may put two states in the wrong order. It is 0 if
   * they cannot: either all sums are exact, or different values always differ by more than the
   * error.
   */
  static double bound(double[] weights) {
    double sum = 0;
    boolean areBinaryFractions = true;
    for (double weight : weights) {
      sum += Math.abs(weight);
      areBinaryFractions &= 1024 * weight == Math.rint(1024 * weight);
    }
    double error = MAX_RELATIVE_ERROR * sum;
    return (areBinaryFractions && sum < MAX_EXACT_SUM) || greatestCommonDivisor(weights) > error
        ? 0
        : error;
  }

  /**
   * Returns the weights as decimals. A fraction gets its shortest form, which is what a file holds.
   */
  static BigDecimal[] decimals(double[] weights) {
    return DoubleStream.of(weights)
        .mapToObj(
            weight ->
                weight == Math.rint(weight) ? new BigDecimal(weight) : BigDecimal.valueOf(weight))
        .toArray(BigDecimal[]::new);
  }

  private static double greatestCommonDivisor(double[] weights) {
    BigDecimal[] decimals = decimals(weights);
    int scale = Stream.of(decimals).mapToInt(BigDecimal::scale).max().orElse(0);
    BigInteger divisor =
        Stream.of(decimals)
            .map(decimal -> decimal.setScale(scale).unscaledValue())
            .reduce(BigInteger.ZERO, BigInteger::gcd);
    return new BigDecimal(divisor, scale).doubleValue();
  }
}
