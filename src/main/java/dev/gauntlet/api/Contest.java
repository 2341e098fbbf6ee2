package dev.gauntlet.api;

import java.util.BitSet;
import java.util.List;

/**
 * The contest rules of a whole problem set, such as budgets that all answers share. The methods
 * take one entry for each instance, in order: an answer that the judge has accepted, or the empty
 * string for no answer.
 */
public interface Contest {
  /** Scores the answers as one submission. */
  Standing score(List<String> answers);

  /** Returns the indices of the answers that make the best submission within the rules. */
  BitSet choose(List<String> answers);

  /**
   * The result of a submission.
   *
   * @param points the points that it earns
   * @param withinRules whether it keeps the rules
   * @param quotas its use of each shared budget
   */
  record Standing(double points, boolean withinRules, List<Quota> quotas) {}

  /**
   * The use of one shared budget.
   *
   * @param name what is counted
   * @param used how much the submission uses
   * @param limit how much it may use
   */
  record Quota(String name, long used, long limit) {}
}
