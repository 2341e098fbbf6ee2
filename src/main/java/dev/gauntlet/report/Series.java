package dev.gauntlet.report;

import java.util.List;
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
    LINE,
    DOTS,
    BARS,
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
}
