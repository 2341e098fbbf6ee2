package dev.gauntlet.report.gallery;

import dev.gauntlet.analysis.Criterion;
import dev.gauntlet.analysis.NanStatistics;
import dev.gauntlet.analysis.Ranking;
import dev.gauntlet.analysis.Section;
import dev.gauntlet.analysis.SolverResults;
import dev.gauntlet.analysis.Trial;
import dev.gauntlet.analysis.select.TrialField;
import dev.gauntlet.analysis.select.TrialFields;
import dev.gauntlet.api.Display;
import dev.gauntlet.api.Run;
import dev.gauntlet.capability.ScoredByProgram;
import dev.gauntlet.report.chart.Chart;
import dev.gauntlet.report.plot.AxisChoice;
import dev.gauntlet.report.plot.BarPlot;
import dev.gauntlet.report.plot.BoxPlot;
import dev.gauntlet.report.plot.CactusPlot;
import dev.gauntlet.report.plot.ChartSpec;
import dev.gauntlet.report.plot.GapByTimePlot;
import dev.gauntlet.report.plot.HeatMapPlot;
import dev.gauntlet.report.plot.LinePlot;
import dev.gauntlet.report.plot.NumberedMetricsPlot;
import dev.gauntlet.report.plot.PairedPlot;
import dev.gauntlet.report.plot.Plot;
import dev.gauntlet.report.plot.ProfilePlot;
import dev.gauntlet.report.plot.RunTimeDistributionPlot;
import dev.gauntlet.report.plot.ScatterPlot;
import dev.gauntlet.report.plot.SuccessPlot;
import dev.gauntlet.report.plot.TimeToSolutionPlot;
import dev.gauntlet.report.variable.Statistic;
import dev.gauntlet.report.variable.Sweeps;
import dev.gauntlet.text.Names;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;

/**
 * The list of the charts that a report has for a ranking. Each is left out where it would say
 * nothing.
 */
final class Gallery {
  /**
   * Gaps or differences in relative score below this many percent cannot be seen on a full scale.
   */
  private static final double MIN_VISIBLE_PERCENT = 5;

  private static final String GAP_BY_TIME = "gap-by-time";
  private static final int MAX_NAMES_OF_A_FEATURE = 24;

  private final Ranking ranking;
  private final Section section;
  private final List<Entry> entries = new ArrayList<>();

  /**
   * One chart of the gallery.
   *
   * @param name the end of its files' names
   * @param spec its specification
   * @param section the trials that it shows
   * @param title its title; empty for that of its plot
   */
  record Entry(String name, ChartSpec spec, Section section, Optional<String> title) {}

  private Gallery(Ranking ranking) {
    this.ranking = ranking;
    section = ranking.section();
  }

  /** The charts of a ranking. The first shows what decides it. */
  static List<Entry> of(Ranking ranking) {
    Gallery gallery = new Gallery(ranking);
    if (ranking.section().trials().anyMatch(Trial::hasAnswer)) {
      gallery.addDomainCharts();
      gallery.addAnytimeCharts();
      gallery.addEffortCharts();
      gallery.addSweepCharts();
      gallery.addScoreChart();
      gallery.addFeatureCharts();
      gallery.putLeadChartFirst();
    }
    return gallery.entries;
  }

  /** Whether a chart that has been worked out says anything. A gap that is always 0 does not. */
  static boolean isWorthShowing(String name, Chart chart) {
    return chart.panels().stream()
        .flatMap(panel -> panel.marks().stream())
        .flatMap(mark -> mark.extent().stream())
        .anyMatch(point -> point.y() != 0 || !name.equals(GAP_BY_TIME));
  }

  private void add(String name, Plot plot) {
    entries.add(new Entry(name, ChartSpec.of(plot), section, Optional.empty()));
  }

