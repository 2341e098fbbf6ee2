package dev.gauntlet.tune;

import dev.gauntlet.output.Inputs;
import dev.gauntlet.output.OutputFolder;
import dev.gauntlet.process.HarnessClock;
import dev.gauntlet.settings.Setting;
import dev.gauntlet.text.AtomicFile;
import dev.gauntlet.text.Column;
import dev.gauntlet.text.Csv;
import dev.gauntlet.text.Table;
import dev.gauntlet.text.TextFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The time that a tuning may take, over all the commands that have worked on it. The time of each
 * stage is kept in {@code rounds.csv}.
 */
final class TuningBudget {
  /** The share of the time and of the runs for the search. The rest is for the confirmation. */
  static final double SEARCH_SHARE = 0.8;

  private static final long DEFAULT_NANOS = TimeUnit.MINUTES.toNanos(1);

  /** So much time is kept for the start of the command and for its charts, but at most a fifth. */
  private static final long RESERVE_NANOS = TimeUnit.SECONDS.toNanos(3);

  /** A shorter time would go into planning alone. */
  private static final long MIN_USEFUL_NANOS = TimeUnit.MILLISECONDS.toNanos(50);

  private static final String NAME = "rounds.csv";
  private static final List<Column> COLUMNS =
      Stream.of("candidates", "steps", "wall_ms").map(Column::of).toList();

  private final Path folder;
  private final long totalNanos;
  private final List<List<String>> rows = new ArrayList<>();
  private long recordedNanos;
  private long lastRecord = HarnessClock.nanos();

  TuningBudget(TuningRequest request) {
    folder = request.folder();
    long given =
        request
            .settings()
            .givenAmount(Setting.TOTAL_TIME)
            .orElse(request.maxRuns().isPresent() ? Long.MAX_VALUE : DEFAULT_NANOS);
    totalNanos = given - Math.min(RESERVE_NANOS, given / 5);
    if (Files.exists(folder.resolve(NAME))) {
      Table.read(
          TextFile.at(folder.resolve(NAME)),
          COLUMNS,
          row -> {
            rows.add(COLUMNS.stream().map(row::text).toList());
            recordedNanos +=
                TimeUnit.MILLISECONDS.toNanos(row.integer(COLUMNS.get(2), 0, Integer.MAX_VALUE));
          });
    }
  }

  long spentNanos() {
    return recordedNanos + HarnessClock.nanos() - lastRecord;
  }

  long searchNanosLeft() {
    return left((long) (SEARCH_SHARE * (double) totalNanos));
  }

  long nanosLeft() {
    return left(totalNanos);
  }

  private long left(long limit) {
    return limit - spentNanos() < MIN_USEFUL_NANOS ? 0 : limit - spentNanos();
  }

  /** Records the time since the last record, as that of some candidates on some steps. */
  void record(int candidates, int steps) throws IOException {
    long ms = TimeUnit.NANOSECONDS.toMillis(HarnessClock.nanos() - lastRecord) + 1;
    lastRecord = HarnessClock.nanos();
    recordedNanos += TimeUnit.MILLISECONDS.toNanos(ms);
    rows.add(List.of(Integer.toString(candidates), Integer.toString(steps), Long.toString(ms)));
    String header = Csv.line(COLUMNS.stream().map(Column::toString).toList());
    try (OutputFolder output = new OutputFolder(folder, "tune", Inputs.NONE)) {
      output.adopt(NAME); // The constructor has read it as a log of stages, and no row is dropped.
      output.write(
          NAME,
          AtomicFile.Content.of(
              rows.stream().map(Csv::line).collect(Collectors.joining("", header, ""))));
      output.commit();
    }
  }
}
