package dev.gauntlet.api;

import static java.util.Objects.requireNonNull;

import java.util.Map;

/** The judge's decision on an answer. */
public sealed interface Verdict {
  /** Accepts an answer that breaks no constraint. */
  static Verdict valid(double score) {
    return new Valid(score, 0, Map.of());
  }

  /** Refuses an answer. */
  static Verdict invalid(String reason) {
    return new Invalid(reason);
  }

  /**
   * The answer is accepted. Answers rank by violations first, then by score.
   *
   * @param score the value of the answer
   * @param violations the number of lost games or broken constraints
   * @param metrics further numbers about the answer, by name
   */
  record Valid(double score, int violations, Map<String, Double> metrics) implements Verdict {
    /** Rejects null, so that the stack trace points to the faulty judge. */
    public Valid {
      metrics.keySet().forEach(name -> requireNonNull(metrics.get(requireNonNull(name)), name));
    }
  }

  /**
   * The answer is refused.
   *
   * @param reason where and how it goes wrong
   */
  record Invalid(String reason) implements Verdict {
    /** Rejects null, so that the stack trace points to the faulty judge. */
    public Invalid {
      requireNonNull(reason, "the reason is null");
    }
  }
}
