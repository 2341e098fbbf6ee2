package dev.gauntlet.report.plot;

import dev.gauntlet.analysis.Section;
import dev.gauntlet.report.chart.mark.Box;
import dev.gauntlet.report.variable.Sample;
import dev.gauntlet.report.variable.Statistic;
import java.util.Optional;

/**
 * A box for each solver in each category.
 *
 * @param x the name of the categories; empty for one row per solver
 * @param y the name of the measured variable
 */
public record BoxPlot(Optional<String> x, String y) implements Plot {
  @Override
  public PlotResult on(Section section) {
    Columns columns = new Columns(section, x, y);
    return columns.result(
        columns.measured().axis(),
        "A box spans the middle half of the trials, over all seeds, and has a line at the median. The whiskers reach at most 1.5 box lengths further."
            + Statistic.MEDIAN.explainFailures(columns.measured()),
        (slot, sample) -> {
          Sample.Estimate quartiles = sample.estimate(Statistic.MEDIAN);
          return new Box(
              slot.series(),
              slot.x(),
              slot.width(),
              quartiles.low(),
              quartiles.value(),
              quartiles.high(),
              sample.sortedValues().stream().filter(Double::isFinite).toList());
        });
  }
}
