package dev.gauntlet.api;

/**
 * An instance as a file lists it.
 *
 * @param name what the results call it; if empty, its place in the set
 * @param instance what a solver is given
 * @param bestKnown the reference score that the file gives, or NaN; no solver sees it
 * @param <I> the instance type
 */
public record Problem<I>(String name, I instance, double bestKnown) {
  /** An instance with no reference score. */
  public Problem(String name, I instance) {
    this(name, instance, Double.NaN);
  }
}
