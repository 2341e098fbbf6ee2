package dev.gauntlet.report;

import dev.gauntlet.analysis.Comparison;
import dev.gauntlet.analysis.Duel;
import dev.gauntlet.analysis.Finding;
import dev.gauntlet.analysis.Pair;
import dev.gauntlet.analysis.Sample;
import dev.gauntlet.analysis.Totals;
import dev.gauntlet.stats.Estimate;
import dev.gauntlet.stats.TestResult;
import dev.gauntlet.text.Csv;
import dev.gauntlet.text.Numbers;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Comparisons for other programs: one table with every figure in a cell of its own. A row is one
 * solver against the baseline over all instances, over a group, or across the seeds of one.
 */
public final class ComparisonCsv {
  private static final List<String> HEADER =
      List.of(
          """
      domain group solver baseline metric verdict test wins ties losses p p_holm p_solved common
      difference difference_low difference_high time_ratio time_ratio_low time_ratio_high
      node_ratio node_ratio_low node_ratio_high solved baseline_solved virtual_best_solved
      relative_percent baseline_relative_percent virtual_best_relative_percent
      par2_ms baseline_par2_ms virtual_best_par2_ms par2_nodes baseline_par2_nodes virtual_best_par2_nodes
      best mean deviation hits seeds baseline_best baseline_mean baseline_deviation baseline_hits baseline_seeds\
      """
              .split("\\s", -1));

  private final StringBuilder text = new StringBuilder(Csv.line(HEADER));

  /** The cells of a row, by heading. */
  private static final class Row {
    private final Map<String, String> cells = new HashMap<>();

    Row(
        Comparison comparison,
        String group,
        Duel duel,
        TestResult evidence,
        boolean isAcrossSeeds) {
      cells.put("domain", Csv.guarded(comparison.domain()));
      cells.put("group", Csv.guarded(group));
      cells.put("solver", Csv.guarded(duel.solver().label()));
      cells.put("baseline", Csv.guarded(duel.baseline().label()));
      cells.put("metric", Csv.guarded(comparison.measure().toString()));
      cells.put("verdict", Finding.words(evidence.verdict()));
      cells.put("test", isAcrossSeeds ? "mann-whitney" : "wilcoxon");
      put("p_holm", evidence.p());
    }

    void put(String heading, double value) {
      cells.put(heading, Numbers.exact(value));
    }

    void put(String heading, Estimate estimate) {
      put(heading, estimate.value());
      put(heading + "_low", estimate.low());
      put(heading + "_high", estimate.high());
    }

    void put(String whose, Totals totals) {
      put(whose + "relative_percent", totals.relative());
      put(whose + "par2_ms", totals.par2Ms());
      put(whose + "par2_nodes", totals.par2Nodes());
    }

    void put(String whose, Sample sample, Pair pair) {
      put(whose + "best", sample.best(pair.sense()));
      put(whose + "mean", sample.mean());
      put(whose + "deviation", sample.deviation());
      put(whose + "hits", (double) sample.hits(pair.target(), pair.sense()));
      put(whose + "seeds", sample.size());
    }
  }

  /** Adds a comparison, and the same within groups of instances. */
  public void add(Comparison comparison, Map<String, Comparison> groups) {
    List<Totals> totals = comparison.totals();
    Totals virtualBest = totals.get(totals.size() - 1);
    for (Finding finding : comparison.findings()) {
      Row row = row(comparison, "all", finding);
      row.put("", totals.get(comparison.entrants().indexOf(finding.duel().solver())));
      row.put("baseline_", totals.get(comparison.entrants().indexOf(comparison.baseline())));
      row.put("virtual_best_", virtualBest);
      row.put("virtual_best_solved", virtualBest.solved());
      append(row);
    }
    groups.forEach(
        (name, group) -> group.findings().forEach(finding -> append(row(group, name, finding))));
    comparison.findings().forEach(finding -> addAcrossSeeds(comparison, finding.duel()));
  }

  private static Row row(Comparison comparison, String group, Finding finding) {
    Duel duel = finding.duel();
    Row row = new Row(comparison, group, duel, finding.evidence(), duel.restsOnSeeds());
    row.put("wins", (double) duel.count(1));
    row.put("ties", (double) duel.count(0));
    row.put("losses", (double) duel.count(-1));
    row.put("p", finding.rawP());
    row.put("p_solved", finding.solvedP());
    row.put("common", (double) duel.common());
    row.put("difference", finding.difference());
    row.put("time_ratio", finding.timeRatio());
    row.put("node_ratio", finding.nodeRatio());
    row.put("solved", duel.solved(duel.solver()));
    row.put("baseline_solved", duel.solved(duel.baseline()));
    return row;
  }

  private void addAcrossSeeds(Comparison comparison, Duel duel) {
    for (int unit = 0; unit < duel.acrossSeeds().size(); unit++) {
      Pair pair = duel.pair(unit);
      Row row =
          new Row(comparison, "instance=" + pair.name(), duel, duel.acrossSeeds().get(unit), true);
      row.put("difference", pair.difference());
      row.put("", pair.ours(), pair);
      row.put("baseline_", pair.theirs(), pair);
      append(row);
    }
  }

  private void append(Row row) {
    text.append(
        Csv.line(HEADER.stream().map(heading -> row.cells.getOrDefault(heading, "")).toList()));
  }

  /** The table so far. */
  public String text() {
    return text.toString();
  }
}
