package dev.gauntlet.report.plot;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.analysis.References;
import dev.gauntlet.analysis.SolverResults;
import dev.gauntlet.analysis.Trial;
import dev.gauntlet.analysis.select.TrialField;
import dev.gauntlet.report.variable.Series;
import dev.gauntlet.results.InstanceRow;
import dev.gauntlet.text.AtomicFile;
import dev.gauntlet.text.Csv;
import dev.gauntlet.text.Numbers;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Writes the measured values of a chart: a row for each trial, or for each step of a trial. */
final class ChartCsv implements AtomicFile.Content {
  private static final List<String> KEYS =
      List.of("series", "solver", "set", "instance", "name", "seed", "status", "failed");

  /** Runs end in any order, but equal results must give equal files. */
  private static final Comparator<Trial> ROW_ORDER =
      Comparator.<Trial, String>comparing(trial -> trial.instance().key().set())
          .thenComparingInt(trial -> trial.instance().key().number())
          .thenComparingInt(Trial::seed);

  private final List<List<PlotResult>> parts;
  private final References references;
  private final List<String> columns;

  /** The cells of texts that repeat, because quoting one is slow. */
  private final Map<String, String> cells = new HashMap<>();

  /**
   * Takes the results of all plots for each group of trials. A trial's values in all plots share a
   * row.
   */
  ChartCsv(List<List<PlotResult>> parts, References references) {
    this.parts = parts;
    this.references = references;
    columns =
        parts.stream()
            .flatMap(List::stream)
            .flatMap(result -> result.columns().stream())
            .map(TrialField::name)
            .filter(name -> !KEYS.contains(name))
            .distinct()
            .toList();
  }

  @Override
  public void writeTo(OutputStream stream) throws IOException {
    Writer writer = new BufferedWriter(new OutputStreamWriter(stream, UTF_8));
    writer.write(
        Csv.line(
            Stream.of(KEYS, columns, parts.get(0).get(0).details().columns())
                .flatMap(List::stream)
                .map(Csv::guarded)
                .toList()));
    for (List<PlotResult> part : parts) {
      List<Optional<TrialField>> fields =
          columns.stream()
              .map(
                  name ->
                      part.stream()
                          .flatMap(result -> result.columns().stream())
                          .filter(field -> field.name().equals(name))
                          .findFirst())
              .toList();
      PlotResult.Details details = part.get(0).details();
      for (Series series : part.get(0).series()) {
        for (SolverResults solver : series.solvers()) {
          for (Trial trial : solver.trials().stream().sorted(ROW_ORDER).toList()) {
            write(writer, row(series, solver, trial, fields), details, trial);
          }
        }
      }
    }
    writer.flush();
  }

  private String row(
      Series series, SolverResults solver, Trial trial, List<Optional<TrialField>> fields) {
    InstanceRow instance = trial.instance();
    StringJoiner row =
        new StringJoiner(",")
            .add(cell(series.name()))
            .add(cell(solver.label()))
            .add(cell(instance.key().set()))
            .add(Integer.toString(instance.key().number()))
            .add(cell(instance.name()))
            .add(Integer.toString(trial.seed()))
            .add(trial.result().status().toString())
            .add(references.isFailure(trial) ? "1" : "0");
    for (Optional<TrialField> field : fields) {
      row.add(
          field
              .map(
                  each ->
                      each.isNumeric()
                          ? Numbers.exact(each.number(solver, trial))
                          : cell(each.text(solver, trial)))
              .orElse(""));
    }
    return row.toString();
  }

  /** A trial that has no steps still gets one row, so that no failure is missing. */
  private static void write(Writer writer, String row, PlotResult.Details details, Trial trial)
      throws IOException {
    List<double[]> steps = details.rows().apply(trial);
    if (steps.isEmpty()) {
      writer.append(row).append(",".repeat(details.columns().size())).append('\n');
    }
    for (double[] step : steps) {
      writer.append(row);
      for (double value : step) {
        writer.append(',').append(Numbers.exact(value));
      }
      writer.append('\n');
    }
  }

  private String cell(String text) {
    return text.isEmpty()
        ? ""
        : cells.computeIfAbsent(
            text, any -> StringUtils.chomp(Csv.line(List.of(Csv.guarded(text)))));
  }
}
