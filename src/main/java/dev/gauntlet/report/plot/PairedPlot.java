package dev.gauntlet.report.plot;

import dev.gauntlet.analysis.Section;
import dev.gauntlet.analysis.SolverResults;
import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Sense;
import dev.gauntlet.report.chart.Axis;
import dev.gauntlet.report.chart.Panel;
import dev.gauntlet.report.chart.mark.Diagonal;
import dev.gauntlet.report.chart.mark.Dots;
import dev.gauntlet.report.chart.mark.Mark;
import dev.gauntlet.report.chart.mark.Point;
import dev.gauntlet.report.chart.mark.Whisker;
import dev.gauntlet.report.variable.Sample;
import dev.gauntlet.report.variable.Series;
import dev.gauntlet.report.variable.Statistic;
import dev.gauntlet.report.variable.Variable;
import dev.gauntlet.report.variable.Variables;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Numbers;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * A scatter plot of solvers against a baseline, with a marker for each instance.
 *
 * @param value the name of what is compared
 * @param baseline the label of the solver on the horizontal axis; by default the first solver
 * @param rival the label of the solver on the vertical axis; by default all others
 * @param names the names to show in place of some labels
 */
public record PairedPlot(
    String value, Optional<String> baseline, Optional<String> rival, Map<String, String> names)
    implements Plot {
  /** The lines that show the seeds would hide the markers of more instances than this. */
  private static final int MAX_MARKERS_WITH_WHISKERS = 300;

  @Override
  public PlotResult on(Section section) {
    Variable variable = new Variables(section).find(value).requireNumbers();
    SolverResults first =
        baseline.map(label -> find(section, label)).orElse(section.solvers().get(0));
    List<SolverResults> others =
        rival
            .map(label -> List.of(find(section, label)))
            .orElse(section.solvers().stream().filter(solver -> !solver.equals(first)).toList());
    if (others.isEmpty()) {
      throw new InputException(
          "a scatter of one solver against another needs two solvers; for two columns, give both --x and --y");
    }
    boolean hasWhiskers = (long) first.instanceCount() * others.size() <= MAX_MARKERS_WITH_WHISKERS;
    List<Mark> marks = new ArrayList<>(List.of(new Diagonal()));
    others.forEach(other -> addMarks(marks, variable, first, other, hasWhiskers));

    DoubleSummaryStatistics range =
        marks.stream()
            .flatMap(mark -> mark.extent().stream())
            .flatMapToDouble(point -> DoubleStream.of(point.x(), point.y()))
            .filter(each -> Double.isFinite(each) && each != 0)
            .summaryStatistics();
    Axis axis =
        range.getCount() == 0
            ? variable.axis()
            : variable.axis().including(range.getMin(), range.getMax());
    String firstName = nameOf(first);
    long failures = first.trials().stream().filter(section.references()::isFailure).count();
    String seeds =
        " With several seeds it is their median"
            + (hasWhiskers ? ", and the thin lines span their middle half." : ".");
    return new PlotResult(
        variable.words() + " against " + firstName,
        "A marker is an instance; %s the grey line, a solver is better than %s."
                .formatted(variable.sense() == Sense.MIN ? "below" : "above", firstName)
            + (first.seeds() > 1 ? seeds : ""),
        new Panel(
            axis.titled(
                firstName
                    + (failures == 0 ? "" : " (" + Numbers.readable((double) failures) + " failed)")
                    + ": "
                    + variable.title()),
            axis.titled(
                (others.size() == 1 ? nameOf(others.get(0)) : "other solver")
                    + ": "
                    + variable.title()),
            marks),
        Series.perSolver(Stream.concat(Stream.of(first), others.stream()).distinct().toList()),
        variable);
  }

  private String nameOf(SolverResults solver) {
    return names.getOrDefault(solver.label(), solver.label());
  }

  private static SolverResults find(Section section, String label) {
    return Names.find("solver", label, section.solvers(), SolverResults::label);
  }

  private static void addMarks(
      List<Mark> marks,
      Variable variable,
      SolverResults first,
      SolverResults other,
      boolean hasWhiskers) {
    List<Point> points = new ArrayList<>();
    first
        .instanceIds()
        .forEach(
            id ->
                estimate(variable, first, id)
                    .ifPresent(
                        x ->
                            estimate(variable, other, id)
                                .ifPresent(
                                    y -> {
                                      points.add(new Point(x.value(), y.value()));
                                      if (hasWhiskers && x.low() < x.high()) {
                                        marks.add(
                                            new Whisker(
                                                other.label(),
                                                new Point(x.low(), y.value()),
                                                new Point(x.high(), y.value())));
                                      }
                                      if (hasWhiskers && y.low() < y.high()) {
                                        marks.add(
                                            new Whisker(
                                                other.label(),
                                                new Point(x.value(), y.low()),
                                                new Point(x.value(), y.high())));
                                      }
                                    })));
    marks.add(new Dots(other.label(), points));
  }

  private static Optional<Sample.Estimate> estimate(
      Variable variable, SolverResults solver, int instanceId) {
    Sample sample = new Sample();
    solver.on(instanceId).forEach(trial -> sample.add(variable, solver, trial));
    return sample.isEmpty() ? Optional.empty() : Optional.of(sample.estimate(Statistic.MEDIAN));
  }
}
