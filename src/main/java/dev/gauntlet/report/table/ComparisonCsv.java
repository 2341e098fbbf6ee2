package dev.gauntlet.report.table;

import dev.gauntlet.analysis.compare.Comparison;
import dev.gauntlet.analysis.compare.InstancePair;
import dev.gauntlet.analysis.compare.PairedResult;
import dev.gauntlet.analysis.compare.PairedSamples;
import dev.gauntlet.analysis.compare.SolverPair;
import dev.gauntlet.analysis.compare.Totals;
import dev.gauntlet.stats.Conclusion;
import dev.gauntlet.stats.Estimate;
import dev.gauntlet.text.Csv;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Numbers;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;

/**
 * Comparisons for other programs, as one tidy table. A row is one solver against the baseline: over
 * all instances, over a group of them, or across the seeds of one.
 */
public final class ComparisonCsv {
  private static final List<String> HEADER =
      List.of(
          """
          domain group solver baseline metric verdict test wins ties losses p p_holm p_solved common
          difference difference_low difference_high time_ratio time_ratio_low time_ratio_high
          node_ratio node_ratio_low node_ratio_high solved baseline_solved virtual_best_solved
          relative_percent baseline_relative_percent virtual_best_relative_percent
          par2_ms baseline_par2_ms virtual_best_par2_ms
          par2_nodes baseline_par2_nodes virtual_best_par2_nodes best mean deviation hits seeds
          baseline_best baseline_mean baseline_deviation baseline_hits baseline_seeds
          measure level lead lead_low lead_high p_wilcoxon
          cpu_ratio cpu_ratio_low cpu_ratio_high timing\
          """
              .split("\\s", -1));

  private final StringBuilder text = new StringBuilder(Csv.line(HEADER));

  /** The cells of a row, by heading. */
  private static final class Row {
    private final Map<String, String> cells = new HashMap<>();

    Row(String group, SolverPair pair, Conclusion conclusion, String test, double p) {
      cells.put("domain", Csv.guarded(pair.baseline().domain()));
      cells.put("group", Csv.guarded(group));
      cells.put("solver", Csv.guarded(pair.solver().label()));
      cells.put("baseline", Csv.guarded(pair.baseline().label()));
      cells.put("metric", Csv.guarded(pair.criteria().measure().column()));
      cells.put("measure", Csv.guarded(pair.criteria().measure().name()));
      cells.put("verdict", conclusion.toString());
      cells.put("test", test);
      put("p_holm", p);
    }

    void put(String heading, double value) {
      cells.put(heading, Numbers.exact(value));
    }

    void put(String heading, Estimate estimate) {
      put(heading, estimate.value());
      put(heading + "_low", estimate.low());
      put(heading + "_high", estimate.high());
    }

    void put(String prefix, Totals totals) {
      put(prefix + "relative_percent", totals.relative());
      put(prefix + "par2_ms", totals.par2Ms());
      put(prefix + "par2_nodes", totals.par2Nodes());
    }

    void put(String prefix, InstancePair.Seeds seeds) {
      put(prefix + "best", seeds.best());
      put(prefix + "mean", seeds.mean());
      put(prefix + "deviation", seeds.deviation());
      put(prefix + "hits", (double) seeds.hits());
      put(prefix + "seeds", seeds.trials().size());
    }
  }

  /** Adds a comparison, and its repeats within groups of instances. */
  public void add(Comparison comparison, Map<String, Comparison> groups) {
    List<Totals> totals = comparison.totals();
    Totals virtualBest = totals.get(totals.size() - 1);
    for (PairedResult result : comparison.results()) {
      Row row = row("all", result);
      row.put("", totals.get(comparison.solvers().indexOf(result.pair().solver())));
      row.put("baseline_", totals.get(comparison.solvers().indexOf(comparison.baseline())));
      row.put("virtual_best_", virtualBest);
      row.put("virtual_best_solved", virtualBest.solved());
      append(row);
    }
    groups.forEach((name, group) -> group.results().forEach(result -> append(row(name, result))));
    comparison.results().forEach(result -> addAcrossSeeds(result.pair()));
  }

  private static Row row(String group, PairedResult result) {
    SolverPair pair = result.pair();
    PairedSamples samples = result.tested();
    Row row =
        new Row(
            group,
            pair,
            result.conclusion(),
            samples.unit() == PairedSamples.Unit.SEED ? "permutation" : "sign-flip",
            result.test().p());
    row.cells.put("level", Csv.guarded(samples.level().name()));
    row.put("lead", samples.lead());
    row.put("wins", (double) samples.count(1));
    row.put("ties", (double) samples.count(0));
    row.put("losses", (double) samples.count(-1));
    row.put("p", result.rawP());
    row.put("p_wilcoxon", samples.wilcoxonP());
    row.put("p_solved", result.solvedTest().p());
    double[] differences = pair.columnDifferences();
    row.put("common", differences.length);
    row.put("difference", Estimate.ofMean(DoubleStream.of(differences)));
    row.put("time_ratio", pair.ratio("wall_ms"));
    row.put("cpu_ratio", pair.ratio("cpu_ms"));
    row.cells.put("timing", Names.typed(pair.timing().basis()));
    row.put("node_ratio", pair.ratio("nodes"));
    row.put("solved", pair.solved(pair.solver()));
    row.put("baseline_solved", pair.solved(pair.baseline()));
    return row;
  }

  private void addAcrossSeeds(SolverPair solvers) {
    for (InstancePair.Tested tested : InstancePair.acrossSeeds(solvers)) {
      InstancePair pair = tested.pair();
      Row row =
          new Row(
              "instance=" + pair.instance().name(),
              solvers,
              tested.test().conclusion(),
              "mann-whitney",
              tested.test().p());
      row.put("difference", pair.ours().mean() - pair.theirs().mean());
      row.put("", pair.ours());
      row.put("baseline_", pair.theirs());
      append(row);
    }
  }

  private void append(Row row) {
    add(row.cells);
  }

  /** Adds a row from its cells, by heading. */
  public void add(Map<String, String> cells) {
    text.append(Csv.line(HEADER.stream().map(heading -> cells.getOrDefault(heading, "")).toList()));
  }

  /** The table so far. */
  public String text() {
    return text.toString();
  }
}
