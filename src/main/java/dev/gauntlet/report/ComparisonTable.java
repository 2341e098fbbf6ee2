package dev.gauntlet.report;

import static java.util.stream.Collectors.joining;

import dev.gauntlet.analysis.Comparison;
import dev.gauntlet.analysis.Duel;
import dev.gauntlet.analysis.Finding;
import dev.gauntlet.analysis.Measure;
import dev.gauntlet.analysis.Pair;
import dev.gauntlet.analysis.Sample;
import dev.gauntlet.analysis.SolverResults;
import dev.gauntlet.analysis.Totals;
import dev.gauntlet.stats.Estimate;
import dev.gauntlet.stats.TestResult;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A comparison for a reader: the verdicts, each solver's totals, and the instances behind them. */
public final class ComparisonTable {
  private static final int MOVERS = 5;

  private final Comparison comparison;
  private final List<Row> rows = new ArrayList<>();

  private record Row(String group, Finding finding) {
    Duel duel() {
      return finding.duel();
    }
  }

  /** Takes the comparison, and the same within groups of instances. */
  public ComparisonTable(Comparison comparison, Map<String, Comparison> groups) {
    this.comparison = comparison;
    comparison
        .findings()
        .forEach(finding -> rows.add(new Row(groups.isEmpty() ? "" : "all", finding)));
    groups.forEach(
        (name, group) -> group.findings().forEach(finding -> rows.add(new Row(name, finding))));
  }

  /** All of it, for a terminal. */
  public String text() {
    String title =
        "%s: %s against %s"
            .formatted(comparison.domain(), comparison.measure(), name(comparison.baseline()));
    return Chapter.text(title, sheets(), remarks(), comparison.warnings());
  }

  public List<DisplayTable> sheets() {
    List<DisplayTable> sheets = new ArrayList<>(List.of(verdicts(), totals()));
    for (Finding finding : comparison.findings()) {
      Duel duel = finding.duel();
      sheets.add(acrossSeeds(duel));
      if (duel.acrossSeeds().isEmpty() || duel.size() > MOVERS) {
        sheets.add(movers(duel));
      }
    }
    return sheets.stream().filter(sheet -> sheet.height() > 0).toList();
  }

  /** The table with a verdict on each solver. */
  DisplayTable verdicts() {
    boolean solvesDiffer = rows.stream().anyMatch(row -> row.duel().isPartial());
    return DisplayTable.of(
        DisplayTable.words("group", rows, Row::group),
        DisplayTable.words(
            "against " + name(comparison.baseline()), rows, row -> name(row.duel().solver())),
        DisplayTable.words(
            comparison.measure().equals(Measure.DEFAULT)
                ? "verdict"
                : "verdict on " + comparison.measure(),
            rows,
            row -> row.finding.words()),
        DisplayTable.figures(
            "wins/ties/losses",
            rows,
            row -> row.duel().count(1) + "/" + row.duel().count(0) + "/" + row.duel().count(-1)),
        DisplayTable.figures("p", rows, row -> p(row.finding.evidence().p())),
        DisplayTable.figures(
            comparison.measure() + " difference", rows, row -> interval(row.finding.difference())),
        DisplayTable.figures("time ratio", rows, row -> interval(row.finding.timeRatio())),
        DisplayTable.figures("node ratio", rows, row -> interval(row.finding.nodeRatio())),
        DisplayTable.figures("solved", rows, row -> solvesDiffer ? solved(row.duel()) : ""),
        DisplayTable.figures(
            "p solved", rows, row -> solvesDiffer ? p(row.finding.solvedP()) : ""));
  }

  private static String solved(Duel duel) {
    return Numbers.readable(duel.solved(duel.solver()))
        + " vs "
        + Numbers.readable(duel.solved(duel.baseline()));
  }

  private DisplayTable totals() {
    List<Totals> totals = comparison.totals();
    return DisplayTable.of(
        DisplayTable.words("solver", totals, row -> Names.shortened(row.label())),
        DisplayTable.figures(
            "solved", totals, row -> Numbers.readable(row.solved()) + "/" + row.instances()),
        DisplayTable.figures("relative %", totals, row -> Numbers.readable(row.relative())),
        DisplayTable.figures("PAR-2", totals, row -> DisplayTable.time(row.par2Ms())),
        DisplayTable.figures("PAR-2 nodes", totals, row -> DisplayTable.count(row.par2Nodes())));
  }

