package dev.gauntlet.tune.search;

import dev.gauntlet.api.OptionValues;
import java.util.Collections;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Functions to minimise on the unit cube, with their known optima. */
enum TestFunction {
  /** Rosenbrock's narrow, curved valley. */
  VALLEY(TestFunction::valley, 0.75, 0.75),
  /** Ackley's function: a funnel with about a thousand local minima. */
  ACKLEY(TestFunction::ackley, 0.23, 0.71, 0.36),
  /**
   * A whole number, a logarithmic number, a real number, and a category that moves the second's
   * optimum.
   */
  MIXED(TestFunction::mixed, 17 / 39.0, 0.3, 0.8, 2),
  /** Hartmann's function, with a second minimum nearly as deep as the first. */
  HARTMANN(TestFunction::hartmann, 0.20169, 0.150011, 0.476874, 0.275332, 0.311652, 0.6573),
  /** A lopsided bowl. */
  BOWL(TestFunction::bowl, 0.23, 0.71, 0.36, 0.82, 0.15, 0.64, 0.42, 0.77),
  /** The function of Styblinski and Tang, with 16 local minima. */
  TANG(TestFunction::tang, 0.2096466, 0.2096466, 0.2096466, 0.2096466),
  /** A pointed cone whose axes are not those of the parameters. */
  RIDGE(TestFunction::ridge, 0.23, 0.71, 0.36, 0.82, 0.15),
  /** A slope whose lowest point is at the edge of a cliff, as before a time limit. */
  CLIFF(TestFunction::cliff, 0.75, 0.55, 0.3);

  private static final double[] CENTRE = {0.23, 0.71, 0.36, 0.82, 0.15, 0.64, 0.42, 0.77};
  private static final double[] HARTMANN_DEPTHS = {1, 1.2, 3, 3.2};
  private static final double[][] HARTMANN_WIDTHS = {
    {10, 3, 17, 3.5, 1.7, 8},
    {.05, 10, 17, .1, 8, 14},
    {3, 3.5, 1.7, 10, 17, 8},
    {17, 8, .05, 10, .1, 14}
  };
  private static final double[][] HARTMANN_CENTRES = {
    {.1312, .1696, .5569, .0124, .8283, .5886},
    {.2329, .4135, .8307, .3736, .1004, .9991},
    {.2348, .1451, .3522, .2883, .3047, .665},
    {.4047, .8828, .8732, .5743, .1091, .0381}
  };

  @SuppressWarnings("ImmutableEnumChecker") // The functions have no state.
  private final ToDoubleFunction<double[]> function;

  @SuppressWarnings("ImmutableEnumChecker") // The array is never changed.
  private final double[] optimum;

  TestFunction(ToDoubleFunction<double[]> function, double... optimum) {
    this.function = function;
    this.optimum = optimum;
  }

  SearchSpace space() {
    OptionValues unit = new OptionValues.Range(0, 1, false, false);
    List<OptionValues> values =
        this == MIXED
            ? List.of(
                new OptionValues.Range(1, 40, true, false),
                new OptionValues.Range(1e-4, 1, false, true),
                unit,
                new OptionValues.Choices(List.of("0", "1", "2", "3")))
            : Collections.nCopies(optimum.length, unit);
    return new SearchSpace(
        values.stream().map(each -> new Dimension("x", each)).toList(), any -> true);
  }

  double valueOf(Candidate candidate) {
    return function.applyAsDouble(pointOf(candidate));
  }

  /**
   * The Euclidean distance to the optimum, where each range has length 1 and a wrong category adds
   * 1.
   */
  double distanceOf(Candidate candidate) {
    double[] point = pointOf(candidate);
    return Math.sqrt(sum(point.length, axis -> Math.min(1, square(point[axis] - optimum[axis]))));
  }

  private double[] pointOf(Candidate candidate) {
    double[] point = candidate.values().stream().mapToDouble(Double::parseDouble).toArray();
    return this == MIXED
        ? new double[] {(point[0] - 1) / 39, Math.log10(point[1]) / 4 + 1, point[2], point[3]}
        : point;
  }

  private static double square(double value) {
    return value * value;
  }

  private static double sum(int count, IntToDoubleFunction term) {
    return IntStream.range(0, count).mapToDouble(term).sum();
  }

  private static double valley(double[] u) {
    double x = 4 * u[0] - 2;
    return (100 * square(4 * u[1] - 2 - x * x) + square(1 - x)) / 10;
  }

  private static double ackley(double[] u) {
    double radius = Math.sqrt(sum(3, i -> square(10 * (u[i] - CENTRE[i]))) / 3);
    double ripple = sum(3, i -> Math.cos(20 * Math.PI * (u[i] - CENTRE[i]))) / 3;
    return (20 + Math.E - 20 * Math.exp(-0.2 * radius) - Math.exp(ripple)) / 5;
  }

  private static double mixed(double[] u) {
    double[] floors = {0.5, 0.2, 0, 0.35};
    double[] centres = {0.5, 0.6, 0.3, 0.2};
    return floors[(int) u[3]]
        + 4 * square(u[0] - 17 / 39.0)
        + 6 * square(u[1] - centres[(int) u[3]])
        + 3 * square(u[2] - 0.8);
  }

  private static double hartmann(double[] u) {
    return -sum(
        4,
        i ->
            HARTMANN_DEPTHS[i]
                * Math.exp(
                    -sum(6, j -> HARTMANN_WIDTHS[i][j] * square(u[j] - HARTMANN_CENTRES[i][j]))));
  }

  private static double bowl(double[] u) {
    return sum(
        8, i -> (1 + i % 4) * (Math.expm1(2 * (u[i] - CENTRE[i])) - 2 * (u[i] - CENTRE[i])) / 2);
  }

  private static double tang(double[] u) {
    return DoubleStream.of(u)
            .map(each -> 10 * each - 5)
            .map(x -> square(x * x) - 16 * x * x + 5 * x)
            .sum()
        / 100;
  }

  private static double ridge(double[] u) {
    return Math.sqrt(sum(5, i -> square(sum(i + 1, j -> u[j] - CENTRE[j]))));
  }

  private static double cliff(double[] u) {
    return u[0] + u[1] > 1.3
        ? 2
        : 1.3 - u[0] - u[1] + 2 * square(u[0] - u[1] - 0.2) + 2 * square(u[2] - 0.3);
  }
}
