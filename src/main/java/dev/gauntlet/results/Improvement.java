package dev.gauntlet.results;

/**
 * A row of {@code traces.csv}: a moment when a solver said that it had a better answer.
 *
 * @param nanos wall time since the run began
 * @param nodes the nodes counted by then; NaN if the solver did not count them
 * @param score the score that the solver reported
 */
public record Improvement(long nanos, double nodes, double score) {}
