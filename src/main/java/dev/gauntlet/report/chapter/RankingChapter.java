package dev.gauntlet.report.chapter;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.gauntlet.analysis.Criterion;
import dev.gauntlet.analysis.Ranking;
import dev.gauntlet.analysis.Section;
import dev.gauntlet.analysis.SolverResults;
import dev.gauntlet.analysis.Summary;
import dev.gauntlet.analysis.Trial;
import dev.gauntlet.analysis.compare.Comparison;
import dev.gauntlet.api.Contest;
import dev.gauntlet.api.Display;
import dev.gauntlet.api.Sense;
import dev.gauntlet.experiment.Status;
import dev.gauntlet.report.display.DisplayTable;
import dev.gauntlet.report.display.Wording;
import dev.gauntlet.stats.Estimate;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Numbers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The chapter for the ranking of a section. */
public final class RankingChapter implements Chapter {
  private final Ranking ranking;
  private final Section section;
  private final List<Summary> rows;
  private final List<Criterion> levels;
  private final DisplayTable table;
  private final Optional<String> verdict;

  public RankingChapter(Ranking ranking) {
    this.ranking = ranking;
    section = ranking.section();
    rows = ranking.summaries();
    levels = Wording.decidingLevels(ranking);
    table = fullTable();
    verdict =
        rows.size() > 1 && section.trials().allMatch(ranking.criteria().references()::isFailure)
            ? Optional.of("No winner: no solver has solved an instance.")
            : Comparison.ofWinner(ranking).map(Wording::winner);
  }

  public Ranking ranking() {
    return ranking;
  }

  @Override
  public String title() {
    return Wording.title(section);
  }

  @Override
  public Optional<String> verdict() {
    return verdict;
  }

  @Override
  public String measure() {
    return Wording.measure(ranking.criteria());
  }

  @Override
  public List<String> warnings() {
    Stream<String> cautions =
        section.displays(Display.Caution.class).stream()
            .filter(
                caution -> rows.stream().anyMatch(row -> !Double.isNaN(row.mean(caution.metric()))))
            .map(Display.Caution::text);
    return Stream.of(section.inputWarnings().stream(), cautions, ranking.warnings().stream())
        .flatMap(lines -> lines)
        .toList();
  }

  @Override
  public DisplayTable briefTable() {
    List<DisplayTable.Column> columns = leadingColumns();
    if (rows.stream().filter(row -> !Double.isNaN(row.solver().meanScore())).count()
        >= Math.min(2, rows.size())) {
      columns.add(scoreColumn());
    }
    return DisplayTable.of(columns);
  }

  @Override
  public List<DisplayTable> tables() {
    return List.of(table);
  }

  private List<DisplayTable.Column> leadingColumns() {
    List<DisplayTable.Column> columns = new ArrayList<>();
    columns.add(DisplayTable.numbers("#", rows, RankingChapter::rank));
    columns.add(DisplayTable.words("solver", rows, row -> Names.shortened(row.label())));
    for (Criterion level : levels) {
      columns.add(
          DisplayTable.numbers(heading(level), rows, row -> Wording.value(level, row.value(level)))
              .whereBetterIs(level.sense()));
    }
    columns.add(
        DisplayTable.numbers("solved", rows, row -> row.solved() + "/" + row.expected())
            .whereBetterIs(Sense.MAX));
    return columns;
  }

  /** The heading of a level. A metric takes the heading that its domain gives it. */
  private String heading(Criterion level) {
    return section.displays(Display.Mean.class).stream()
        .filter(mean -> shows(level, mean))
        .map(Display.Mean::heading)
        .findFirst()
        .orElse(Wording.heading(level));
  }

  private static boolean shows(Criterion level, Display.Mean mean) {
    return level.scale() == Criterion.Scale.MEAN && level.name().equals(mean.metric());
  }

  /**
   * The mean score. Where an answer has parts, such as Wordle's games, its score is their total.
   */
  private DisplayTable.Column scoreColumn() {
    boolean isMean = rows.stream().anyMatch(row -> row.expected() > 1);
    String heading =
        (isMean ? "mean " : "")
            + (section.solvers().get(0).hasParts() ? "total " : "")
            + section.scoreUnit();
    DisplayTable.Column column =
        DisplayTable.numbers(heading, rows, row -> Numbers.readable(row.solver().meanScore()));
    return section.sense().map(column::whereBetterIs).orElse(column);
  }

