package dev.gauntlet.report;

import static java.util.stream.Collectors.joining;

import dev.gauntlet.analysis.Criterion;
import dev.gauntlet.analysis.Grade;
import dev.gauntlet.analysis.Ranking;
import dev.gauntlet.analysis.Section;
import dev.gauntlet.analysis.SolverResults;
import dev.gauntlet.analysis.Summary;
import dev.gauntlet.analysis.Trial;
import dev.gauntlet.analysis.compare.Comparison;
import dev.gauntlet.api.Contest;
import dev.gauntlet.api.Display;
import dev.gauntlet.experiment.Status;
import dev.gauntlet.report.chart.Chart;
import dev.gauntlet.report.chart.Palette;
import dev.gauntlet.report.display.DisplayTable;
import dev.gauntlet.report.display.Wording;
import dev.gauntlet.report.gallery.AnytimeCharts;
import dev.gauntlet.report.gallery.DomainCharts;
import dev.gauntlet.report.gallery.EffortCharts;
import dev.gauntlet.report.gallery.FeatureCharts;
import dev.gauntlet.report.gallery.ScoreChart;
import dev.gauntlet.report.gallery.SweepCharts;
import dev.gauntlet.report.gallery.TimeComparisonCharts;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Numbers;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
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
    return ranking.summaries().size() > 1 ? Optional.of(Comparison.of(ranking)) : Optional.empty();
  }

  @Override
  public List<String> coloured() {
    List<String> leaders =
        ranking.summaries().stream().limit(Palette.COLOURS.size()).map(Summary::label).toList();
    return labels().stream().filter(leaders::contains).toList();
  }

  @Override
  public List<String> labels() {
    return ranking.section().solvers().stream().map(SolverResults::label).toList();
  }

  @Override
  public List<String> warnings() {
    Stream<String> ofInput = ranking.section().inputWarnings().stream();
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
    if (section.trials().noneMatch(Trial::hasAnswer)) {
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

  /**
   * Makes the table. A mean over only the answered instances would flatter the solver that answers
   * the fewest, so such a mean is shown only for solvers that have answered all.
   */
  private static DisplayTable sheet(Ranking ranking) {
    List<Summary> rows = ranking.summaries();
    boolean isAnswered = rows.stream().anyMatch(row -> row.count(Status.OK) > 0);
    boolean hasViolations = rows.stream().anyMatch(row -> row.violations() > 0);
    List<DisplayTable.Column> columns = new ArrayList<>();
    columns.add(DisplayTable.numbers("#", rows, RankingChapter::rank));
    columns.add(DisplayTable.words("solver", rows, row -> Names.shortened(row.label())));
    for (Criterion level : levelsShown(ranking)) {
      columns.add(
          DisplayTable.numbers(
              Wording.heading(level), rows, row -> Wording.value(level, row.value(level))));
    }
    columns.add(DisplayTable.numbers("solved", rows, row -> row.solved() + "/" + row.expected()));
    columns.add(
        DisplayTable.numbers("bounded", rows, row -> countOrDash(row.count(Status.BOUNDED))));
    columns.add(
        DisplayTable.numbers(
            "violations", rows, row -> hasViolations ? Numbers.readable(row.violations()) : ""));
    columns.add(
        DisplayTable.numbers(
            "mean " + ranking.section().scoreUnit(),
            rows,
            row -> Numbers.readable(row.solver().meanScore())));
    for (Display.Mean mean : ranking.section().displays(Display.Mean.class)) {
      columns.add(
          DisplayTable.numbers(
              mean.heading(),
              rows,
              row -> row.isAllAnswered() ? Numbers.readable(row.mean(mean.metric())) : "-"));
    }
    columns.add(
        DisplayTable.numbers(
            "best", rows, row -> rows.size() > 1 && isAnswered ? Long.toString(row.best()) : ""));
    columns.add(DisplayTable.numbers("proven", rows, row -> countOrDash(row.proven())));
    columns.add(DisplayTable.numbers("at known", rows, row -> Numbers.readable(row.hits())));
    columns.add(
        DisplayTable.numbers(
            "gap %", rows, row -> row.isAllAnswered() ? Numbers.readable(row.meanGap()) : "-"));
    columns.add(
        DisplayTable.numbers(
            "TTS 99%", rows, row -> DisplayTable.time(row.medianTimeToSolution())));
    columns.add(DisplayTable.numbers("time", rows, row -> DisplayTable.time(row.cost().wallMs())));
    columns.add(DisplayTable.numbers("nodes", rows, row -> DisplayTable.count(row.cost().nodes())));
    columns.add(
        DisplayTable.numbers("nodes/s", rows, row -> DisplayTable.count(row.nodesPerSecond())));
    columns.add(DisplayTable.words("not solved", rows, RankingChapter::failures));
    return DisplayTable.of(columns.toArray(DisplayTable.Column[]::new));
  }

  static String rank(Summary row) {
    return row.rank().isPresent() ? Integer.toString(row.rank().getAsInt()) : "-";
  }

  private static String countOrDash(long count) {
    return count > 0 ? Long.toString(count) : "-";
  }

  /** The levels down to the measure, and each later level that decides between two neighbours. */
  private static List<Criterion> levelsShown(Ranking ranking) {
    List<Criterion> levels = ranking.criteria().levels();
    BitSet shown = new BitSet();
    shown.set(0, levels.indexOf(ranking.criteria().chosen()) + 1);
    List<SolverResults> ranked = ranking.ranked();
    int[] ids = ranking.instanceIds();
    for (int index = 1; index < ranked.size(); index++) {
      SolverResults above = ranked.get(index - 1);
      SolverResults below = ranked.get(index);
      IntStream.range(0, levels.size())
          .filter(
              level ->
                  Criterion.difference(
                          levels.get(level).merit(above, ids), levels.get(level).merit(below, ids))
                      != 0)
          .findFirst()
          .ifPresent(shown::set);
    }
    return shown.stream().mapToObj(levels::get).toList();
  }

  /** How many trials ended in each way that is no solution. */
  private static String failures(Summary row) {
    Map<String, Long> counts = new LinkedHashMap<>();
    counts.put("wrong", row.count(Grade.WRONG_ANSWER));
    counts.put("missed the target", row.count(Grade.MISSED_TARGET));
    counts.put(
        "with violations",
        row.count(Grade.ANSWERED) + row.count(Grade.CONFIRMED_UNSOLVABLE) - row.solved());
    counts.put("falsely unsolvable", row.count(Grade.REFUTED_UNSOLVABLE));
    counts.put(
        "unsolvable (not confirmed)",
        row.count(Status.UNSOLVABLE)
            - row.count(Grade.REFUTED_UNSOLVABLE)
            - row.count(Grade.CONFIRMED_UNSOLVABLE));
    for (Status status :
        EnumSet.complementOf(EnumSet.of(Status.OK, Status.UNSOLVABLE, Status.BOUNDED))) {
      counts.put(status.toString(), row.count(status));
    }
    counts.put("not run", row.notRun());
    return counts.entrySet().stream()
        .filter(each -> each.getValue() > 0)
        .map(each -> each.getValue() + " " + each.getKey())
        .collect(joining(", "));
  }

  /** The winner, the measure, and a line for each solver in each contest. */
  @Override
  public List<String> remarks() {
    List<String> sets = ranking.section().contestNames();
    List<String> lines = new ArrayList<>();
    if (ranking.summaries().size() > 1
        && ranking.section().trials().allMatch(ranking.criteria().references()::isFailure)) {
      lines.add("No winner: no solver has solved an instance.");
    } else {
      Comparison.ofWinner(ranking).map(Wording::winner).ifPresent(lines::add);
    }
    lines.add(Wording.measure(ranking.criteria()));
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
