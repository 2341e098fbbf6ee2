package dev.gauntlet.report.plot;

import dev.gauntlet.analysis.Section;
import dev.gauntlet.analysis.select.TrialField;
import dev.gauntlet.report.chart.Axis;
import dev.gauntlet.report.chart.Panel;
import dev.gauntlet.report.chart.mark.HeatCell;
import dev.gauntlet.report.chart.mark.Mark;
import dev.gauntlet.report.variable.Groups;
import dev.gauntlet.report.variable.Sample;
import dev.gauntlet.report.variable.Series;
import dev.gauntlet.report.variable.Statistic;
import dev.gauntlet.report.variable.Sweeps;
import dev.gauntlet.report.variable.Variable;
import dev.gauntlet.report.variable.Variables;
import dev.gauntlet.text.Names;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A table of shaded cells.
 *
 * @param x the name of the columns
 * @param y the name of the rows, if they are not the solvers; or else of the cells' value, if it is
 *     measured and no other value is given
 * @param value the name of the cells' value; by default the relative score
 * @param statistic how the trials of a cell become its value; empty for the default
 */
public record HeatMapPlot(
    String x, Optional<String> y, Optional<String> value, Optional<Statistic> statistic)
    implements Plot {
  private static final int MAX_GROUPS_OF_NUMBERS = 10;

  @Override
  public PlotResult on(Section section) {
    Variables variables = new Variables(section);
    Optional<String> measuredY =
        y.filter(
            name -> {
              TrialField field = variables.find(name).field();
              return value.isEmpty() && field.isNumeric() && field.source().isMeasured();
            });
    Variable across = variables.find(x);
    Variable down = variables.find(y.filter(any -> measuredY.isEmpty()).orElse("solver"));
    Variable shade = variables.find(value.or(() -> measuredY).orElse("relative")).requireNumbers();
    Statistic chosen = statistic.orElse(Statistic.defaultFor(shade));
    boolean isBySolver = down.name().equals("solver");
    List<Series> series =
        isBySolver ? Sweeps.series(section.solvers(), across) : Series.perSolver(section.solvers());
    Groups columns = new Groups(across, series, MAX_GROUPS_OF_NUMBERS);
    Groups rows = new Groups(down, series, MAX_GROUPS_OF_NUMBERS);

    Map<List<Integer>, Sample> cells = new LinkedHashMap<>();
    for (int index = 0; index < series.size(); index++) {
      Optional<Integer> rowOfSeries = Optional.of(index).filter(any -> isBySolver);
      series
          .get(index)
          .forEachTrial(
              (solver, trial) ->
                  columns
                      .of(solver, trial)
                      .ifPresent(
                          column ->
                              rowOfSeries
                                  .or(() -> rows.of(solver, trial))
                                  .ifPresent(
                                      row ->
                                          cells
                                              .computeIfAbsent(
                                                  List.of(column, row), any -> new Sample())
                                              .add(shade, solver, trial))));
    }
    List<Mark> marks =
        cells.entrySet().stream()
            .filter(cell -> !cell.getValue().isEmpty())
            .<Mark>map(
                cell ->
                    new HeatCell(
                        cell.getKey().get(0),
                        cell.getKey().get(1),
                        cell.getValue().estimate(chosen).value(),
                        cell.getValue().failures()))
            .toList();
    return new PlotResult(
        shade.words() + " by " + across.words() + (isBySolver ? "" : " and " + down.words()),
        "A cell is the %s of its trials, over all seeds%s."
                .formatted(
                    Names.typed(chosen),
                    isBySolver || across.name().equals("solver") ? "" : " and solvers")
            + columns.poolingNote()
            + rows.poolingNote()
            + chosen.explainFailures(shade)
            + " A cell with failures gives their number, or has a filled corner.",
        new Panel(
            "",
            columns.axis(),
            isBySolver
                ? Axis.ofCategories("", series.stream().map(Series::name).toList())
                : rows.axis(),
            Optional.of(shade.axis().titled(chosen.title(shade))),
            false,
            marks),
        series,
        across,
        down,
        shade);
  }
}
