package dev.gauntlet.report;

import static java.util.stream.Collectors.joining;

import dev.gauntlet.analysis.Analysis;
import dev.gauntlet.analysis.Ranking;
import dev.gauntlet.analysis.Summary;
import dev.gauntlet.results.Status;
import dev.gauntlet.text.AtomicFile;
import dev.gauntlet.text.Csv;
import dev.gauntlet.text.Numbers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/** Writes {@code summary.csv}: a row for each solver of each section. */
final class SummaryFile {
  private static final Map<String, ToDoubleFunction<Summary>> FIGURES = figures();

  private SummaryFile() {}

  private static Map<String, ToDoubleFunction<Summary>> figures() {
    Map<String, ToDoubleFunction<Summary>> figures = new LinkedHashMap<>();
    figures.put("trials", row -> (double) row.expected());
    for (Status status : Status.values()) {
      figures.put(status.toString().replace('-', '_'), row -> (double) row.count(status));
    }
    figures.put("not_run", row -> (double) row.notRun());
    figures.put("proven", row -> (double) row.proven());
    figures.put("best", row -> (double) row.best());
    figures.put("at_best_known", Summary::hits);
    figures.put("violations", Summary::violations);
    figures.put("total_score", Summary::totalScore);
    figures.put("mean_score", Summary::meanScore);
    figures.put("mean_gap_percent", Summary::meanGap);
    figures.put("nodes", row -> row.cost().nodes());
    figures.put("nodes_per_s", Summary::nodesPerSecond);
    figures.put("wall_ms", row -> toThousandths(row.cost().wallMs()));
    figures.put("cpu_ms", row -> toThousandths(row.cost().cpuMs()));
    figures.put("setup_ms", row -> toThousandths(row.cost().setupMs()));
    figures.put("peak_mb", row -> row.cost().peakMb());
    figures.put("points", Summary::points);
    figures.put("success_rate", row -> row.hits() / (double) row.expected());
    figures.put("tts99_ms", row -> toThousandths(row.medianTimeToSolution()));
    return figures;
  }

  private static double toThousandths(double value) {
    return Math.rint(value * 1000) / 1000;
  }

  static void write(Analysis study, Path file) throws IOException {
    List<String> header = new ArrayList<>(List.of("domain", "set", "rank", "solver"));
    header.addAll(FIGURES.keySet());
    header.add("budgets");
    AtomicFile.write(
        file,
        Csv.line(header),
        study.rankings().stream()
            .flatMap(ranking -> ranking.summaries().stream().map(row -> line(ranking, row))));
  }

  private static String line(Ranking ranking, Summary row) {
    List<String> cells = new ArrayList<>();
    cells.add(Csv.guarded(ranking.section().domain()));
    cells.add(Csv.guarded(String.join(" + ", ranking.section().setNames())));
    cells.add(Integer.toString(ranking.summaries().indexOf(row) + 1));
    cells.add(Csv.guarded(row.label()));
    FIGURES.values().forEach(figure -> cells.add(Numbers.exact(figure.applyAsDouble(row))));
    cells.add(
        Csv.guarded(
            row.standings().stream()
                .flatMap(standing -> standing.quotas().stream())
                .map(quota -> quota.name() + "=" + quota.used() + "/" + quota.limit())
                .collect(joining(" "))));
    return Csv.line(cells);
  }
}
