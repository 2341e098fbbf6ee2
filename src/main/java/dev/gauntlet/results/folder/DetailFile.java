package dev.gauntlet.results.folder;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.results.FinishedRun;
import dev.gauntlet.text.AtomicFile;
import dev.gauntlet.text.Column;
import dev.gauntlet.text.Csv;
import dev.gauntlet.text.Numbers;
import dev.gauntlet.text.Table;
import dev.gauntlet.text.TextFile;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The files that hold more about the runs than their rows do. Each line names its run. */
enum DetailFile {
  ANSWERS("answers.jsonl", "") {
    @Override
    Stream<String> lines(FinishedRun run) {
      return run.answer().stream().map(answer -> Answers.line(run.row().id(), answer));
    }
  },
  METRICS("metrics.csv", "run,name,value\n") {
    @Override
    Stream<String> lines(FinishedRun run) {
      return run.metrics().entrySet().stream()
          .map(
              metric ->
                  List.of(
                      run.row().id(),
                      Csv.guarded(metric.getKey()),
                      Numbers.exact(metric.getValue())))
          .map(Csv::line);
    }
  },
  TRACES("traces.csv", "run,wall_ms,nodes,score\n") {
    @Override
    Stream<String> lines(FinishedRun run) {
      return run.trace().stream()
          .map(
              step ->
                  List.of(
                      run.row().id(),
                      Numbers.thousandths((double) step.nanos() / 1e6),
                      Long.toString(step.nodes()),
                      Numbers.exact(step.score())))
          .map(Csv::line);
    }
  };

  /** An id is an x and 16 digits, and no x comes before it in a line. */
  private static final int ID_LENGTH = 17;

  private final String fileName;
  private final String header;

  DetailFile(String fileName, String header) {
    this.fileName = fileName;
    this.header = header;
  }

  abstract Stream<String> lines(FinishedRun run);

  Path in(Path folder) {
    return folder.resolve(fileName);
  }

  String header() {
    return header;
  }

  /** The run that a line is about; empty for a header, or a line cut before its id. */
  static String runOf(String line) {
    int start = line.indexOf('x');
    return start >= 0 && start + ID_LENGTH <= line.length()
        ? line.substring(start, start + ID_LENGTH)
        : "";
  }

  /** Drops the lines of runs that have no row, which a kill left and a resume will write again. */
  void keepOnly(Set<String> runs, Path folder) throws IOException {
    Path file = in(folder);
    if (!Files.exists(file)) {
      return;
    }
    try (BufferedReader lines = TextFile.at(file).reader()) {
      if (LineFile.isIntact(file, header)
          && lines
              .lines()
              .skip(header.lines().count())
              .allMatch(line -> runs.contains(runOf(line)))) {
        return;
      }
    }
    AtomicFile.write(
        file,
        stream -> {
          stream.write(header.getBytes(UTF_8));
          copy(runs, folder, stream);
        });
  }

  /** Writes the lines that a folder has about some runs. */
  void copy(Set<String> runs, Path folder, OutputStream stream) throws IOException {
    Path file = in(folder);
    if (!Files.exists(file) || Files.size(file) <= header.length()) {
      return;
    }
    if (this != ANSWERS) {
      copyRows(file, runs, stream);
      return;
    }
    try (BufferedReader lines = TextFile.at(file).reader()) {
      for (String line; (line = lines.readLine()) != null; ) {
        if (runs.contains(runOf(line))) {
          stream.write((line + "\n").getBytes(UTF_8));
        }
      }
    }
  }

  /** Reads by column, because a spreadsheet may have saved the file in another style. */
  private void copyRows(Path file, Set<String> runs, OutputStream stream) {
    List<Column> columns = Stream.of(header.strip().split(",", -1)).map(Column::of).toList();
    Table.read(
        LineFile.wholeLines(file, header),
        columns,
        row -> {
          if (runs.contains(row.text(columns.get(0)))) {
            try {
              stream.write(
                  Csv.line(columns.stream().map(column -> cell(row, column)).toList())
                      .getBytes(UTF_8));
            } catch (IOException e) {
              throw new UncheckedIOException(e);
            }
          }
        });
  }

  private static String cell(Table.Row row, Column column) {
    boolean isText = column.toString().equals("run") || column.toString().equals("name");
    if (isText) {
      return row.text(column);
    }
    return column.toString().equals("wall_ms")
        ? Numbers.thousandths(row.number(column))
        : Numbers.exact(row.number(column));
  }
}
