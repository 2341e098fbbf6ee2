package dev.gauntlet.report.gallery;

import dev.gauntlet.analysis.NanStatistics;
import dev.gauntlet.analysis.Section;
import dev.gauntlet.analysis.SolverResults;
import dev.gauntlet.analysis.Trial;
import dev.gauntlet.report.chart.Axis;
import dev.gauntlet.report.chart.Chart;
import dev.gauntlet.report.chart.Series;
import dev.gauntlet.text.Names;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Solvers' times set against each other: the performance profile and the paired scatter. */
public final class TimeComparisonCharts {
  private static final double BORDER = 3;

  private final List<SolverResults> entrants;

  /**
   * For each solver, its time to an answer on each instance: infinite if it has none, NaN if not
   * run.
   */
  private final List<double[]> times;

  private TimeComparisonCharts(Section section) {
    entrants = section.solvers();
    int[] ids = section.instanceIds();
    times =
        entrants.stream()
            .map(
                entrant ->
                    IntStream.of(ids).mapToDouble(content -> time(entrant.on(content))).toArray())
            .toList();
  }

  /** The time of all seeds for each answer that they gave, so that a failed seed counts too. */
  private static double time(List<Trial> seeds) {
    double spent = NanStatistics.mean(seeds, trial -> trial.costUntilAnswer().wallMs());
    double answers = NanStatistics.mean(seeds, trial -> trial.isSolved() ? 1 : 0);
    return answers == 0 ? Double.POSITIVE_INFINITY : Math.max(Axis.SHORTEST_MS, spent) / answers;
  }

  public static Stream<Chart> of(Section section) {
    if (section.solvers().size() < 2 || section.instances().size() < 2 || section.isAnytime()) {
      return Stream.empty();
    }
    TimeComparisonCharts figures = new TimeComparisonCharts(section);
    return Stream.of(figures.profile(), figures.scatter());
  }

  private Chart profile() {
    double[] fastest = new double[times.get(0).length];
    Arrays.fill(fastest, Double.POSITIVE_INFINITY);
    times.forEach(
        own -> Arrays.setAll(fastest, at -> own[at] < fastest[at] ? own[at] : fastest[at]));
    List<Series> series = new ArrayList<>();
    for (int solver = 0; solver < entrants.size(); solver++) {
      double[] own = times.get(solver);
      series.add(
          Series.cumulative(
              entrants.get(solver).label(),
              IntStream.range(0, own.length).mapToDouble(at -> own[at] / fastest[at]),
              100.0 / own.length));
    }
    return new Chart(
        "profile",
        "Performance profile",
        "The share of instances that a solver solves within a factor of the fastest solver's time. At 1 it is the share on which it is the fastest.",
        Axis.log("time over the fastest solver's"),
        Axis.percent("instances (%)"),
        Series.levelled(series, 1));
  }

  private Chart scatter() {
    DoubleSummaryStatistics range =
        times.stream()
            .flatMapToDouble(DoubleStream::of)
            .filter(Double::isFinite)
            .summaryStatistics();
    boolean hasFailures =
        times.stream().flatMapToDouble(DoubleStream::of).anyMatch(Double::isInfinite);
    double low = range.getMin();
    double border = (hasFailures ? BORDER : 1) * range.getMax();
    double[] first = times.get(0);
    List<Series> series = new ArrayList<>();
    series.add(Series.of("equal time", Series.Mark.GUIDE, Series.diagonal(low, border)));
    if (hasFailures) {
      series.add(
          Series.of(
              "no answer",
              Series.Mark.BORDER,
              Stream.of(
                  new Series.Point(low, border),
                  new Series.Point(border, border),
                  new Series.Point(border, low))));
    }
    for (int solver = 1; solver < entrants.size(); solver++) {
      double[] own = times.get(solver);
      series.add(
          Series.of(
              entrants.get(solver).label(),
              Series.Mark.DOTS,
              IntStream.range(0, own.length)
                  .mapToObj(
                      at ->
                          new Series.Point(
                              Math.min(border, first[at]), Math.min(border, own[at])))));
    }
    String baseline = Names.shortened(entrants.get(0).label());
    return new Chart(
        "paired",
        "Time against " + baseline,
        "A mark is an instance; below the diagonal the solver is faster than "
            + baseline
            + "."
            + (hasFailures ? " Failures lie on the dashed border." : ""),
        Axis.log(baseline + " (ms)"),
        Axis.log(
            (entrants.size() == 2 ? Names.shortened(entrants.get(1).label()) : "the other solver")
                + " (ms)"),
        series);
  }
}
