package dev.gauntlet.stats;

import java.util.Locale;

/** What a statistical test says about one solver compared with another. */
public enum Conclusion {
  BETTER,
  WORSE,
  UNDECIDED;

  /** The conclusion as tables and CSV files show it. */
  @Override
  public String toString() {
    return this == UNDECIDED ? "cannot tell yet" : name().toLowerCase(Locale.ROOT);
  }
}
