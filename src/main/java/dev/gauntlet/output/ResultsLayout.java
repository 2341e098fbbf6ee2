package dev.gauntlet.output;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Recognises a results folder, and the files in it that cannot be made again. */
public final class ResultsLayout {
  /** The files and folders in which a results folder keeps what was run and what came of it. */
  public static final List<String> DATA =
      List.of(
          "manifest.json",
          "runs.csv",
          "instances.csv",
          "games.csv",
          "inputs",
          "programs",
          "logs",
          "earlier",
          "answers.jsonl",
          "attachments.jsonl",
          "exact.jsonl",
          "metrics.csv",
          "traces.csv");

  private ResultsLayout() {}

  /** Whether a folder has a manifest and one of the files that Gauntlet always puts beside it. */
  public static boolean isAt(Path folder) {
    return Files.exists(folder.resolve("manifest.json"))
        && (Files.exists(folder.resolve("runs.csv")) || Files.exists(folder.resolve(".lock")));
  }

  /** Whether a path is one of {@link #DATA} in any results folder. */
  static boolean isData(Path path) {
    Path folder = path.getParent();
    return folder != null && DATA.contains(String.valueOf(path.getFileName())) && isAt(folder);
  }
}
