package dev.gauntlet.experiment;

import dev.gauntlet.api.InputException;
import dev.gauntlet.text.Numbers;

/** The score at which a run stops. */
public sealed interface Target {
  /** The word for the best-known score of each instance. */
  String BEST_KNOWN = "best-known";

  /** Reads a number, or {@code best-known}. */
  static Target parse(String text) {
    if (text.equalsIgnoreCase(BestKnownScore.WORD)) {
      return new BestKnownScore();
    }
    try {
      return new FixedScore(Numbers.parse(text, false));
    } catch (InputException e) {
      throw new InputException(
          "expected a number or " + BestKnownScore.WORD + ": " + e.getMessage());
    }
  }

  /** The target on an instance that has this best-known score. */
  double score(double bestKnown);

  default boolean needsBestKnown() {
    return this instanceof BestKnownScore;
  }

  /** One score for all instances. */
  record FixedScore(double value) implements Target {
    @Override
    public double score(double bestKnown) {
      return value;
    }

    @Override
    public String toString() {
      return Numbers.exact(value);
    }
  }

  /** The best-known score of each instance. */
  record BestKnownScore() implements Target {
    private static final String WORD = "best-known";

    @Override
    public double score(double bestKnown) {
      return bestKnown;
    }

    @Override
    public String toString() {
      return WORD;
    }
  }
}
