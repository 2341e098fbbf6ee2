package dev.gauntlet.results.folder;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.output.Backups;
import dev.gauntlet.results.FinishedRun;
import dev.gauntlet.results.lines.JsonLines;
import dev.gauntlet.results.lines.LineFile;
import dev.gauntlet.text.AtomicFile;
import dev.gauntlet.text.Column;
import dev.gauntlet.text.Csv;
import dev.gauntlet.text.Numbers;
import dev.gauntlet.text.Table;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;

/** The files that hold more about the runs than their rows do. Each line names its run. */
enum DetailFile {
  ANSWERS("answers.jsonl", "") {
    @Override
    Stream<String> lines(FinishedRun run) {
      return run.answer().stream().map(answer -> Answers.line(run.row().id(), answer));
    }
  },
  ATTACHMENTS(Attachments.FILE_NAME, "") {
    @Override
    Stream<String> lines(FinishedRun run) {
      return Attachments.line(run.row().id(), run.attachments()).stream();
    }
  },
  EXACT("exact.jsonl", "") {
    @Override
    Stream<String> lines(FinishedRun run) {
      return ExactNumbers.line(run.row()).stream();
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
                      Numbers.exact(step.nodes()),
                      Numbers.exact(step.score())))
          .map(Csv::line);
    }
  };

  private static final Column RUN = Column.of("run");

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

  /** The first line, with its end; empty for a file of JSON lines. */
  String header() {
    return header;
  }

  private boolean isJson() {
    return header.isEmpty();
  }

  /**
   * Drops the lines of runs that have no row, which a resume will write again, and keeps a backup.
   * A JSON line that names no run stays, unless it is a last line that a kill has cut short.
   */
  void keepOnly(Set<String> runs, Path folder) throws IOException {
    Path file = in(folder);
    if (!Files.exists(file) || hasOnly(runs, file)) {
      return;
    }
    Backups.create(file);
    AtomicFile.write(
        file,
        stream -> {
          if (isJson()) {
            JsonLines.copy(
                file, (run, span) -> run.map(runs::contains).orElse(span.isEnded()), stream);
          } else {
            stream.write(header.getBytes(UTF_8));
            copy(runs, folder, stream);
          }
        });
  }

  private boolean hasOnly(Set<String> runs, Path file) throws IOException {
    AtomicBoolean hasOthers = new AtomicBoolean();
    if (isJson()) {
      JsonLines.scan(
          file,
          (run, span) ->
              hasOthers.compareAndSet(
                  false, !span.isEnded() || !run.map(runs::contains).orElse(true)));
      return !hasOthers.get();
    }
    if (!LineFile.isIntact(file, header)) {
      return false;
    }
    Table.read(
        LineFile.wholeLines(file, header),
        List.of(RUN),
        row -> hasOthers.compareAndSet(false, !runs.contains(row.text(RUN))));
    return !hasOthers.get();
  }

  /** Writes the lines that a folder has about some runs. */
  void copy(Set<String> runs, Path folder, OutputStream stream) throws IOException {
    Path file = in(folder);
    if (!Files.exists(file) || Files.size(file) <= header.length()) {
      return;
    }
    if (isJson()) {
      JsonLines.copy(file, (run, span) -> run.filter(runs::contains).isPresent(), stream);
      return;
    }
    // The rows are read by column, because a spreadsheet may have saved the file in another style.
    List<Column> columns = Stream.of(header.strip().split(",", -1)).map(Column::of).toList();
    Table.read(
        LineFile.wholeLines(file, header),
        columns,
        row -> {
          if (runs.contains(row.text(RUN))) {
            String line = Csv.line(columns.stream().map(column -> cell(row, column)).toList());
            Uncheck.accept(stream::write, line.getBytes(UTF_8));
          }
        });
  }

  private static String cell(Table.Row row, Column column) {
    return switch (column.toString()) {
      case "run", "name" -> row.text(column);
      case "wall_ms" -> Numbers.thousandths(row.plainNumber(column));
      default -> Numbers.exact(row.plainNumber(column));
    };
  }
}
