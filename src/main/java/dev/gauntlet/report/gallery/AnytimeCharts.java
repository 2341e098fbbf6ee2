package dev.gauntlet.report.gallery;

import static java.util.stream.Collectors.groupingBy;

import dev.gauntlet.analysis.Gap;
import dev.gauntlet.analysis.NanStatistics;
import dev.gauntlet.analysis.ScoreTimeline;
import dev.gauntlet.analysis.Section;
import dev.gauntlet.analysis.SolverResults;
import dev.gauntlet.analysis.TimeToSolution;
import dev.gauntlet.analysis.Trial;
import dev.gauntlet.api.Sense;
import dev.gauntlet.report.chart.Axis;
import dev.gauntlet.report.chart.Chart;
import dev.gauntlet.report.chart.Series;
import dev.gauntlet.results.folder.Traces;
import dev.gauntlet.text.Numbers;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.statistics.descriptive.Quantile;

/** How answers get better as time passes: the gap, the success rate and the time to solution. */
public final class AnytimeCharts {
  private static final int MOMENTS = 120;
  private static final Quantile QUANTILE =
      Quantile.withDefaults().with(Quantile.EstimationMethod.HF7);

  private final Section section;
  private final String reference;
  private final double lastMs;

  /** The gaps of a solver's seeds at one moment. */
  private record Spread(double ms, double low, double median, double high) {}

  private AnytimeCharts(Section section) {
    this.section = section;
    reference = section.hasBestKnown() ? "best known" : "best seen";
    lastMs = NanStatistics.max(section.trials().mapToDouble(trial -> trial.cost().wallMs()));
  }

  public static Stream<Chart> of(Section section) {
    if (section.solvers().stream().noneMatch(SolverResults::improves)) {
      return section.hasTarget()
          ? Stream.of(new AnytimeCharts(section).success(), timeToSolution(section))
          : Stream.empty();
    }
    AnytimeCharts figures = new AnytimeCharts(section);
    return Stream.concat(
        figures.gap().stream(), Stream.of(figures.success(), timeToSolution(section)));
  }

  /** Nothing if every gap would be 0. */
  private Optional<Chart> gap() {
    Map<String, List<Spread>> spreads = new LinkedHashMap<>();
    section.solvers().forEach(entrant -> spreads.put(entrant.label(), spreads(entrant)));
    OptionalDouble smallest =
        spreads.values().stream()
            .flatMap(List::stream)
            .flatMapToDouble(each -> DoubleStream.of(each.low, each.median, each.high))
            .filter(gap -> gap > 0)
            .min();
    if (smallest.isEmpty()) {
      return Optional.empty();
    }
    boolean reachesZero =
        spreads.values().stream().flatMap(List::stream).anyMatch(each -> each.low == 0);
    double floor = Math.pow(10, Math.floor(Math.log10(smallest.getAsDouble() / 2)));
    List<Series> series = new ArrayList<>();
    spreads.forEach(
        (label, moments) -> {
          List<Series.Point> outline = new ArrayList<>(line(moments, Spread::low, floor).toList());
          Collections.reverse(outline);
          if (moments.stream().anyMatch(each -> each.low < each.high)) {
            series.add(
                0,
                Series.of(
                    label,
                    Series.Mark.BAND,
                    Stream.concat(line(moments, Spread::high, floor), outline.stream())));
          }
          series.add(Series.of(label, Series.Mark.CURVE, line(moments, Spread::median, floor)));
        });
    return Optional.of(
        new Chart(
            "gap-by-time",
            "Gap to " + reference + " against time",
            "The mean gap over the instances that a solver answers, from when it has answered them all. The line is the median over seeds, and the band their middle half.",
            Axis.log("wall time (ms)"),
            Axis.log(
                "gap (%)"
                    + (reachesZero ? "; 0 is drawn at " + Numbers.significant(floor, 1) : "")),
            series));
  }

