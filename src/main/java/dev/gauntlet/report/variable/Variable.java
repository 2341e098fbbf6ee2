package dev.gauntlet.report.variable;

import dev.gauntlet.analysis.References;
import dev.gauntlet.analysis.SolverResults;
import dev.gauntlet.analysis.Trial;
import dev.gauntlet.analysis.select.TrialField;
import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Sense;
import dev.gauntlet.report.chart.Axis;
import java.util.Set;

/**
 * A named value of trials, as a chart shows it.
 *
 * @param field its measured values
 * @param words what titles and sentences call it
 * @param unit its unit; may be empty
 * @param kind what sort of quantity it is
 * @param sense which way it gets better
 * @param references tells which trials have failed
 */
public record Variable(
    TrialField field, String words, String unit, Kind kind, Sense sense, References references) {
  /** What sort of quantity a variable is. */
  public enum Kind {
    /** It was fixed before the run, as a feature or an option is. */
    GIVEN,
    /** It is measured, and a failure has no fair value for it. */
    MEASURED,
    /** It is measured, and a failure has a fair value for it, as for the violations. */
    MEASURED_FOR_FAILURES,
    /** It runs from 0 to 100, and a failure has 0. */
    PERCENT,
    /** It is 0 or 1 for every trial, and is shown in percent. */
    SHARE
  }

  public String name() {
    return field.name();
  }

  /** The title of its axis. */
  public String title() {
    return unit.isEmpty() ? words : words + " (" + unit + ")";
  }

  public boolean isPercent() {
    return kind == Kind.PERCENT || kind == Kind.SHARE;
  }

  /** The infinity that is worse than any value. */
  public double worst() {
    return sense == Sense.MIN ? Double.POSITIVE_INFINITY : Double.NEGATIVE_INFINITY;
  }

  /**
   * The value of a trial, or NaN. A failure with no fair value is {@link #worst}, so that failing
   * never makes a solver look better.
   */
  public double value(SolverResults solver, Trial trial) {
    if (kind == Kind.MEASURED && references.isFailure(trial)) {
      return worst();
    }
    return (kind == Kind.SHARE ? 100 : 1) * field.number(solver, trial);
  }

  public Axis axis() {
    if (isPercent()) {
      return Axis.of(title(), Axis.Spacing.LINEAR);
    }
    // A reference score is spaced like the scores that it is compared with.
    boolean isSetting = kind == Kind.GIVEN && !Set.of("best_known", "reference").contains(name());
    return Axis.of(title(), isSetting ? Axis.Spacing.LOG_IF_SKEWED : Axis.Spacing.LOG_IF_WIDE);
  }

  /** Returns this variable, or refuses it if it is text. */
  public Variable requireNumbers() {
    if (!field.isNumeric()) {
      throw new InputException(
          "'%s' is text, and this kind of chart needs a number there".formatted(name()));
    }
    return this;
  }
}
