package dev.gauntlet.api;

import java.util.OptionalDouble;
import java.util.random.RandomGenerator;

/**
 * What a solver is told about one run, and where the solver reports its progress during the run.
 */
public interface Run {
  /** The name of the metric that counts the states whose successors were generated. */
  String EXPANSIONS = "expansions";

  /**
   * The name of the metric for the largest number of states held at once. Reports show this metric
   * in a chart.
   */
  String STORED_STATES = "stored_states";

  /**
   * Makes a run for testing a solver, as in {@code solver.solve(instance, Run.of(Options.DEFAULTS,
   * new Budget(Budget.UNLIMITED, 1000), 1))}. The run has the random numbers that Gauntlet uses for
   * this seed, and records what the solver reports.
   */
  static RecordingRun of(Options options, Budget budget, int seed) {
    return new RecordingRun(options, budget, seed);
  }

  /** The solver's options. */
  Options options();

  /** The time and nodes that the run may use. */
  Budget budget();

  /** The run's random numbers, which depend on its seed and round alone. */
  RandomGenerator random();

  /**
   * The best score of this solver's earlier rounds on this instance, under {@code --total-time}.
   * Only a better answer is useful.
   */
  OptionalDouble bestSoFar();

  /**
   * Whether the solver's last run was its previous move in this same game of a match. Only then may
   * the solver keep what it has learnt, such as its search tree.
   */
  default boolean continuesGame() {
    return false;
  }

  /**
   * Notes that the solver now holds an answer with this score. The score is added to the run's
   * trace. If the score reaches the user's target, the budget is stopped.
   */
  void improved(double score);

  /** Records a metric: a further number about the run. A later value replaces an earlier one. */
  void metric(String name, double value);
}
