package dev.gauntlet.report.table;

import static java.util.stream.Collectors.joining;

import dev.gauntlet.analysis.Analysis;
import dev.gauntlet.analysis.Criterion;
import dev.gauntlet.analysis.Ranking;
import dev.gauntlet.analysis.Summary;
import dev.gauntlet.analysis.Tournament;
import dev.gauntlet.experiment.Status;
import dev.gauntlet.text.Csv;
import dev.gauntlet.text.Numbers;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/**
 * The text of {@code summary.csv}: a row for each solver of each section, and for each player of
 * each match.
 */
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
    numbers.put("tts99_low_ms", row -> toThousandths(row.timeToSolution().low()));
    numbers.put("tts99_high_ms", row -> toThousandths(row.timeToSolution().high()));
    return numbers;
  }

  private static double toThousandths(double value) {
    return Math.rint(value * 1000) / 1000;
  }

  public static String text(Analysis analysis) {
    List<String> header = new ArrayList<>(List.of("domain", "set", "rank", "solver"));
    header.addAll(NUMBERS.keySet());
    header.addAll(List.of("budgets", "solved", "relative_percent", "measure", "measure_value"));
    header.addAll(MatchTable.NUMBERS.keySet());
    Stream<Map<String, String>> solvers =
        analysis.rankings().stream()
            .flatMap(ranking -> ranking.summaries().stream().map(row -> cells(ranking, row)));
    Stream<Map<String, String>> players =
        analysis.tournaments().stream()
            .flatMap(match -> match.standings().stream().map(row -> cells(match, row)));
    return Stream.concat(solvers, players)
        .map(cells -> Csv.line(header.stream().map(name -> cells.getOrDefault(name, "")).toList()))
        .collect(joining("", Csv.line(header), ""));
  }

  private static Map<String, String> cells(Ranking ranking, Summary row) {
    Map<String, String> cells =
        names(
            ranking.section().domain(),
            String.join(" + ", ranking.section().setNames()),
            row.label());
    row.rank().ifPresent(rank -> cells.put("rank", Integer.toString(rank)));
    NUMBERS.forEach((name, number) -> cells.put(name, Numbers.exact(number.applyAsDouble(row))));
    cells.put(
        "budgets",
        Csv.guarded(
            row.standings().stream()
                .flatMap(standing -> standing.quotas().stream())
                .map(quota -> quota.name() + "=" + quota.used() + "/" + quota.limit())
                .collect(joining(" "))));
    Criterion headline = ranking.criteria().levels().get(0);
    cells.put("solved", Long.toString(row.solved()));
    cells.put("relative_percent", Numbers.exact(row.relative()));
    cells.put("measure", Csv.guarded(headline.name()));
    cells.put("measure_value", Numbers.exact(row.value(headline)));
    return cells;
  }

  private static Map<String, String> cells(Tournament match, Tournament.Standing row) {
    Map<String, String> cells = names(match.match().domain(), match.match().name(), row.player());
    cells.put("rank", Integer.toString(MatchTable.rank(match, row)));
    cells.put("trials", Integer.toString(row.games().size()));
    cells.put("measure", "elo");
    cells.put("measure_value", ValueTable.exact(row.elo()));
    MatchTable.NUMBERS.forEach(
        (name, number) -> cells.put(name, ValueTable.exact(number.applyAsDouble(row))));
    return cells;
  }

  private static Map<String, String> names(String domain, String set, String solver) {
    return new HashMap<>(
        Map.of(
            "domain", Csv.guarded(domain), "set", Csv.guarded(set), "solver", Csv.guarded(solver)));
  }
}