  private void addDomainCharts() {
    for (Display display : section.displays(Display.class)) {
      if (display instanceof Display.Histogram histogram) {
        entries.add(
            new Entry(
                "histogram",
                ChartSpec.of(
                    new NumberedMetricsPlot(
                        histogram.prefix(), histogram.x(), histogram.y(), true)),
                section,
                Optional.of(histogram.title())));
      } else if (display instanceof Display.Sequence sequence) {
        entries.add(
            new Entry(
                "sequence",
                ChartSpec.of(
                    new NumberedMetricsPlot(sequence.prefix(), sequence.x(), sequence.y(), false)),
                section,
                Optional.of(sequence.title())));
      } else if (display instanceof Display.Scatter scatter
          && hasValues(scatter.x())
          && hasValues(scatter.y())) {
        entries.add(
            new Entry(
                Names.fileName(scatter.y() + "-by-" + scatter.x()),
                new ChartSpec(
                    List.of(new ScatterPlot(scatter.x(), scatter.y())),
                    Optional.empty(),
                    Optional.empty(),
                    AxisChoice.labelled(scatter.xTitle()),
                    AxisChoice.labelled(scatter.yTitle())),
                section,
                Optional.of(
                    StringUtils.capitalize(scatter.yTitle() + " against " + scatter.xTitle())
                        .replaceAll(" \\(.*?\\)", ""))));
      }
    }
  }

  private boolean hasValues(String column) {
    return section
        .trials()
        .anyMatch(trial -> trial.hasAnswer() && !Double.isNaN(trial.value(column)));
  }

  private void addAnytimeCharts() {
    boolean improves = section.solvers().stream().anyMatch(SolverResults::improves);
    if (improves) {
      add(GAP_BY_TIME, new GapByTimePlot());
    }
    if (improves || section.hasTarget()) {
      add("success-by-time", new SuccessPlot());
    }
    if (section.hasTarget()) {
      add("time-to-solution", new TimeToSolutionPlot());
    }
    if (RunTimeDistributionPlot.suits(section)) {
      add("run-time-distribution", new RunTimeDistributionPlot());
    }
  }

  private void addEffortCharts() {
    if (section.isAnytime()) {
      return;
    }
    addEffortChart("solved-by-time", "time");
    if (hasValues("nodes")) {
      addEffortChart("solved-by-nodes", "nodes");
    }
    if (hasValues(Run.STORED_STATES)) {
      addEffortChart("solved-by-stored-states", Run.STORED_STATES);
    }
    if (section.solvers().size() > 1 && section.instances().size() > 1) {
      add("profile", new ProfilePlot("time"));
      add("paired", new PairedPlot("time", Optional.empty(), Optional.empty(), Map.of()));
    }
  }

  /** The curve of one trial would be a lone step, so it gets a bar. */
  private void addEffortChart(String name, String effort) {
    add(
        name,
        hasOneTrialEach()
            ? new BarPlot(Optional.empty(), effort, Optional.empty())
            : new CactusPlot(effort, false));
  }

  private boolean hasOneTrialEach() {
    return section.solvers().stream().allMatch(solver -> solver.trials().size() <= 1);
  }

  private void addSweepCharts() {
    Sweeps.in(section)
        .forEach(
            (name, variable) ->
                add(
                    "sweep-" + Names.fileName(name),
                    new LinePlot(variable, "relative", Optional.empty())));
  }

  private void addScoreChart() {
    if (hasOneTrialEach() || (!section.hasBestKnown() && section.solvers().size() < 2)) {
      return;
    }
    double widestGap =
        NanStatistics.max(
            section.trials().mapToDouble(trial -> TrialFields.gap(section.references(), trial)));
    boolean areAllKnown =
        section.trials().noneMatch(trial -> Double.isNaN(section.references().bestKnown(trial)));
    add(
        "score",
        new ScatterPlot(
            areAllKnown ? "best_known" : "reference",
            widestGap > 0 && widestGap < MIN_VISIBLE_PERCENT ? "gap" : "score"));
  }

