package dev.gauntlet.report.plot;

import dev.gauntlet.analysis.ScoreTimeline;
import dev.gauntlet.analysis.Section;
import dev.gauntlet.analysis.SolverResults;
import dev.gauntlet.analysis.TimeToSolution;
import dev.gauntlet.analysis.Trial;
import dev.gauntlet.analysis.select.TrialField;
import dev.gauntlet.api.Sense;
import dev.gauntlet.report.chart.Axis;
import dev.gauntlet.report.chart.Panel;
import dev.gauntlet.report.chart.mark.Mark;
import dev.gauntlet.report.variable.Series;
import dev.gauntlet.report.variable.Variable;
import dev.gauntlet.report.variable.Variables;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.ToDoubleBiFunction;

/**
 * The share of trials that have reached their target, or else the reference score, against time.
 */
public record SuccessPlot() implements Plot {
  /** The column of a chart's CSV file that holds the time of a success. */
  static final String COLUMN = "success_ms";

  @Override
  public PlotResult on(Section section) {
    String goal =
        section.hasTarget() ? "target" : section.hasBestKnown() ? "best known" : "best seen";
    ToDoubleBiFunction<SolverResults, Trial> msToGoal = msToSuccess(section);
    Variable time = successTime(section, "time");
    List<Mark> marks =
        CumulativeCurves.of(
            section.solvers(),
            CumulativeCurves.ofTrials(msToGoal),
            solver -> 100.0 / solver.instanceCount(),
            section
                .trials()
                .mapToDouble(trial -> trial.cost().wallMs())
                .filter(Double::isFinite)
                .max()
                .orElse(0));
    return new PlotResult(
            "Success rate against time",
            "The share of a solver's trials that have reached the "
                + goal
                + " score by the time on the axis."
                + CumulativeCurves.explainBand(section),
            new Panel(
                time.axis(),
                Axis.of("trials at the " + goal + " (%)", Axis.Spacing.LINEAR)
                    .including(0.0, 100.0),
                marks),
            Series.perSolver(section.solvers()),
            time)
        .counting("missed", isMissed(section));
  }

  private static ToDoubleBiFunction<SolverResults, Trial> msToSuccess(Section section) {
    return (solver, trial) ->
        trial.hasTarget()
            ? TimeToSolution.msToTarget(trial)
            : new ScoreTimeline(trial).msToReach(section.references().score(trial));
  }

  /** The time at which a trial reached its target, or else the reference score. */
  static Variable successTime(Section section, String title) {
    return new Variable(
        Variables.numberField(COLUMN, TrialField.Source.OUTCOME, msToSuccess(section)),
        title,
        "ms",
        Variable.Kind.MEASURED,
        Sense.MIN,
        section.references());
  }

  static BiPredicate<SolverResults, Trial> isMissed(Section section) {
    return (solver, trial) -> Double.isInfinite(msToSuccess(section).applyAsDouble(solver, trial));
  }
}