  /**
   * Makes the table. A mean over only the answered instances would flatter the solver that answers
   * the fewest, so such a mean is shown only for solvers that have answered all.
   */
  private DisplayTable fullTable() {
    boolean isAnswered = rows.stream().anyMatch(row -> row.count(Status.OK) > 0);
    boolean hasViolations = rows.stream().anyMatch(row -> row.violations() > 0);
    List<DisplayTable.Column> columns = leadingColumns();
    columns.add(
        DisplayTable.numbers("bounded", rows, row -> countOrDash(row.count(Status.BOUNDED))));
    columns.add(
        DisplayTable.numbers(
                "violations", rows, row -> hasViolations ? Numbers.readable(row.violations()) : "")
            .whereBetterIs(Sense.MIN));
    columns.add(scoreColumn());
    for (Display.Mean mean : section.displays(Display.Mean.class)) {
      if (levels.stream().noneMatch(level -> shows(level, mean))) {
        columns.add(
            DisplayTable.numbers(
                mean.heading(),
                rows,
                row -> row.isAllAnswered() ? Numbers.readable(row.mean(mean.metric())) : "-"));
      }
    }
    columns.add(
        DisplayTable.numbers(
                "best", rows, row -> rows.size() > 1 && isAnswered ? Long.toString(row.best()) : "")
            .whereBetterIs(Sense.MAX));
    columns.add(
        DisplayTable.numbers("proven", rows, row -> countOrDash(row.proven()))
            .whereBetterIs(Sense.MAX));
    columns.add(
        DisplayTable.numbers("at known", rows, row -> Numbers.readable(row.hits()))
            .whereBetterIs(Sense.MAX));
    columns.add(
        DisplayTable.numbers(
                "gap %", rows, row -> row.isAllAnswered() ? Numbers.readable(row.meanGap()) : "-")
            .whereBetterIs(Sense.MIN));
    columns.add(
        DisplayTable.numbers("TTS 99%", rows, row -> DisplayTable.time(row.medianTimeToSolution()))
            .whereBetterIs(Sense.MIN));
    columns.add(DisplayTable.numbers("TTS interval", rows, row -> interval(row.timeToSolution())));
    columns.add(DisplayTable.numbers("time", rows, row -> DisplayTable.time(row.cost().wallMs())));
    columns.add(DisplayTable.numbers("nodes", rows, row -> DisplayTable.count(row.cost().nodes())));
    columns.add(
        DisplayTable.numbers("nodes/s", rows, row -> DisplayTable.count(row.nodesPerSecond())));
    columns.add(DisplayTable.words("not solved", rows, RankingChapter::unsolved));
    return DisplayTable.of(columns);
  }

  static String rank(Summary row) {
    return row.rank().isPresent() ? Integer.toString(row.rank().getAsInt()) : "-";
  }

  private static String countOrDash(long count) {
    return count > 0 ? Long.toString(count) : "-";
  }

  /**
   * How many trials ended in each way that is no solution. Those that are bounded have their own
   * column.
   */
  private static String unsolved(Summary row) {
    Map<String, Long> counts =
        row.solver().trials().stream()
            .filter(trial -> !trial.isSolved() && trial.result().status() != Status.BOUNDED)
            .sorted(
                Comparator.comparing((Trial trial) -> trial.result().status())
                    .thenComparing(Trial::grade))
            .collect(groupingBy(TrialEnding::of, LinkedHashMap::new, Collectors.counting()));
    counts.put("not run", row.notRun());
    return counts.entrySet().stream()
        .filter(each -> each.getValue() > 0)
        .map(each -> each.getValue() + " " + each.getKey())
        .collect(joining(", "));
  }

  /** A line for each solver that needs tables, and for each solver in each contest. */
  @Override
  public List<String> remarks() {
    List<String> sets = section.contestNames();
    List<String> lines = new ArrayList<>(Wording.tables(section.solvers()));
    for (Summary row : rows) {
      // The points of a contest are those of all answers in the folder, whatever --where shows.
      SolverResults solver = row.solver();
      boolean isWholeSet =
          solver.trials().size()
              == solver.sets().stream()
                  .mapToInt(
                      set -> solver.folder().trials(set.source(), solver.storedLabel()).size())
                  .sum();
      for (int set = 0; set < row.standings().size(); set++) {
        String where =
            solver.sets().size() > 1 || !isWholeSet
                ? " on " + (isWholeSet ? "" : "all of ") + sets.get(set)
                : "";
        int leftOut = row.solver().answersLeftOut().get(set);
        lines.add(
            Names.shortened(row.label())
                + where
                + ": "
                + describe(row.standings().get(set))
                + (leftOut == 0
                    ? ""
                    : "; " + Numbers.counted(leftOut, "answer") + " left out to keep the budget"));
      }
    }
    return lines;
  }

  /** A submission's points and its use of each budget. */
  public static String describe(Contest.Standing standing) {
    return String.format(Locale.ROOT, "%.2f points, ", standing.points())
        + (standing.withinRules() ? "within budget: " : "OVER BUDGET: ")
        + standing.quotas().stream()
            .map(quota -> quota.name() + " " + quota.used() + "/" + quota.limit())
            .collect(joining(", "));
  }

  private static String interval(Estimate ms) {
    return Double.isNaN(ms.value())
        ? "-"
        : DisplayTable.time(ms.low()) + " to " + DisplayTable.time(ms.high());
  }
}
