package dev.gauntlet.report.table;

import dev.gauntlet.analysis.compare.Comparison;
import dev.gauntlet.analysis.compare.InstancePair;
import dev.gauntlet.analysis.compare.PairedResult;
import dev.gauntlet.analysis.compare.PairedSamples;
import dev.gauntlet.analysis.compare.SolverPair;
import dev.gauntlet.analysis.compare.Timing;
import dev.gauntlet.analysis.compare.Totals;
import dev.gauntlet.report.display.DisplayTable;
import dev.gauntlet.report.display.TitledTables;
import dev.gauntlet.report.display.Wording;
import dev.gauntlet.stats.Estimate;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A comparison for a reader: the verdicts, each solver's totals, and the instances behind them. */
public final class ComparisonTable {
  private static final int MAX_CHANGES_SHOWN = 5;

  private final Comparison comparison;
  private final List<Row> rows = new ArrayList<>();

  private record Row(String group, PairedResult result) {
    SolverPair pair() {
      return result.pair();
    }

    PairedSamples samples() {
      return result.tested();
    }
  }

  /** Takes a comparison, and its repeats within groups of instances. */
  public ComparisonTable(Comparison comparison, Map<String, Comparison> groups) {
    this.comparison = comparison;
    comparison
        .results()
        .forEach(result -> rows.add(new Row(groups.isEmpty() ? "" : "all", result)));
    groups.forEach(
        (name, group) -> group.results().forEach(result -> rows.add(new Row(name, result))));
  }

  /** All its tables and remarks. */
  public TitledTables titled() {
    String title =
        "%s: against %s".formatted(comparison.domain(), Wording.name(comparison.baseline()));
    return new TitledTables(title, tables(), remarks(), comparison.warnings());
  }

  private List<DisplayTable> tables() {
    List<DisplayTable> tables = new ArrayList<>(List.of(verdicts(), totals()));
    for (PairedResult result : comparison.results()) {
      List<InstancePair.Tested> tested = InstancePair.acrossSeeds(result.pair());
      tables.add(acrossSeeds(result.pair(), tested));
      if (tested.isEmpty() || tested.size() > MAX_CHANGES_SHOWN) {
        tables.add(largestChanges(result.pair()));
      }
    }
    return tables.stream().filter(table -> table.height() > 0).toList();
  }

  /** The table with a verdict on each solver. */
  public DisplayTable verdicts() {
    boolean hasFailures = rows.stream().anyMatch(row -> row.pair().hasFailures());
    return DisplayTable.of(
        DisplayTable.words("group", rows, Row::group),
        DisplayTable.words(
            "against " + Wording.name(comparison.baseline()),
            rows,
            row -> Wording.name(row.pair().solver())),
        DisplayTable.words(
            "verdict",
            rows,
            row ->
                row.result.conclusion()
                    + Wording.obstacle(row.result).map(text -> " (" + text + ")").orElse("")),
        DisplayTable.words("on", rows, row -> row.samples().level().name()),
        DisplayTable.numbers(
            "lead",
            rows,
            row ->
                (row.samples().level().scale().isLogarithmic() ? "x" : "")
                    + interval(row.samples().lead())),
        DisplayTable.numbers("p", rows, row -> p(row.result.test().p())),
        DisplayTable.numbers(
            "wins/ties/losses",
            rows,
            row ->
                row.samples().count(1)
                    + "/"
                    + row.samples().count(0)
                    + "/"
                    + row.samples().count(-1)),
        DisplayTable.numbers("p Wilcoxon", rows, row -> p(row.samples().wilcoxonP())),
        DisplayTable.numbers("time ratio", rows, row -> interval(row.pair().ratio("wall_ms"))),
        DisplayTable.numbers(
            "CPU ratio",
            rows,
            row ->
                row.pair().timing().basis() == Timing.Basis.ALTERNATING
                    ? ""
                    : interval(row.pair().ratio("cpu_ms"))),
        DisplayTable.numbers("node ratio", rows, row -> interval(row.pair().ratio("nodes"))),
        DisplayTable.numbers("solved", rows, row -> hasFailures ? solved(row.pair()) : ""),
        DisplayTable.numbers(
            "p solved", rows, row -> hasFailures ? p(row.result.solvedTest().p()) : ""));
  }

  private static String solved(SolverPair pair) {
    return Numbers.readable(pair.solved(pair.solver()))
        + " vs "
        + Numbers.readable(pair.solved(pair.baseline()));
  }

