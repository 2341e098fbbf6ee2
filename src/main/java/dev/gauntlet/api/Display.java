package dev.gauntlet.api;

/** What a domain wants reports to show, beyond what they show for every domain. */
public sealed interface Display {
  /**
   * A column of the ranking: the mean of a metric, over the trials that have it.
   *
   * @param metric the metric's name
   * @param heading the column's heading
   */
  record Mean(String metric, String heading) implements Display {}

  /**
   * A bar chart of the metrics whose names are a prefix and a whole number, as means over the
   * trials.
   *
   * @param prefix what the names begin with
   * @param title the chart's title
   * @param x what the numbers are
   * @param y what the metrics count
   */
  record Histogram(String prefix, String title, String x, String y) implements Display {}

  /**
   * A mark for each answer. A figure is a metric, or one of {@code score}, {@code nodes} and {@code
   * wall_ms}.
   *
   * @param x the figure on the horizontal axis
   * @param xTitle what it is, with its unit
   * @param y the figure on the vertical axis
   * @param yTitle what it is, with its unit
   */
  record Scatter(String x, String xTitle, String y, String yTitle) implements Display {}

  /**
   * A line through the metrics whose names are a prefix and a whole number, for the first instance.
   *
   * @param prefix what the names begin with
   * @param title the chart's title
   * @param x what the numbers are
   * @param y what the metrics count
   */
  record Sequence(String prefix, String title, String x, String y) implements Display {}

  /**
   * A warning, if any answer has a metric.
   *
   * @param metric the metric's name
   * @param text what the reader must know
   */
  record Caution(String metric, String text) implements Display {}
}