  private static Stream<Series.Point> line(
      List<Spread> moments, ToDoubleFunction<Spread> gap, double floor) {
    return moments.stream()
        .map(each -> new Series.Point(each.ms, Math.max(floor, gap.applyAsDouble(each))));
  }

  private List<Spread> spreads(SolverResults entrant) {
    List<Trial> answered =
        entrant.trials().stream()
            .filter(trial -> trial.isFeasible() && !Double.isNaN(section.references().score(trial)))
            .toList();
    if (answered.isEmpty()) {
      return List.of();
    }
    double firstMs =
        answered.stream()
            .mapToDouble(trial -> new ScoreTimeline(trial).steps().get(0).ms())
            .reduce(Axis.SHORTEST_MS, Math::max);
    double growth = Math.max(lastMs / firstMs, 1.1);
    double[] moments =
        IntStream.rangeClosed(0, MOMENTS)
            .mapToDouble(moment -> firstMs * Math.pow(growth, (double) moment / MOMENTS))
            .toArray();
    List<double[]> seeds =
        answered.stream().collect(groupingBy(trial -> trial.best().key().seed())).values().stream()
            .map(trials -> meanGaps(entrant, trials, moments))
            .toList();
    List<Spread> spreads = new ArrayList<>();
    for (int moment = 0; moment < moments.length; moment++) {
      int at = moment;
      double[] quartiles =
          QUANTILE.evaluate(
              seeds.stream().mapToDouble(seed -> seed[at]).toArray(), 0.25, 0.5, 0.75);
      spreads.add(new Spread(moments[at], quartiles[0], quartiles[1], quartiles[2]));
    }
    return spreads;
  }

  /**
   * At each moment. The steps are walked backwards, each filling the moments that it has reached.
   */
  private double[] meanGaps(SolverResults entrant, List<Trial> trials, double[] moments) {
    double[] means = new double[moments.length];
    for (Trial trial : trials) {
      List<Traces.Step> steps = new ScoreTimeline(trial).steps();
      int moment = moments.length - 1;
      for (int step = steps.size() - 1; step >= 0; step--) {
        double share =
            Math.max(
                    0,
                    Gap.percent(
                        steps.get(step).score(),
                        section.references().score(trial),
                        trial.instance().sense()))
                / trials.size();
        for (; moment >= 0 && Sense.MAX.reaches(moments[moment], steps.get(step).ms()); moment--) {
          means[moment] += share;
        }
      }
    }
    return means;
  }

  private Chart success() {
    String goal = section.hasTarget() ? "target" : reference;
    List<Series> series = new ArrayList<>();
    for (SolverResults entrant : section.solvers()) {
      DoubleStream times =
          entrant.trials().stream()
              .mapToDouble(
                  trial ->
                      new ScoreTimeline(trial)
                          .msToReach(
                              trial.hasTarget()
                                  ? entrant.target(trial)
                                  : section.references().score(trial)));
      series.add(steps(entrant, times, 100.0 / entrant.trials().size()));
    }
    return new Chart(
        "success-by-time",
        "Success rate against time",
        "The share of a solver's trials that have reached the "
            + goal
            + " score by the time on the axis.",
        Axis.log("wall time (ms)"),
        Axis.percent("trials at the " + goal + " (%)"),
        Series.levelled(series, lastMs));
  }

  private static Chart timeToSolution(Section section) {
    return new Chart(
        "time-to-solution",
        "Time to solution at 99%",
        "The instances whose target a solver reaches with a chance of 99% within the time on the axis, by restarts of the best fixed length. It is estimated from the seeds, and needs many.",
        Axis.log("time to solution (ms)"),
        Axis.linear("instances, of " + section.instances().size()),
        Series.levelled(
            section.solvers().stream()
                .map(entrant -> steps(entrant, DoubleStream.of(TimeToSolution.of(entrant)), 1))
                .toList(),
            0));
  }

  private static Series steps(SolverResults entrant, DoubleStream times, double rise) {
    return Series.cumulative(
        entrant.label(), times.map(ms -> Math.max(Axis.SHORTEST_MS, ms)), rise);
  }
}
