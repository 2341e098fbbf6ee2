package dev.gauntlet.report.plot;

import dev.gauntlet.analysis.Section;
import dev.gauntlet.analysis.TimeToSolution;
import dev.gauntlet.report.chart.Axis;
import dev.gauntlet.report.chart.Panel;
import dev.gauntlet.report.chart.mark.Mark;
import dev.gauntlet.report.variable.Series;
import dev.gauntlet.report.variable.Variable;
import dev.gauntlet.text.Numbers;
import java.util.List;
import java.util.stream.DoubleStream;

/**
 * The instances whose target each solver reaches with a chance of 99%, against time; see {@link
 * TimeToSolution}.
 */
public record TimeToSolutionPlot() implements Plot {
  @Override
  public PlotResult on(Section section) {
    Variable time = SuccessPlot.successTime(section, "time to solution");
    List<Mark> marks =
        CumulativeCurves.of(
            section.solvers(),
            solver ->
                DoubleStream.of(TimeToSolution.of(solver))
                    .mapToObj(ms -> new CumulativeCurves.Event(1, ms)),
            solver -> 1,
            0);
    int instances = section.instanceIds().length;
    return new PlotResult(
            "Time to solution at 99%",
            "The instances whose target a solver reaches with a chance of 99% within the time on the axis, by restarts of the best fixed length. It is estimated from the seeds, and flatters a solver when they are few.",
            new Panel(
                time.axis(),
                Axis.of("instances, of " + Numbers.readable(instances), Axis.Spacing.LINEAR)
                    .including(0.0, (double) instances),
                marks),
            Series.perSolver(section.solvers()),
            time)
        .counting("missed", SuccessPlot.isMissed(section));
  }
}
