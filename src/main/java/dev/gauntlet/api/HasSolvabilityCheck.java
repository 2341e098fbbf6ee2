package dev.gauntlet.api;

/**
 * A {@link Domain} that can check a solver's claim that an instance has no answer. Such a claim
 * counts as solved only if the domain confirms it, here or in {@link SearchDomain#whyUnsolvable}.
 *
 * @param <I> the instance type
 */
public interface HasSolvabilityCheck<I> {
  /** Whether an instance has an answer. */
  enum Solvability {
    /** The instance is proved to have an answer. */
    SOLVABLE,
    /** The instance is proved to have no answer. */
    UNSOLVABLE,
    /** The domain cannot tell. */
    UNKNOWN
  }

  /** Decides whether the instance has an answer, with code that no solver's search shares. */
  Solvability solvability(I instance);
}
