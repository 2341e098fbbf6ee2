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
}
