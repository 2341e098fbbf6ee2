package dev.gauntlet.report.plot;

import dev.gauntlet.api.InputException;
import dev.gauntlet.report.chart.Axis;
import java.util.Optional;

/**
 * What the user has chosen for one axis.
 *
 * @param label its title; empty for the default
 * @param isLog whether it is logarithmic; empty to let the values decide
 */
public record AxisChoice(Optional<String> label, Optional<Boolean> isLog) {
  public static final AxisChoice DEFAULT = new AxisChoice(Optional.empty(), Optional.empty());

  public static AxisChoice labelled(String label) {
    return new AxisChoice(Optional.of(label), Optional.empty());
  }

  Axis applyTo(Axis axis) {
    if (axis.hasCategories() && isLog.orElse(false)) {
      throw new InputException(
          "the axis of %s has categories, so it cannot be logarithmic"
              .formatted(axis.title().isEmpty() ? "the solvers" : "'" + axis.title() + "'"));
    }
    return axis.titled(label.orElse(axis.title()))
        .spaced(
            isLog.map(log -> log ? Axis.Spacing.LOG : Axis.Spacing.LINEAR).orElse(axis.spacing()));
  }
}
