package dev.gauntlet.api;

/** An extra column, chart or warning that a domain adds to its reports. */
public sealed interface Display {
  /**
   * A column of the ranking: the mean of a metric, over the trials that have it.
   *
   * @param metric the metric's name
   * @param heading the column's heading
   */
  record Mean(String metric, String heading) implements Display {}

  /**
   * A bar chart of numbered metrics, such as {@code guesses_1} and {@code guesses_2}. Each bar is a
   * mean over the trials.
   *
   * @param prefix the part of the metrics' names before the number
   * @param title the title of the chart
   * @param x the title of the axis of the numbers
   * @param y the title of the axis of the metrics' values
   */
  record Histogram(String prefix, String title, String x, String y) implements Display {}

  /**
   * A scatter chart with a point for each answer. Each axis shows a metric, or one of {@code
   * score}, {@code nodes} and {@code wall_ms}.
   *
   * @param x the name of the value on the horizontal axis
   * @param xTitle the title of that axis, with its unit
   * @param y the name of the value on the vertical axis
   * @param yTitle the title of that axis, with its unit
   */
  record Scatter(String x, String xTitle, String y, String yTitle) implements Display {}

  /**
   * A line chart of numbered metrics, for the first instance.
   *
   * @param prefix the part of the metrics' names before the number
   * @param title the title of the chart
   * @param x the title of the axis of the numbers
   * @param y the title of the axis of the metrics' values
   */
  record Sequence(String prefix, String title, String x, String y) implements Display {}

  /**
   * A warning that is shown if any answer has a certain metric.
   *
   * @param metric the name of the metric
   * @param text the warning
   */
  record Caution(String metric, String text) implements Display {}

  /**
   * The reason why the domain has no solver of a family, for the comparison of the families.
   *
   * @param family the family
   * @param reason one sentence
   */
  record MissingFamily(AlgorithmFamily family, String reason) implements Display {}
}
