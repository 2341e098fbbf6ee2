package dev.gauntlet.api;

import java.util.List;

/**
 * An algorithm that solves the instances of one domain. Register it in {@code
 * META-INF/services/dev.gauntlet.api.Solver}.
 *
 * <p>A worker JVM makes one solver object and calls it from one thread, with the same options, for
 * many runs. It may keep tables from {@link #prepare} and reuse buffers, but nothing learnt in one
 * run may help the next. During a tuning, a worker makes a new solver object for each setting, so a
 * static field must not keep anything that depends on the options.
 *
 * @param <I> the instance type of its domain
 * @param <A> the answer type of its domain
 */
public interface Solver<I, A> {
  /** The name of the domain that it solves. */
  String domain();

  /** The name that {@code --solver} takes. */
  String name();

  /** One sentence that says what the solver does and what it guarantees. */
  String description();

  /** The kind of algorithm that it is, which reports group and colour it by. */
  default AlgorithmFamily family() {
    return AlgorithmFamily.OTHER;
  }

  /**
   * The version of its behaviour. Raise it when the same options give other answers or costs, so
   * that old and new runs are never mixed under one label.
   */
  default int version() {
    return 1;
  }

  /** The options of the solver, which the user gives as {@code NAME:KEY=VALUE}. */
  default List<Parameter<?>> parameters() {
    return List.of();
  }

  /**
   * Checks that the solver can handle an instance. It is called for each instance before the batch
   * starts.
   *
   * @throws InputException if the solver, with these options, does not suit the instance
   */
  default void check(I instance, Options options) {}

  /**
   * Builds tables that instances share. It is called before the first run, once for each distinct
   * {@linkplain Domain#standIn stand-in}, and timed as set-up.
   */
  default void prepare(I standIn, Options options) {}

  /** Solves one instance within the run's budget. */
  Outcome<A> solve(I instance, Run run);
}
