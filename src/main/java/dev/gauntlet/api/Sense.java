package dev.gauntlet.api;

/** Which way a score gets better. */
public enum Sense {
  /** Lower wins. */
  MIN,
  /** Higher wins. */
  MAX;

  private static final double ROUNDING = 1e-12;

  /** Whether {@code score} is as good as {@code reference}, rounding errors aside. */
  public boolean reaches(double score, double reference) {
    boolean areWhole = score == Math.rint(score) && reference == Math.rint(reference);
    return shortfall(score, reference) <= (areWhole ? 0 : ROUNDING * Math.abs(reference));
  }

  /** How much worse {@code score} is than {@code reference}; negative if it is better. */
  public double shortfall(double score, double reference) {
    return this == MIN ? score - reference : reference - score;
  }
}
