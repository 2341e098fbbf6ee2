package dev.gauntlet.fuzz;

import dev.gauntlet.results.folder.Answers;
import dev.gauntlet.results.folder.Metrics;
import dev.gauntlet.results.folder.ResultsFolder;
import dev.gauntlet.results.folder.Traces;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.apache.commons.io.FileUtils;

/**
 * A copy of the results folder that the property {@code gauntlet.folder} names, one of whose files
 * is replaced at a time.
 */
final class DamagedFolder {
  static final List<String> FILES =
      List.of(
          "manifest.json",
          "runs.csv",
          "instances.csv",
          "games.csv",
          "metrics.csv",
          "traces.csv",
          "answers.jsonl");

  private final Path sound = Path.of(System.getProperty("gauntlet.folder"));
  private final Path copy = Path.of("damaged");

  DamagedFolder() {
    try {
      FileUtils.copyDirectory(sound.toFile(), copy.toFile());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Reads the whole folder, with these bytes in place of one of the {@link #FILES}. */
  void readWith(int file, byte[] bytes) {
    try {
      try {
        Files.write(copy.resolve(FILES.get(file)), bytes);
        read();
      } finally {
        Files.write(
            copy.resolve(FILES.get(file)), Files.readAllBytes(sound.resolve(FILES.get(file))));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void read() throws IOException {
    ResultsFolder folder = ResultsFolder.read(copy);
    new Metrics(folder, Set.of()).forEach(name -> true, (run, name, value) -> {});
    Traces traces = new Traces(folder);
    folder.runs().forEach(traces::of);
    try (Answers answers = folder.answers(folder.runs().stream())) {
      folder.runs().forEach(run -> answers.find(run.id()));
    }
  }
}
