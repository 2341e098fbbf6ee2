package dev.gauntlet.report.chart;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * The points of one solver in a figure, or of a line to compare them with.
 *
 * @param label the solver's label, or what the guide stands for
 * @param mark how the points are drawn
 * @param points the points, all finite
 * @param isSampled whether they are only a sample
 */
public record Series(String label, Mark mark, List<Point> points, boolean isSampled) {
  public static final int MOST_POINTS = 1500;

  /** How points are drawn. */
  public enum Mark {
    STEPS,
    /** A line with a marker at each point. */
    LINE,
    /** A line alone. */
    CURVE,
    DOTS,
    BARS,
    /** A row of cells, coloured from 0 to 100. */
    HEAT,
    /** A line for the interval round a solver's mark. */
    RANGE,
    /** The outline of a pale area round the solver's line. */
    BAND,
    /** A thin grey line that belongs to no solver. */
    GUIDE,
    /** The same, dashed. */
    BORDER;

    boolean isGuide() {
      return this == GUIDE || this == BORDER;
    }
  }

  /** A point. */
  public record Point(double x, double y) {}

  /** Keeps the finite points, and of very many an even sample that includes both ends. */
  public static Series of(String label, Mark mark, Stream<Point> points) {
    List<Point> all = points.filter(point -> Double.isFinite(point.x() + point.y())).toList();
    return sampled(label, mark, all.size(), all::get);
  }

  private static Series sampled(String label, Mark mark, int count, IntFunction<Point> point) {
    int kept = Math.min(count, MOST_POINTS);
    return new Series(
        label,
        mark,
        LongStream.range(0, kept)
            .mapToObj(step -> point.apply((int) (step * (count - 1) / Math.max(1, kept - 1))))
            .toList(),
        kept < count);
  }

  /** Points on the line y = x, close enough to follow it when only one axis is logarithmic. */
  public static Stream<Point> diagonal(double from, double to) {
    return IntStream.rangeClosed(0, 100)
        .mapToDouble(step -> from + (to - from) * Math.pow(step / 100.0, 3))
        .mapToObj(x -> new Point(x, x));
  }

  /** Steps that rise by {@code rise} at each finite value. */
  public static Series cumulative(String label, DoubleStream values, double rise) {
    double[] sorted = values.filter(Double::isFinite).sorted().toArray();
    return sampled(
        label,
        Mark.STEPS,
        sorted.length == 0 ? 0 : sorted.length + 1,
        count -> new Point(sorted[Math.max(0, count - 1)], count * rise));
  }

  /**
   * The same steps, each running on level to where the longest ends, or at least to {@code end}.
   */
  public static List<Series> levelled(List<Series> steps, double end) {
    double last =
        steps.stream()
            .flatMap(each -> each.points.stream())
            .mapToDouble(Point::x)
            .reduce(end, Math::max);
    return steps.stream().map(each -> each.reaching(last)).toList();
  }

  private Series reaching(double x) {
    List<Point> longer = new ArrayList<>(points);
    if (!points.isEmpty()) {
      longer.add(new Point(x, points.get(points.size() - 1).y));
    }
    return new Series(label, mark, longer, isSampled);
  }
}
