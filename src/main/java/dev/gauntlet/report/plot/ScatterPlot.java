package dev.gauntlet.report.plot;

import dev.gauntlet.analysis.Section;
import dev.gauntlet.analysis.SolverResults;
import dev.gauntlet.analysis.Trial;
import dev.gauntlet.report.chart.Axis;
import dev.gauntlet.report.chart.Panel;
import dev.gauntlet.report.chart.mark.Diagonal;
import dev.gauntlet.report.chart.mark.Dots;
import dev.gauntlet.report.chart.mark.Mark;
import dev.gauntlet.report.chart.mark.Point;
import dev.gauntlet.report.variable.Groups;
import dev.gauntlet.report.variable.Series;
import dev.gauntlet.report.variable.Variable;
import dev.gauntlet.report.variable.Variables;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A marker for each trial.
 *
 * @param x the name of the horizontal variable
 * @param y the name of the vertical variable
 */
public record ScatterPlot(String x, String y) implements Plot {
  /** The series on an axis of categories stand side by side within this share of a category. */
  private static final double SPREAD_IN_CATEGORY = 0.7;

  /** An axis, and the position that it gives each trial of the series with a certain offset. */
  private record Dimension(Variable variable, Optional<Groups> groups) {
    static Dimension of(Variable variable, List<Series> series) {
      return new Dimension(
          variable,
          variable.field().isNumeric()
              ? Optional.empty()
              : Optional.of(new Groups(variable, series, Groups.MAX_NAMES)));
    }

    Axis axis() {
      return groups.map(Groups::axis).orElse(variable.axis());
    }

    double value(SolverResults solver, Trial trial, double offset) {
      return groups.isEmpty()
          ? variable.value(solver, trial)
          : groups
              .get()
              .of(solver, trial)
              .map(group -> group + (variable.name().equals("solver") ? 0 : offset))
              .orElse(Double.NaN);
    }
  }

  @Override
  public PlotResult on(Section section) {
    Variables variables = new Variables(section);
    List<Series> series = Series.perSolver(section.solvers());
    Dimension across = Dimension.of(variables.find(x), series);
    Dimension up = Dimension.of(variables.find(y), series);
    boolean hasDiagonal =
        up.variable.name().equals("score")
            && Set.of("best_known", "reference").contains(across.variable.name());
    List<Mark> marks = new ArrayList<>(hasDiagonal ? List.of(new Diagonal()) : List.of());
    for (int index = 0; index < series.size(); index++) {
      double offset = SPREAD_IN_CATEGORY * ((index + 0.5) / series.size() - 0.5);
      List<Point> points = new ArrayList<>();
      series
          .get(index)
          .forEachTrial(
              (solver, trial) ->
                  points.add(
                      new Point(
                          across.value(solver, trial, offset), up.value(solver, trial, offset))));
      marks.add(
          new Dots(series.get(index).name(), points.stream().filter(Point::isKnown).toList()));
    }
    return new PlotResult(
        up.variable.words() + " against " + across.variable.words(),
        "A marker is a trial; of markers that lie on top of each other, one is drawn."
            + (hasDiagonal
                ? " One on the grey line equals the " + across.variable.words() + "."
                : ""),
        new Panel(across.axis(), up.axis(), marks),
        series,
        across.variable,
        up.variable);
  }
}
