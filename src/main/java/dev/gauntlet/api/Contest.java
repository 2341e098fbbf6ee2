package dev.gauntlet.api;

import java.util.BitSet;
import java.util.List;

/**
 * Rules for a whole set, such as budgets that all answers share. Its methods take one entry for
 * each instance, in order: an answer that the judge has accepted, or the empty string for none.
 */
public interface Contest {
  /** Scores the answers as one submission. */
  Standing score(List<String> answers);

  /** Chooses, by index, the answers that make the best submission within the rules. */
  BitSet choose(List<String> answers);

  /**
   * The result of a submission.
   *
   * @param points what it earns
   * @param withinRules whether it keeps the rules
   * @param quotas how much it uses of each shared budget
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
