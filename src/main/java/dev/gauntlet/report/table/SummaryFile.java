package dev.gauntlet.report.table;

import static java.util.stream.Collectors.joining;

import dev.gauntlet.analysis.Analysis;
import dev.gauntlet.analysis.Criterion;
import dev.gauntlet.analysis.Ranking;
import dev.gauntlet.analysis.Summary;
import dev.gauntlet.results.Status;
import dev.gauntlet.text.Csv;
import dev.gauntlet.text.Numbers;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/** The text of {@code summary.csv}: a row for each solver of each section. */
public final class SummaryFile {
  private static final Map<String, ToDoubleFunction<Summary>> NUMBERS = numbers();

  private SummaryFile() {}

  private static Map<String, ToDoubleFunction<Summary>> numbers() {
    Map<String, ToDoubleFunction<Summary>> numbers = new LinkedHashMap<>();
    numbers.put("trials", row -> (double) row.expected());
    for (Status status : Status.values()) {
      numbers.put(status.toString().replace('-', '_'), row -> (double) row.count(status));
    }
    numbers.put("not_run", row -> (double) row.notRun());
    numbers.put("proven", row -> (double) row.proven());
    numbers.put("best", row -> (double) row.best());
    numbers.put("at_best_known", Summary::hits);
    numbers.put("violations", Summary::violations);
    numbers.put("total_score", Summary::totalScore);
    numbers.put("mean_score", Summary::meanAnswerScore);
    numbers.put("mean_gap_percent", Summary::meanGap);
    numbers.put("nodes", row -> row.cost().nodes());
    numbers.put("nodes_per_s", Summary::nodesPerSecond);
    numbers.put("wall_ms", row -> toThousandths(row.cost().wallMs()));
    numbers.put("cpu_ms", row -> toThousandths(row.cost().cpuMs()));
    numbers.put("setup_ms", row -> toThousandths(row.cost().setupMs()));
    numbers.put("peak_mb", row -> row.cost().peakMb());
    numbers.put("points", Summary::points);
    numbers.put("success_rate", Summary::successRate);
    numbers.put("tts99_ms", row -> toThousandths(row.medianTimeToSolution()));
    return numbers;
  }

  private static double toThousandths(double value) {
    return Math.rint(value * 1000) / 1000;
  }

  public static String text(Analysis analysis) {
    List<String> header = new ArrayList<>(List.of("domain", "set", "rank", "solver"));
    header.addAll(NUMBERS.keySet());
    header.addAll(List.of("budgets", "solved", "relative_percent", "measure", "measure_value"));
    return analysis.rankings().stream()
        .flatMap(ranking -> ranking.summaries().stream().map(row -> line(ranking, row)))
        .collect(joining("", Csv.line(header), ""));
  }

  private static String line(Ranking ranking, Summary row) {
    List<String> cells = new ArrayList<>();
    cells.add(Csv.guarded(ranking.section().domain()));
    cells.add(Csv.guarded(String.join(" + ", ranking.section().setNames())));
    cells.add(row.rank().isPresent() ? Integer.toString(row.rank().getAsInt()) : "");
    cells.add(Csv.guarded(row.label()));
    NUMBERS.values().forEach(number -> cells.add(Numbers.exact(number.applyAsDouble(row))));
    cells.add(
        Csv.guarded(
            row.standings().stream()
                .flatMap(standing -> standing.quotas().stream())
                .map(quota -> quota.name() + "=" + quota.used() + "/" + quota.limit())
                .collect(joining(" "))));
    Criterion headline = ranking.criteria().levels().get(0);
    cells.addAll(
        List.of(
            Long.toString(row.solved()),
            Numbers.exact(row.relative()),
            Csv.guarded(headline.name()),
            Numbers.exact(row.value(headline))));
    return Csv.line(cells);
  }
}
