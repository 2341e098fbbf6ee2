package dev.gauntlet.analysis;

/**
 * What a trial has achieved, judged from its rows and its domain and without regard to other
 * solvers.
 */
public enum Grade {
  /** The trial has a valid answer that is right and that reaches the target, if there is one. */
  ANSWERED,
  /** The trial claims that there is no answer, and the domain confirms that. */
  CONFIRMED_UNSOLVABLE,
  /** The trial claims that there is no answer, but the domain proves that there is one. */
  REFUTED_UNSOLVABLE,
  /**
   * The trial has a valid answer that does not solve the instance, such as a move that loses a won
   * game.
   */
  WRONG_ANSWER,
  /** The trial has a valid answer that does not reach the target. */
  MISSED_TARGET,
  /** The trial has no valid answer. The trial may have made a claim that cannot be checked. */
  NO_ANSWER
}
