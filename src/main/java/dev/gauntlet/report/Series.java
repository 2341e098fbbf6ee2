package dev.gauntlet.report;

import java.util.List;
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
 */
record Series(String label, Mark mark, List<Point> points) {
  private static final int MOST_POINTS = 1500;

  /** How points are drawn. */
  enum Mark {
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
    GUIDE
  }

  /** A point. */
  record Point(double x, double y) {}

  /** Keeps the finite points, and of very many an even sample that includes both ends. */
  static Series of(String label, Mark mark, Stream<Point> points) {
    List<Point> all = points.filter(point -> Double.isFinite(point.x() + point.y())).toList();
    if (all.size() <= MOST_POINTS) {
      return new Series(label, mark, all);
    }
    return new Series(
        label,
        mark,
        LongStream.range(0, MOST_POINTS)
            .mapToObj(step -> all.get((int) (step * (all.size() - 1) / (MOST_POINTS - 1))))
            .toList());
  }

  /** Points on the line y = x, close enough to follow it when only one axis is logarithmic. */
  static Stream<Point> diagonal(double from, double to) {
    return IntStream.rangeClosed(0, 100)
        .mapToDouble(step -> from + (to - from) * Math.pow(step / 100.0, 3))
        .mapToObj(x -> new Point(x, x));
  }

  /**
   * Steps that rise by {@code rise} at each finite value, and then run on level up to {@code end}.
   */
  static Series cumulative(String label, DoubleStream values, double rise, double end) {
    double[] sorted = values.filter(Double::isFinite).sorted().toArray();
    if (sorted.length == 0) {
      return new Series(label, Mark.STEPS, List.of());
    }
    Stream<Point> steps =
        IntStream.rangeClosed(0, sorted.length)
            .mapToObj(count -> new Point(sorted[Math.max(0, count - 1)], count * rise));
    return of(
        label,
        Mark.STEPS,
        Stream.concat(
            steps,
            Stream.of(new Point(Math.max(end, sorted[sorted.length - 1]), sorted.length * rise))));
  }
}
