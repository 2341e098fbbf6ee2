package dev.gauntlet.report.plot;

import dev.gauntlet.analysis.Section;
import dev.gauntlet.report.chart.Axis;
import dev.gauntlet.report.chart.mark.Bar;
import dev.gauntlet.report.variable.Sample;
import dev.gauntlet.report.variable.Statistic;
import dev.gauntlet.report.variable.Variable;
import dev.gauntlet.text.Names;
import java.util.Optional;

/**
 * A bar for each solver in each category.
 *
 * @param x the name of the categories; empty for one row per solver
 * @param y the name of the measured variable
 * @param statistic how the trials of a bar become its length; empty for the default
 */
public record BarPlot(Optional<String> x, String y, Optional<Statistic> statistic) implements Plot {
  @Override
  public PlotResult on(Section section) {
    Columns columns = new Columns(section, x, y);
    Variable measured = columns.measured();
    Statistic chosen = statistic.orElse(Statistic.defaultFor(measured));
    Axis axis = Axis.of(chosen.title(measured), Axis.Spacing.LINEAR);
    return columns.result(
        measured.isPercent() ? axis.including(0.0, 100.0) : axis.including(0.0),
        "A bar is the %s of its trials.".formatted(Names.typed(chosen))
            + chosen.explain("black line", measured),
        (slot, sample) -> {
          Sample.Estimate estimate = sample.estimate(chosen);
          return new Bar(
              slot.series(),
              slot.x(),
              slot.width(),
              estimate.value(),
              estimate.low(),
              estimate.high());
        });
  }
}
