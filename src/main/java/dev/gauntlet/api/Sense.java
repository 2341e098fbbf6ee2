package dev.gauntlet.api;

/** The direction of optimisation: whether lower or higher scores are better. */
public enum Sense {
  /** Lower scores are better. */
  MIN,
  /** Higher scores are better. */
  MAX;

  private static final double ROUNDING = 1e-12;

  /** Whether {@code score} is at least as good as {@code reference}, apart from rounding errors. */
  public boolean reaches(double score, double reference) {
    boolean areWhole = score == Math.rint(score) && reference == Math.rint(reference);
    return shortfall(score, reference) <= (areWhole ? 0 : ROUNDING * Math.abs(reference));
  }

  /** Returns how much worse {@code score} is than {@code reference}; negative if it is better. */
  public double shortfall(double score, double reference) {
    return this == MIN ? score - reference : reference - score;
  }
}
