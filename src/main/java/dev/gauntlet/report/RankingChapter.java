package dev.gauntlet.report;

import static java.util.stream.Collectors.joining;

import dev.gauntlet.analysis.Comparison;
import dev.gauntlet.analysis.Ranking;
import dev.gauntlet.analysis.Section;
import dev.gauntlet.analysis.SolverResults;
import dev.gauntlet.analysis.Summary;
import dev.gauntlet.analysis.Trial;
import dev.gauntlet.api.Contest;
import dev.gauntlet.api.Display;
import dev.gauntlet.report.chart.Chart;
import dev.gauntlet.report.chart.Palette;
import dev.gauntlet.report.gallery.AnytimeCharts;
import dev.gauntlet.report.gallery.DomainCharts;
import dev.gauntlet.report.gallery.EffortCharts;
import dev.gauntlet.report.gallery.FeatureCharts;
import dev.gauntlet.report.gallery.ScoreChart;
import dev.gauntlet.report.gallery.SweepCharts;
import dev.gauntlet.report.gallery.TimeComparisonCharts;
import dev.gauntlet.results.Status;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The chapter for a ranking. */
public final class RankingChapter implements Chapter {
  private final Ranking ranking;
  private final DisplayTable sheet;

  RankingChapter(Ranking ranking) {
    this.ranking = ranking;
    sheet = sheet(ranking);
  }

  @Override
  public String domain() {
    return ranking.section().domain();
  }

  @Override
  public Optional<Comparison> comparison() {
    return Optional.of(ranking.section())
        .filter(section -> section.entrants().size() > 1)
        .map(Comparison::of);
  }

  @Override
  public List<String> coloured() {
    List<String> leaders =
        ranking.summaries().stream().limit(Palette.COLOURS.size()).map(Summary::label).toList();
    return labels().stream().filter(leaders::contains).toList();
  }

  @Override
  public List<String> labels() {
    return ranking.section().entrants().stream().map(SolverResults::label).toList();
  }

  @Override
  public List<String> warnings() {
    Stream<String> ofInput =
        ranking.section().notes().stream()
            .filter(note -> note.contains(": warning: "))
            .map(note -> note.replaceFirst(": warning: ", ": "));
    Stream<String> cautions =
        ranking.section().displays(Display.Caution.class).stream()
            .filter(
                caution ->
                    ranking.summaries().stream()
                        .anyMatch(row -> !Double.isNaN(row.mean(caution.metric()))))
            .map(Display.Caution::text);
    return Stream.of(ofInput, cautions, ranking.warnings().stream())
        .flatMap(lines -> lines)
        .toList();
  }

  @Override
  public Stream<Chart> figures() {
    Section section = ranking.section();
    if (section.trials().noneMatch(Trial::solved)) {
      return Stream.empty();
    }
    return Stream.<Function<Section, Stream<Chart>>>of(
            DomainCharts::of,
            AnytimeCharts::of,
            EffortCharts::of,
            TimeComparisonCharts::of,
            SweepCharts::of,
            ScoreChart::of,
            FeatureCharts::of)
        .parallel()
        .flatMap(kind -> kind.apply(section));
  }

  @Override
  public String title() {
    Section section = ranking.section();
    return "%s: %s (%s)"
        .formatted(
            section.domain(),
            Names.shortened(
                section.setNames().stream()
                    .map(name -> name.replaceFirst("^" + Pattern.quote(section.domain() + "/"), ""))
                    .collect(joining(", "))),
            Numbers.counted(section.instances().size(), "instance"));
  }

  @Override
  public List<DisplayTable> sheets() {
    return List.of(sheet);
  }

  private static DisplayTable sheet(Ranking ranking) {
    List<Summary> rows = ranking.summaries();
    String unit = ranking.section().scoreUnit();
    boolean isAnswered = rows.stream().anyMatch(row -> row.count(Status.OK) > 0);
    boolean violated = rows.stream().anyMatch(row -> row.violations() > 0);
    Stream<DisplayTable.Strip> scores =
        Stream.of(
            DisplayTable.figures("#", rows, row -> Integer.toString(rows.indexOf(row) + 1)),
            DisplayTable.words("solver", rows, row -> Names.shortened(row.label())),
            DisplayTable.figures(
                "solved", rows, row -> row.count(Status.OK) + "/" + row.expected()),
            DisplayTable.figures(
                "points", rows, row -> Double.isNaN(row.points()) ? "" : points(row.points())),
            DisplayTable.figures(
                "violations", rows, row -> violated ? Numbers.readable(row.violations()) : ""),
            DisplayTable.figures("mean " + unit, rows, row -> Numbers.readable(row.meanScore())));
    Stream<DisplayTable.Strip> own =
        ranking.section().displays(Display.Mean.class).stream()
            .map(
                mean ->
                    DisplayTable.figures(
                        mean.heading(), rows, row -> Numbers.readable(row.mean(mean.metric()))));
    Stream<DisplayTable.Strip> costs =
        Stream.of(
            DisplayTable.figures(
                "best",
                rows,
                row -> rows.size() > 1 && isAnswered ? Long.toString(row.best()) : ""),
            DisplayTable.figures(
                "proven", rows, row -> row.proven() > 0 ? Long.toString(row.proven()) : "-"),
            DisplayTable.figures("at known", rows, row -> Numbers.readable(row.hits())),
            DisplayTable.figures("gap %", rows, row -> Numbers.readable(row.meanGap())),
            DisplayTable.figures(
                "TTS 99%", rows, row -> DisplayTable.time(row.medianTimeToSolution())),
            DisplayTable.figures("time", rows, row -> DisplayTable.time(row.cost().wallMs())),
            DisplayTable.figures("nodes", rows, row -> DisplayTable.count(row.cost().nodes())),
            DisplayTable.figures("nodes/s", rows, row -> DisplayTable.count(row.nodesPerSecond())),
            DisplayTable.words("no answer", rows, RankingChapter::unanswered));
    return DisplayTable.of(
        Stream.of(scores, own, costs).flatMap(strips -> strips).toArray(DisplayTable.Strip[]::new));
  }

  private static String unanswered(Summary row) {
    Stream<String> failures =
        Stream.of(Status.values())
            .filter(status -> status != Status.OK && row.count(status) > 0)
            .map(status -> row.count(status) + " " + status);
    return Stream.concat(
            failures, row.notRun() > 0 ? Stream.of(row.notRun() + " not run") : Stream.empty())
        .collect(joining(", "));
  }

  /** A line for each solver and contest. */
  @Override
  public List<String> remarks() {
    List<String> sets = ranking.section().contestNames();
    List<String> lines = new ArrayList<>();
    for (Summary row : ranking.summaries()) {
      for (int set = 0; set < row.standings().size(); set++) {
        String where = ranking.section().setNames().size() > 1 ? " on " + sets.get(set) : "";
        lines.add(Names.shortened(row.label()) + where + ": " + describe(row.standings().get(set)));
      }
    }
    return lines;
  }

  /** A submission's points and its use of each budget. */
  public static String describe(Contest.Standing standing) {
    return points(standing.points())
        + " points, "
        + (standing.withinRules() ? "within budget: " : "OVER BUDGET: ")
        + standing.quotas().stream()
            .map(quota -> quota.name() + " " + quota.used() + "/" + quota.limit())
            .collect(joining(", "));
  }

  private static String points(double points) {
    return String.format(Locale.ROOT, "%.2f", points);
  }
}
