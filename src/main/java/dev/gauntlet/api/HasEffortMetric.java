package dev.gauntlet.api;

/**
 * A {@link Domain} with its own measure of effort. It replaces nodes and time in ordering solvers
 * whose scores tie.
 */
public interface HasEffortMetric {
  /** The name of the metric that measures effort. Lower is better. */
  String effortMetric();
}
