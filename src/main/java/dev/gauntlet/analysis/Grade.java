package dev.gauntlet.analysis;

/**
 * What a trial has achieved, judged from its rows and its domain and without regard to its rivals.
 */
public enum Grade {
  /** It has a valid answer that is right and that reaches the target, if there is one. */
  ANSWERED,
  /** It claims that there is no answer, and the domain confirms that. */
  CONFIRMED_UNSOLVABLE,
  /** It claims that there is no answer, but the domain proves that there is one. */
  REFUTED_UNSOLVABLE,
  /**
   * It has a valid answer that does not solve the instance, such as a move that loses a won game.
   */
  WRONG_ANSWER,
  /** It has a valid answer that does not reach the target. */
  MISSED_TARGET,
  /** It has no valid answer. It may have a claim that nobody can check. */
  NO_ANSWER
}
