package dev.gauntlet.api;

/**
 * An instance as a file lists it.
 *
 * @param name what the results call it; if empty, its instance number
 * @param instance what a solver is given
 * @param bestKnown the best-known score that the file gives, or NaN; no solver sees it
 * @param <I> the instance type
 */
public record Problem<I>(String name, I instance, double bestKnown) {
  /** An instance with no best-known score. */
  public Problem(String name, I instance) {
    this(name, instance, Double.NaN);
  }
}
