package dev.gauntlet.api;

/**
 * A {@link Domain} in which a valid answer can still be wrong, such as a legal move that throws
 * away a won game. Only right answers count as solved.
 *
 * @param <I> the instance type
 */
public interface HasRightAnswers<I> {
  /** Whether a valid answer to which the judge gave this score solves the instance. */
  boolean isRight(I instance, double score);
}
