package dev.gauntlet.tune;

import dev.gauntlet.tune.search.Level;
import java.util.List;

/**
 * What a search has measured on one level of the ranking.
 *
 * @param title the name of the level
 * @param unit what the merits are
 * @param merits for each stage, the merit by candidate and step; higher is better
 */
record Measurements(String title, Unit unit, List<double[][]> merits) {
  /** What the merits are, and so how they are shown. */
  enum Unit {
    /** Percent of a reference score. */
    RELATIVE,
    /** Percent of the games, or of the instances. */
    SHARE,
    /** Minus the logarithm of a cost, as a multiple of the least cost on its instance. */
    LOG_COST,
    /** Minus the distance from the best value on its instance. */
    DISTANCE
  }

  Level level() {
    return new Level(unit == Unit.RELATIVE, merits);
  }

  String axisTitle() {
    return title
        + switch (unit) {
          case RELATIVE, SHARE -> " (%)";
          case LOG_COST -> " / least";
          case DISTANCE -> " behind the best";
        };
  }

  /**
   * The value to show for a mean merit, after a loss of the search's {@link Level} is taken from
   * it.
   */
  double shown(double merit, double loss) {
    return switch (unit) {
      case RELATIVE -> merit * Math.exp(-loss);
      case SHARE -> Math.max(0, Math.min(100, merit - loss));
      case LOG_COST -> Math.exp(loss - merit);
      case DISTANCE -> loss - merit;
    };
  }
}
