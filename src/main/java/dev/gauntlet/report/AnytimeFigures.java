package dev.gauntlet.report;

import static java.util.stream.Collectors.groupingBy;

import dev.gauntlet.analysis.Course;
import dev.gauntlet.analysis.Entrant;
import dev.gauntlet.analysis.Gap;
import dev.gauntlet.analysis.Known;
import dev.gauntlet.analysis.Section;
import dev.gauntlet.analysis.TimeToSolution;
import dev.gauntlet.analysis.Trial;
import dev.gauntlet.results.Cost;
import dev.gauntlet.text.Numbers;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** How answers get better as time passes: the gap, the success rate and the time to solution. */
final class AnytimeFigures {
  private static final int MOMENTS = 60;
  private static final double SHORTEST_MS = 0.001;

  private final String reference;
  private final Map<String, List<Followed>> courses = new LinkedHashMap<>();
  private final double lastMs;

  /** A trial, with the score that it is measured against. */
  private record Followed(Trial trial, Course course, double reference) {
    double gapAt(double ms) {
      return Math.max(0, Gap.percent(course.scoreAt(ms), reference, trial.instance().sense()));
    }
  }

  /** The gaps of a solver's seeds at one moment. */
  private record Spread(double ms, double low, double median, double high) {}

  private AnytimeFigures(Section section) {

    reference = section.hasBestKnown() ? "best known" : "best seen";
    for (Entrant entrant : section.entrants()) {
      courses.put(
          entrant.label(),
          entrant.trials().stream()
              .map(
                  trial ->
                      new Followed(
                          trial, new Course(entrant.archive(), trial), section.reference(trial)))
              .toList());
    }
    lastMs = Known.max(all().mapToDouble(each -> each.trial.total(Cost::wallMs)));
  }

  static Stream<Figure> of(Section section) {
    if (section.entrants().stream().noneMatch(Entrant::mayImprove)) {
      return Stream.of(timeToSolution(section));
    }
    AnytimeFigures figures = new AnytimeFigures(section);
    Stream<Figure> anytime =
        figures.all().anyMatch(each -> each.course.improves())
            ? Stream.of(figures.gap(), figures.success())
            : Stream.empty();
    return Stream.concat(anytime, Stream.of(timeToSolution(section)));
  }

  private Stream<Followed> all() {
    return courses.values().stream().flatMap(List::stream);
  }

  private Figure gap() {
    Map<String, List<Spread>> spreads = new LinkedHashMap<>();
    courses.forEach((label, trials) -> spreads.put(label, spreads(trials)));
    double smallest =
        spreads.values().stream()
            .flatMap(List::stream)
            .flatMapToDouble(each -> DoubleStream.of(each.low, each.median, each.high))
            .filter(gap -> gap > 0)
            .min()
            .orElse(1);
    double floor = Math.pow(10, Math.floor(Math.log10(smallest / 2)));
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
    return new Figure(
        "gap-by-time",
        "Gap to " + reference + " against time",
        "The mean gap over the instances that a solver answers, from when it has answered them all. The line is the median over seeds, and the band their middle half. A gap of 0 is drawn at "
            + Numbers.significant(floor, 1)
            + ".",
        Axis.log("wall time (ms)"),
        Axis.log("gap to " + reference + " (%); 0 is drawn at " + Numbers.significant(floor, 1)),
        series);
  }

  private static Stream<Series.Point> line(
      List<Spread> moments, ToDoubleFunction<Spread> gap, double floor) {
    return moments.stream()
        .map(each -> new Series.Point(each.ms, Math.max(floor, gap.applyAsDouble(each))));
  }

  private List<Spread> spreads(List<Followed> trials) {
    Collection<List<Followed>> seeds =
        trials.stream()
            .filter(each -> each.trial.isFeasible() && !Double.isNaN(each.reference))
            .collect(groupingBy(each -> each.trial.best().key().seed()))
            .values();
    double firstMs =
        Math.max(
            SHORTEST_MS,
            Known.max(
                seeds.stream().flatMap(List::stream).mapToDouble(each -> each.course.firstMs())));
    if (seeds.isEmpty()) {
      return List.of();
    }
    double endMs = Math.max(lastMs, 1.1 * firstMs);
    return IntStream.rangeClosed(0, MOMENTS)
        .mapToDouble(moment -> firstMs * Math.pow(endMs / firstMs, (double) moment / MOMENTS))
        .mapToObj(
            ms -> {
              double[] gaps =
                  seeds.stream()
                      .mapToDouble(
                          seed -> Known.mean(seed.stream().mapToDouble(each -> each.gapAt(ms))))
                      .sorted()
                      .toArray();
              return new Spread(
                  ms,
                  Known.quantile(gaps, 0.25),
                  Known.quantile(gaps, 0.5),
                  Known.quantile(gaps, 0.75));
            })
        .toList();
  }

  private Figure success() {
    List<Series> series = new ArrayList<>();
    courses.forEach(
        (label, trials) ->
            series.add(
                Series.cumulative(
                    label,
                    trials.stream()
                        .mapToDouble(
                            each -> Math.max(SHORTEST_MS, each.course.msToReach(each.reference))),
                    100.0 / trials.size(),
                    lastMs)));
    return new Figure(
        "success-by-time",
        "Success rate against time",
        "The share of a solver's trials that have reached the "
            + reference
            + " score by the time on the axis.",
        Axis.log("wall time (ms)"),
        Axis.percent("trials at the " + reference + " (%)"),
        series);
  }

  private static Figure timeToSolution(Section section) {
    return new Figure(
        "time-to-solution",
        "Time to solution at 99%",
        "The instances whose target a solver reaches with a chance of 99% within the time on the axis, by restarts of the best fixed length. It is estimated from the seeds, and needs many.",
        Axis.log("time to solution (ms)"),
        Axis.linear("instances, of " + section.instances().size()),
        section.entrants().stream()
            .map(
                entrant ->
                    Series.cumulative(
                        entrant.label(),
                        DoubleStream.of(TimeToSolution.of(entrant))
                            .map(ms -> Math.max(SHORTEST_MS, ms)),
                        1,
                        0))
            .toList());
  }
}
