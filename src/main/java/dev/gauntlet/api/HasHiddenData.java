package dev.gauntlet.api;

/**
 * A {@link Domain} whose instances hold data that only the judge may see, such as the right answer.
 *
 * @param <I> the instance type
 */
public interface HasHiddenData<I> {
  /** The instance without its hidden data. Solvers and programs get only this. */
  I forSolver(I instance);
}