  private static DisplayTable movers(Duel duel) {
    List<Pair> moved = duel.movers(MOVERS);
    return DisplayTable.of(
        DisplayTable.words(
            "moved most under " + name(duel.solver()),
            moved,
            pair -> pair.instance().key().set() + " " + pair.name()),
        DisplayTable.figures("baseline", moved, pair -> outcome(pair.theirs())),
        DisplayTable.figures("solver", moved, pair -> outcome(pair.ours())),
        DisplayTable.words("change", moved, pair -> pair.advantage() > 0 ? "better" : "worse"));
  }

  /** The mean, and whatever outranks it. */
  private static String outcome(Sample sample) {
    if (sample.failures() == 1) {
      return "failed";
    }
    long failed = Math.round(sample.failures() * sample.size());
    return Numbers.readable(sample.mean())
        + (sample.violations() == 0 ? "" : ", violations " + Numbers.readable(sample.violations()))
        + (failed == 0 ? "" : ", " + failed + " of " + sample.size() + " failed");
  }

  private static DisplayTable acrossSeeds(Duel duel) {
    List<TestResult> tests = duel.acrossSeeds();
    List<Pair> pairs = IntStream.range(0, tests.size()).mapToObj(duel::pair).toList();
    List<DisplayTable.Strip> strips = new ArrayList<>();
    strips.add(DisplayTable.words("across seeds: " + name(duel.solver()), pairs, Pair::name));
    strips.addAll(spread("", pairs, Pair::ours));
    strips.addAll(spread("baseline's ", pairs, Pair::theirs));
    strips.add(DisplayTable.figures("p", tests, test -> p(test.p())));
    strips.add(DisplayTable.words("verdict", tests, test -> Finding.words(test.verdict())));
    return new DisplayTable(strips);
  }

  private static List<DisplayTable.Strip> spread(
      String whose, List<Pair> pairs, Function<Pair, Sample> side) {
    return List.of(
        DisplayTable.figures(
            whose + "best", pairs, pair -> Numbers.readable(side.apply(pair).best(pair.sense()))),
        DisplayTable.figures("mean", pairs, pair -> outcome(side.apply(pair))),
        DisplayTable.figures(
            "deviation", pairs, pair -> Numbers.readable(side.apply(pair).deviation())),
        DisplayTable.figures(
            "hits",
            pairs,
            pair ->
                side.apply(pair).hits(pair.target(), pair.sense())
                    + "/"
                    + side.apply(pair).size()));
  }

  private static String name(SolverResults entrant) {
    return Names.shortened(entrant.label());
  }

  private static String p(double p) {
    return p < 0.001 ? "<0.001" : Numbers.significant(p, 2);
  }

  private static String interval(Estimate estimate) {
    return Numbers.readable(estimate.value())
        + (Double.isNaN(estimate.low())
            ? ""
            : " [%s to %s]"
                .formatted(Numbers.readable(estimate.low()), Numbers.readable(estimate.high())));
  }

  /** How to read the tables. */
  public List<String> remarks() {
    boolean usesSeeds =
        comparison.findings().stream().anyMatch(each -> !each.duel().acrossSeeds().isEmpty());
    String method =
        "p is from Wilcoxon's signed-rank test"
            + (usesSeeds ? ", or across seeds from Mann-Whitney's," : ",")
            + " with failures ranked last and Holm's correction; brackets hold 95% bootstrap intervals.";
    return Stream.concat(Stream.of(method), coverage().stream()).toList();
  }

  /** What the means leave out, if anything. */
  Optional<String> coverage() {
    String counts =
        comparison.findings().stream()
            .map(Finding::duel)
            .filter(Duel::isPartial)
            .map(
                duel ->
                    "%s of %s for %s"
                        .formatted(
                            Numbers.readable((double) duel.common()),
                            Numbers.readable(duel.size()),
                            name(duel.solver())))
            .collect(joining(", "));
    return counts.isEmpty()
        ? Optional.empty()
        : Optional.of(
            "The verdicts count every failure, but differences and ratios cover only what both solve"
                + (comparison.measure().isScore() ? "" : " and have a value for")
                + ": "
                + counts
                + ".");
  }
}
