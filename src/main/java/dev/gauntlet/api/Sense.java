package dev.gauntlet.api;

/** Which way a score gets better. */
public enum Sense {
  /** Lower wins. */
  MIN,
  /** Higher wins. */
  MAX;

  /** How much worse {@code score} is than {@code reference}; negative if it is better. */
  public double shortfall(double score, double reference) {
    return this == MIN ? score - reference : reference - score;
  }
}
