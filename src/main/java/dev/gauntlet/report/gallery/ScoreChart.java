package dev.gauntlet.report.gallery;

import static java.util.Comparator.comparingDouble;

import dev.gauntlet.analysis.Gap;
import dev.gauntlet.analysis.NanStatistics;
import dev.gauntlet.analysis.Section;
import dev.gauntlet.analysis.SolverResults;
import dev.gauntlet.analysis.Trial;
import dev.gauntlet.report.chart.Axis;
import dev.gauntlet.report.chart.Chart;
import dev.gauntlet.report.chart.Series;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** Each answer's score against the best known, or failing that against the best seen. */
public final class ScoreChart {
  /** Answers whose gaps are all below this many percent would seem to lie on the diagonal. */
  private static final double SMALLEST_VISIBLE_GAP = 5;

  private ScoreChart() {}

  public static Stream<Chart> of(Section section) {
    if (section.instances().size() == 1
        && section.solvers().stream().allMatch(entrant -> entrant.trials().size() <= 1)) {
      return Stream.empty(); // The ranking says it all.
    }
    if (section.hasBestKnown()) {
      return Stream.of(figure(section, "best known", section.references()::bestKnown));
    }
    return section.solvers().size() > 1
        ? Stream.of(
            figure(section, "best seen", trial -> section.references().bestResult(trial).score()))
        : Stream.empty();
  }

  private static Chart figure(
      Section section, String reference, ToDoubleFunction<Trial> referenceOf) {
    ToDoubleFunction<Trial> gap =
        trial ->
            Gap.percent(
                trial.result().score(), referenceOf.applyAsDouble(trial), trial.instance().sense());
    double widest =
        NanStatistics.max(
            section.trials().filter(Trial::hasAnswer).mapToDouble(gap).map(Math::abs));
    boolean showsGaps = widest > 0 && widest < SMALLEST_VISIBLE_GAP;
    ToDoubleFunction<Trial> height = showsGaps ? gap : trial -> trial.result().score();
    List<Series> series = new ArrayList<>();
    for (SolverResults entrant : section.solvers()) {
      Stream<Series.Point> points =
          entrant.trials().stream()
              .filter(Trial::hasAnswer)
              .map(
                  trial ->
                      new Series.Point(
                          referenceOf.applyAsDouble(trial), height.applyAsDouble(trial)));
      series.add(
          Series.of(
              entrant.label(),
              Series.Mark.DOTS,
              points.distinct().sorted(comparingDouble(Series.Point::x))));
    }
    DoubleSummaryStatistics range =
        series.stream()
            .flatMap(each -> each.points().stream())
            .mapToDouble(Series.Point::x)
            .summaryStatistics();
    if (!showsGaps) {
      series.add(
          0,
          Series.of(reference, Series.Mark.GUIDE, Series.diagonal(range.getMin(), range.getMax())));
    }
    String unit = " (" + section.scoreUnit() + ")";
    return new Chart(
        "score",
        widest == 0 ? "Every answer equals the " + reference : "Score against " + reference,
        "Each mark is an answer; one %s equals the %s.%s"
            .formatted(
                showsGaps ? "at 0" : "on the grey line",
                reference,
                section.trials().allMatch(Trial::hasAnswer)
                    ? ""
                    : " Trials with no answer have no mark."),
        Axis.log(reference + unit),
        showsGaps ? Axis.linear("gap (%); lower is better") : Axis.log("score" + unit),
        series);
  }
}
