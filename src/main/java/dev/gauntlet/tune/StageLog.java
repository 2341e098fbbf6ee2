package dev.gauntlet.tune;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.gauntlet.output.Inputs;
import dev.gauntlet.output.OutputFolder;
import dev.gauntlet.text.AtomicFile;
import dev.gauntlet.text.Column;
import dev.gauntlet.text.Csv;
import dev.gauntlet.text.Numbers;
import dev.gauntlet.text.Table;
import dev.gauntlet.text.TextFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * The wall time of each stage of a race, kept in {@code rounds.csv}. A resumed race uses the times
 * that it first measured, so that it makes the same decisions as before.
 */
final class StageLog {
  private static final Column CANDIDATES = Column.of("candidates");
  private static final Column STEPS = Column.of("steps");
  private static final Column WALL_MS = Column.of("wall_ms");

  private static final String NAME = "rounds.csv";

  private final Path folder;
  private final Map<Stage, Double> times = new LinkedHashMap<>();

  private record Stage(int candidates, int steps) {}

  StageLog(Path folder) {
    this.folder = folder;
    Path file = folder.resolve(NAME);
    if (Files.exists(file)) {
      Table.read(
          TextFile.at(file),
          List.of(CANDIDATES, STEPS, WALL_MS),
          row ->
              times.put(
                  new Stage(
                      row.integer(CANDIDATES, 1, Integer.MAX_VALUE),
                      row.integer(STEPS, 1, Integer.MAX_VALUE)),
                  (double) row.integer(WALL_MS, 0, Integer.MAX_VALUE)));
    }
  }

  /**
   * Returns the recorded time of a stage. If no time is recorded yet, records and returns the time
   * that was just measured.
   */
  double recordedMs(int candidates, int steps, double measuredMs) throws IOException {
    Stage stage = new Stage(candidates, steps);
    if (times.putIfAbsent(stage, Math.ceil(measuredMs)) == null) {
      String header =
          Csv.line(Stream.of(CANDIDATES, STEPS, WALL_MS).map(Column::toString).toList());
      String text =
          times.entrySet().stream()
              .map(
                  each ->
                      Csv.line(
                          DoubleStream.of(
                                  each.getKey().candidates, each.getKey().steps, each.getValue())
                              .mapToObj(Numbers::exact)
                              .toList()))
              .collect(joining("", header, ""));
      try (OutputFolder output = new OutputFolder(folder, "tune", Inputs.NONE)) {
        output.adopt(
            NAME); // The constructor has read it as a log of stages, and no row is dropped.
        output.write(NAME, AtomicFile.Content.of(text));
        output.commit();
      }
    }
    return requireNonNull(times.get(stage));
  }
}
