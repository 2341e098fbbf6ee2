package dev.gauntlet.report.gallery;

import dev.gauntlet.analysis.Section;
import dev.gauntlet.analysis.SolverResults;
import dev.gauntlet.report.chart.Axis;
import dev.gauntlet.report.chart.Chart;
import dev.gauntlet.report.chart.Series;
import dev.gauntlet.text.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** How solvers fare by the features in which instances differ. */
public final class FeatureCharts {
  private FeatureCharts() {}

  public static Stream<Chart> of(Section section) {
    List<Grouping> groupings = Grouping.of(section);
    Stream<Chart> heat =
        section.solvers().size() < 2
            ? Stream.empty()
            : groupings.stream()
                .map(each -> relative(section, each))
                .filter(Chart::varies)
                .limit(1);
    Stream<Chart> shares =
        section.isAllSolved()
            ? Stream.empty()
            : groupings.stream().map(each -> solved(section, each));
    return Stream.concat(heat, shares);
  }

  private static Chart relative(Section section, Grouping grouping) {
    return new Chart(
        "heat-map",
        "Relative score by " + grouping.feature(),
        "100 is the reference score, and a failure counts 0." + grouping.remark(),
        grouping.axis(),
        Axis.linear(""),
        section.solvers().stream()
            .map(
                entrant ->
                    Series.of(
                        entrant.label(),
                        Series.Mark.HEAT,
                        grouping.means(entrant, section.references()::relative)))
            .toList());
  }

  private static Chart solved(Section section, Grouping grouping) {
    List<Series> series = new ArrayList<>();
    for (SolverResults entrant : section.solvers()) {
      Stream<Series.Point> shares = grouping.means(entrant, trial -> trial.isSolved() ? 100 : 0);
      series.add(
          grouping.isNumeric()
              ? Series.of(entrant.label(), Series.Mark.LINE, shares.map(grouping::atNumber))
              : Series.of(entrant.label(), Series.Mark.BARS, shares));
    }
    return new Chart(
        "solved-by-feature-" + Names.fileName(grouping.feature()),
        "Share solved by " + grouping.feature(),
        "The share of a solver's trials that solve their instance." + grouping.remark(),
        grouping.isNumeric() ? Axis.linear(grouping.feature()) : grouping.axis(),
        Axis.percent("solved (%)"),
        series);
  }
}