  private DisplayTable totals() {
    List<Totals> totals = comparison.totals();
    return DisplayTable.of(
        DisplayTable.words("solver", totals, row -> Names.shortened(row.label())),
        DisplayTable.numbers(
            "solved", totals, row -> Numbers.readable(row.solved()) + "/" + row.instances()),
        DisplayTable.numbers("relative %", totals, row -> Numbers.readable(row.relative())),
        DisplayTable.numbers("PAR-2", totals, row -> DisplayTable.time(row.par2Ms())),
        DisplayTable.numbers("PAR-2 nodes", totals, row -> DisplayTable.count(row.par2Nodes())));
  }

  private static DisplayTable largestChanges(SolverPair pair) {
    List<InstancePair> changes = InstancePair.largestChanges(pair, MAX_CHANGES_SHOWN);
    return DisplayTable.of(
        DisplayTable.words(
            "largest changes under " + Wording.name(pair.solver()),
            changes,
            each -> each.instance().key().set() + " " + each.instance().name()),
        DisplayTable.numbers("baseline", changes, each -> outcome(each.theirs())),
        DisplayTable.numbers("solver", changes, each -> outcome(each.ours())),
        DisplayTable.words("change", changes, each -> each.advantage() > 0 ? "better" : "worse"));
  }

  /** The mean of some seeds, with their violations and failures. */
  private static String outcome(InstancePair.Seeds seeds) {
    boolean isAllFailed = seeds.failures() == seeds.trials().size();
    if (isAllFailed && Double.isNaN(seeds.mean())) {
      return "failed";
    }
    return Numbers.readable(seeds.mean())
        + (seeds.meanViolations() == 0
            ? ""
            : ", violations " + Numbers.readable(seeds.meanViolations()))
        + (seeds.failures() == 0
            ? ""
            : isAllFailed
                ? ", failed"
                : ", " + seeds.failures() + " of " + seeds.trials().size() + " failed");
  }

  private static DisplayTable acrossSeeds(SolverPair pair, List<InstancePair.Tested> tested) {
    List<InstancePair> pairs = tested.stream().map(InstancePair.Tested::pair).toList();
    List<DisplayTable.Column> columns = new ArrayList<>();
    columns.add(
        DisplayTable.words(
            "across seeds: " + Wording.name(pair.solver()), pairs, each -> each.instance().name()));
    columns.addAll(spread("", pairs.stream().map(InstancePair::ours).toList()));
    columns.addAll(spread("baseline's ", pairs.stream().map(InstancePair::theirs).toList()));
    columns.add(DisplayTable.numbers("p", tested, each -> p(each.test().p())));
    columns.add(DisplayTable.words("verdict", tested, each -> each.test().conclusion().toString()));
    return new DisplayTable(columns);
  }

  private static List<DisplayTable.Column> spread(String whose, List<InstancePair.Seeds> rows) {
    return List.of(
        DisplayTable.numbers(whose + "best", rows, seeds -> Numbers.readable(seeds.best())),
        DisplayTable.numbers("mean", rows, ComparisonTable::outcome),
        DisplayTable.numbers("deviation", rows, seeds -> Numbers.readable(seeds.deviation())),
        DisplayTable.numbers("hits", rows, seeds -> seeds.hits() + "/" + seeds.trials().size()));
  }

  private static String p(double p) {
    return p < 0.001 ? "<0.001" : Numbers.significant(p, 2);
  }

  private static String interval(Estimate estimate) {
    return Wording.number(estimate.value())
        + (Double.isNaN(estimate.low())
            ? ""
            : " [%s to %s]"
                .formatted(Wording.number(estimate.low()), Wording.number(estimate.high())));
  }

  /** How to read the tables. */
  public List<String> remarks() {
    String method =
        "p is from a paired randomisation test of the lead, with Holm's correction; brackets hold 95% intervals.";
    return Stream.of(
            List.of(Wording.measure(comparison.criteria()), method),
            coverage().stream().toList(),
            Wording.tables(comparison.solvers()))
        .flatMap(List::stream)
        .toList();
  }

  /** What the ratios leave out, if anything. */
  public Optional<String> coverage() {
    return rows.stream().anyMatch(row -> row.pair().hasFailures())
        ? Optional.of(
            "The verdict and the lead count every failure. The time and node ratios cover only the instances that both solve.")
        : Optional.empty();
  }
}
