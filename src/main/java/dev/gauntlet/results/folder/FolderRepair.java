package dev.gauntlet.results.folder;

import static java.util.stream.Collectors.toSet;

import dev.gauntlet.results.RunRow;
import dev.gauntlet.text.AtomicFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/**
 * Makes the files of a folder fit to be appended to, after a kill, a spreadsheet or {@code
 * --retry}. Committed rows are never rewritten without a backup, and no backup replaces another.
 */
final class FolderRepair {
  private FolderRepair() {}

  /** Leaves a folder with all its games, these of its runs, and the details of no others. */
  static void keep(ResultsFolder earlier, List<RunRow> runs) throws IOException {
    Path folder = earlier.path();
    boolean dropsRuns = runs.size() < earlier.runs().size();
    Path runsFile = folder.resolve(RunsFile.NAME);
    if (dropsRuns || isDamaged(runsFile, RunsFile.HEADER)) {
      backUp(runsFile);
      AtomicFile.write(runsFile, RunsFile.HEADER, runs.stream().map(RunsFile::line));
    }
    Path gamesFile = folder.resolve(GamesFile.NAME);
    if (isDamaged(gamesFile, GamesFile.HEADER)) {
      backUp(gamesFile);
      AtomicFile.write(gamesFile, GamesFile.HEADER, earlier.games().stream().map(GamesFile::line));
    }
    Set<String> committed = runs.stream().map(RunRow::id).collect(toSet());
    for (DetailFile details : DetailFile.values()) {
      if (dropsRuns && Files.exists(details.in(folder))) {
        backUp(details.in(folder));
      }
      details.keepOnly(committed, folder);
    }
  }

  private static boolean isDamaged(Path file, String header) throws IOException {
    return Files.exists(file) && !LineFile.isIntact(file, header);
  }

  private static void backUp(Path file) throws IOException {
    Path backup = file.resolveSibling(file.getFileName() + ".bak");
    for (int number = 2; Files.exists(backup); number++) {
      backup = file.resolveSibling(file.getFileName() + "." + number + ".bak");
    }
    AtomicFile.write(backup, stream -> Files.copy(file, stream));
  }
}