  private void addFeatureCharts() {
    Map<String, Set<String>> values = new LinkedHashMap<>();
    section
        .instances()
        .forEach(
            instance ->
                instance
                    .features()
                    .forEach(
                        (name, value) ->
                            values.computeIfAbsent(name, any -> new HashSet<>()).add(value)));
    TrialFields fields = new TrialFields(section.solvers(), section.references());
    boolean needsHeatMap =
        section.solvers().size() > 1
            && section
                    .trials()
                    .mapToLong(trial -> Math.round(section.references().relative(trial)))
                    .distinct()
                    .count()
                > 1;
    for (Map.Entry<String, Set<String>> feature : values.entrySet()) {
      if (feature.getValue().size() < 2 || (!needsHeatMap && section.isAllSolved())) {
        continue;
      }
      TrialField field = fields.find("feature." + feature.getKey());
      String name =
          fields.find(feature.getKey()).source() == field.source()
              ? feature.getKey()
              : field.name();
      if (!field.isNumeric() && feature.getValue().size() > MAX_NAMES_OF_A_FEATURE) {
        continue;
      }
      if (needsHeatMap) {
        add(
            "heat-map",
            new HeatMapPlot(name, Optional.empty(), Optional.empty(), Optional.empty()));
        needsHeatMap = false;
      }
      if (!section.isAllSolved()) {
        add(
            "solved-by-feature-" + Names.fileName(feature.getKey()),
            field.isNumeric()
                ? new LinePlot(name, "solved", Optional.empty())
                : new BarPlot(Optional.of(name), "solved", Optional.empty()));
      }
    }
  }

  /**
   * Effort has its cactus plot, and any other measure gets a chart of its own. A contest is about
   * scores, however it is decided.
   */
  private void putLeadChartFirst() {
    boolean isContest =
        section
            .solvers()
            .get(0)
            .folder()
            .domain(section.domain())
            .filter(ScoredByProgram.class::isInstance)
            .isPresent();
    if (ranking.ranked().size() < 2) {
      if (isContest) {
        addRankingChart(new BoxPlot(Optional.empty(), "score"));
      }
      return;
    }
    Criterion level = isContest ? ranking.criteria().chosen() : decidingLevel();
    String cactus = level.scale().isTime() ? "solved-by-time" : "solved-by-nodes";
    Optional<Entry> effort =
        entries.stream()
            .filter(entry -> level.scale().isLogarithmic() && entry.name.equals(cactus))
            .findFirst();
    if (effort.isPresent()) {
      entries.remove(effort.get());
      entries.add(0, effort.get());
    } else {
      addRankingChart(plotOf(level));
    }
  }

  /** The first level on which the winner and the runner-up differ, or else that of the measure. */
  private Criterion decidingLevel() {
    int[] ids = ranking.instanceIds();
    return ranking.criteria().levels().stream()
        .filter(
            level ->
                Criterion.difference(
                        level.merit(ranking.ranked().get(0), ids),
                        level.merit(ranking.ranked().get(1), ids))
                    != 0)
        .findFirst()
        .orElse(ranking.criteria().chosen());
  }

  private Plot plotOf(Criterion level) {
    if (level.scale().isLogarithmic()) {
      return new BoxPlot(Optional.empty(), level.name().equals("time") ? "wall_ms" : level.name());
    }
    String variable =
        switch (level.name()) {
          case "total" -> "score";
          case "solved" -> "solved";
          default -> level.scale() == Criterion.Scale.MEAN ? level.name() : "relative";
        };
    DoubleSummaryStatistics means =
        ranking.ranked().stream()
            .mapToDouble(
                solver -> NanStatistics.mean(solver.trials(), section.references()::relative))
            .summaryStatistics();
    boolean wouldBarsLookEqual =
        variable.equals("relative")
            && means.getMax() - means.getMin() < MIN_VISIBLE_PERCENT
            && !hasOneTrialEach();
    return wouldBarsLookEqual
        ? new BoxPlot(Optional.empty(), variable)
        : new BarPlot(Optional.empty(), variable, Optional.of(Statistic.MEAN));
  }

  /** The chart shows only the instances that the ranking covers. */
  private void addRankingChart(Plot plot) {
    int[] ids = ranking.instanceIds();
    Section covered =
        section
            .withTrials((solver, trial) -> Arrays.binarySearch(ids, trial.instanceId()) >= 0)
            .orElse(section);
    entries.add(0, new Entry("ranking", ChartSpec.of(plot), covered, Optional.empty()));
  }
}
