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
}
