package dev.gauntlet.report.chart;

import dev.gauntlet.api.InputException;
import dev.gauntlet.report.chart.mark.Scale;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;

/**
 * The values that an axis covers: a finite range, and a strip for each value that has no place in
 * it.
 */
final class AxisRange {
  private static final double MIN_FACTOR_FOR_LOG = 30;
  private static final double MAX_MEAN_SHARE_FOR_LOG = 0.42;
  private static final double MARGIN = 0.04;

  private final Axis axis;
  private final boolean isLog;
  private final boolean isWhole;
  private final double min;
  private final double max;

  /** The values of the strips, in ascending order. */
  private final List<Double> strips = new ArrayList<>();

  /**
   * Finds the range of some values.
   *
   * @param headroom the share of the range to leave free above the largest value
   */
  AxisRange(Axis axis, double[] marked, double headroom) {
    this.axis = axis;
    double[] values =
        DoubleStream.concat(
                DoubleStream.of(marked), axis.included().stream().mapToDouble(value -> value))
            .toArray();
    DoubleSummaryStatistics finite =
        DoubleStream.of(values).filter(Double::isFinite).summaryStatistics();
    DoubleSummaryStatistics positive =
        DoubleStream.of(values)
            .filter(value -> value > 0 && Double.isFinite(value))
            .summaryStatistics();
    if (axis.spacing() == Axis.Spacing.LOG && finite.getMin() < 0) {
      throw new InputException(
          "'%s' has negative values, which a log axis cannot show".formatted(axis.title()));
    }
    boolean isWide =
        finite.getMin() >= 0 && positive.getMax() >= MIN_FACTOR_FOR_LOG * positive.getMin();
    isLog =
        !axis.hasCategories()
            && positive.getCount() > 0
            && switch (axis.spacing()) {
              case LINEAR -> false;
              case LOG -> true;
              case LOG_IF_WIDE -> isWide;
              case LOG_IF_SKEWED ->
                  isWide && finite.getAverage() < MAX_MEAN_SHARE_FOR_LOG * finite.getMax();
            };
    isWhole =
        (axis.included().size() > 1
                ? axis.included().stream().mapToDouble(value -> value)
                : DoubleStream.of(values))
            .allMatch(value -> value == Math.rint(value));
    for (double special : new double[] {Double.NEGATIVE_INFINITY, 0, Double.POSITIVE_INFINITY}) {
      if ((special != 0 || isLog) && DoubleStream.of(marked).anyMatch(value -> value == special)) {
        strips.add(special);
      }
    }

    if (axis.hasCategories()) {
      min = -0.5;
      max = axis.categories().size() - 0.5;
    } else if (isLog) {
      double factor =
          positive.getMax() > positive.getMin() ? positive.getMax() / positive.getMin() : 2;
      min = positive.getMin() / Math.pow(factor, MARGIN);
      max = positive.getMin() * Math.pow(factor, 1 + MARGIN + headroom);
    } else if (finite.getCount() == 0) {
      min = 0;
      max = 1;
    } else {
      double span = finite.getMax() - finite.getMin();
      double margin =
          span > 0 ? MARGIN * span : Math.max(isWhole ? 1.2 : 0, Math.abs(finite.getMax()) / 10);
      min = headroom > 0 && finite.getMin() == 0 ? 0 : finite.getMin() - margin;
      max = finite.getMax() + margin + headroom * span;
    }
  }

  Axis axis() {
    return axis;
  }

  /**
   * Whether its given ends, or else all its values, are whole numbers, so that its ticks should be
   * too.
   */
  boolean isWhole() {
    return isWhole;
  }

  List<Double> strips() {
    return strips;
  }

  String stripLabel(double value) {
    return value == 0 ? "0" : axis.infinityLabel().orElse(value > 0 ? "+∞" : "−∞");
  }

  /**
   * Lays the range between two positions, and keeps the given length at its ends for each strip.
   */
  Scale place(double from, double to, DoubleUnaryOperator stripLength) {
    double direction = Math.signum(to - from);
    double start = from;
    double end = to;
    Map<Double, Double> middles = new HashMap<>();
    for (double strip : strips) {
      double length = direction * stripLength.applyAsDouble(strip);
      if (strip > 0) {
        middles.put(strip, end - length / 2);
        end -= length;
      } else {
        middles.put(strip, start + length / 2);
        start += length;
      }
    }
    return new Scale(min, max, isLog, start, end, middles);
  }
}
