package dev.gauntlet.experiment.plan;

import dev.gauntlet.settings.Settings;
import dev.gauntlet.text.TextFile;
import java.nio.file.Path;
import java.util.Map;

/**
 * Opens the reader of experiment files to the fuzzer. Planning is left out, as it may run a build.
 */
public final class ExperimentFiles {
  private ExperimentFiles() {}

  /** Reads a file, and resolves the settings of its tables. */
  public static void read(TextFile file) {
    Settings noFlags = new Settings(Map.of());
    ExperimentFile experiment = ExperimentFile.read(file, Path.of(""));
    experiment.batches(noFlags);
    experiment.matches(noFlags);
  }
}
