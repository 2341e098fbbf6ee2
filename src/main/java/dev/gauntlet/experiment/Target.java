package dev.gauntlet.experiment;

import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Sense;
import dev.gauntlet.text.Numbers;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The scores that a run is timed to. A run stops at the hardest of them.
 *
 * @param levels the scores, in a standard order that does not depend on the instance
 */
public record Target(List<Level> levels) {
  /** The word for the best-known score of each instance. */
  public static final String BEST_KNOWN = "best-known";

  private static final int MAX_LEVELS = 100;
  private static final Pattern FROM_BEST_KNOWN =
      Pattern.compile("(?i)" + BEST_KNOWN + "(?:\\s*[-+]\\s*(\\.?\\d[^%]*?)\\s*(%)?)?");

  /** What the number of a level means. */
  public enum Kind {
    /** One score for all instances. */
    SCORE,
    /** How much worse than the best-known score an answer may be. */
    GAP,
    /** That gap, in percent of the size of the best-known score. */
    GAP_PERCENT
  }

  /** One score of a target. */
  public record Level(Kind kind, double value) {
    private static Level parse(String text) {
      Matcher parts = FROM_BEST_KNOWN.matcher(text);
      try {
        if (!parts.matches()) {
          return new Level(Kind.SCORE, Numbers.parse(text, false));
        }
        double gap = parts.group(1) == null ? 0 : Numbers.parse(parts.group(1), false);
        return new Level(gap == 0 || parts.group(2) == null ? Kind.GAP : Kind.GAP_PERCENT, gap);
      } catch (InputException e) {
        throw new InputException(
            "expected a number, best-known, best-known+1% or a results folder: " + e.getMessage());
      }
    }

    /** Gaps are added as decimals, so that 1% above 100 is exactly 101. */
    private double score(double bestKnown, Sense sense) {
      if (kind == Kind.SCORE) {
        return value;
      }
      if (value == 0 || !Double.isFinite(bestKnown)) {
        return bestKnown;
      }
      BigDecimal best = BigDecimal.valueOf(bestKnown);
      BigDecimal unit = kind == Kind.GAP ? BigDecimal.ONE : best.abs().movePointLeft(2);
      BigDecimal gap = unit.multiply(BigDecimal.valueOf(value));
      return (sense == Sense.MIN ? best.add(gap) : best.subtract(gap)).doubleValue();
    }

    @Override
    public String toString() {
      return switch (kind) {
        case SCORE -> Numbers.exact(value);
        case GAP -> value == 0 ? BEST_KNOWN : BEST_KNOWN + "+" + Numbers.exact(value);
        case GAP_PERCENT -> BEST_KNOWN + "+" + Numbers.exact(value) + "%";
      };
    }
  }

  /**
   * Reads levels such as {@code 42} or {@code best-known+1%}, separated by {@code |}. A gap always
   * leads to a worse score, whichever sign it is written with.
   */
  public static Target parse(String text) {
    String[] levels = text.split("\\|", -1);
    if (levels.length > MAX_LEVELS) {
      throw new InputException("there can be at most " + MAX_LEVELS + " targets");
    }
    return new Target(
        Stream.of(levels)
            .map(level -> Level.parse(level.strip()))
            .distinct()
            .sorted(Comparator.comparing(Level::kind).thenComparingDouble(Level::value))
            .toList());
  }

  /** The score of each level on an instance, the easiest first. */
  public double[] scores(double bestKnown, Sense sense) {
    int sign = sense == Sense.MIN ? -1 : 1;
    return levels.stream()
        .mapToDouble(level -> sign * level.score(bestKnown, sense))
        .sorted()
        .map(gain -> sign * gain)
        .toArray();
  }

  /** The score at which a run on an instance stops. */
  public double score(double bestKnown, Sense sense) {
    return scores(bestKnown, sense)[levels.size() - 1];
  }

  public boolean needsBestKnown() {
    return levels.stream().anyMatch(level -> level.kind != Kind.SCORE);
  }

  @Override
  public String toString() {
    return levels.stream().map(Level::toString).collect(Collectors.joining("|"));
  }
}
