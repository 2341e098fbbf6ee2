package dev.gauntlet.report.plot;

import dev.gauntlet.analysis.Section;
import dev.gauntlet.report.chart.Axis;
import dev.gauntlet.report.chart.Panel;
import dev.gauntlet.report.chart.mark.Mark;
import dev.gauntlet.report.variable.Series;
import dev.gauntlet.report.variable.Variable;
import dev.gauntlet.report.variable.Variables;
import dev.gauntlet.text.Numbers;
import java.util.List;

/**
 * A cactus plot: how many instances each solver solves within a given effort.
 *
 * @param effort the name of the effort, such as time or nodes
 * @param isTransposed whether the effort is on the vertical axis
 */
public record CactusPlot(String effort, boolean isTransposed) implements Plot {
  @Override
  public PlotResult on(Section section) {
    Variable variable = new Variables(section).findEffort(effort).requireNumbers();
    List<Mark> marks =
        CumulativeCurves.of(
            section.solvers(),
            CumulativeCurves.ofTrials(
                (solver, trial) ->
                    trial.isSolved() ? variable.value(solver, trial) : Double.POSITIVE_INFINITY),
            solver -> 1,
            Double.NEGATIVE_INFINITY);
    int instances = section.instanceIds().length;
    Axis count =
        Axis.of("instances solved, of " + Numbers.readable(instances), Axis.Spacing.LINEAR)
            .including(0.0, (double) instances);
    return new PlotResult(
            "Instances solved against " + variable.words(),
            "The instances that a solver solves with at most the %s on the axis. An anytime solver counts from when it found its answer, however good that is."
                    .formatted(variable.words())
                + CumulativeCurves.explainBand(section),
            new Panel(variable.axis(), count, marks).transposedIf(isTransposed),
            Series.perSolver(section.solvers()),
            variable)
        .counting("unsolved", (solver, trial) -> !trial.isSolved());
  }
}
