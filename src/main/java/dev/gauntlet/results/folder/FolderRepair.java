package dev.gauntlet.results.folder;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.gauntlet.output.Backups;
import dev.gauntlet.results.RunRow;
import dev.gauntlet.results.lines.LineFile;
import dev.gauntlet.text.AtomicFile;
import dev.gauntlet.text.Column;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Table;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.text.StringEscapeUtils;

/**
 * Makes the files of a folder fit to be appended to, after a kill, a spreadsheet or {@code
 * --retry}. No file is rewritten without a backup, and the columns that the user has added to the
 * rows are kept.
 */
final class FolderRepair {
  private FolderRepair() {}

  /** Leaves a folder with all its games, the given runs, and the details of no other runs. */
  static void keep(ResultsFolder earlier, List<RunRow> runs) throws IOException {
    Path folder = earlier.path();
    Path runsFile = folder.resolve(RunsFile.NAME);
    if (runs.size() < earlier.runs().size() || isDamaged(runsFile, RunsFile.HEADER)) {
      rewriteRuns(folder, runs);
    }
    Path gamesFile = folder.resolve(GamesFile.NAME);
    if (isDamaged(gamesFile, GamesFile.HEADER)) {
      rewrite(
          gamesFile,
          GamesFile.HEADER,
          earlier.games(),
          game -> Integer.toString(game.game()),
          GamesFile::line);
    }
    Set<String> committed = runs.stream().map(RunRow::id).collect(toSet());
    for (DetailFile details : DetailFile.values()) {
      details.keepOnly(committed, folder);
    }
    ExactNumbers.addMissing(DetailFile.EXACT.in(folder), runs.stream());
  }

  static void rewriteRuns(Path folder, List<RunRow> runs) throws IOException {
    rewrite(folder.resolve(RunsFile.NAME), RunsFile.HEADER, runs, RunRow::id, RunsFile::line);
  }

  private static boolean isDamaged(Path file, String header) throws IOException {
    return Files.exists(file) && !LineFile.isIntact(file, header);
  }

  /** The first column of the header holds the key of each row. */
  private static <T> void rewrite(
      Path file, String header, List<T> rows, Function<T, String> keyOf, Function<T, String> lineOf)
      throws IOException {
    List<Column> own = Stream.of(header.strip().split(",", -1)).map(Column::of).toList();
    Map<String, Map<String, String>> added = new LinkedHashMap<>();
    if (!rows.isEmpty()) {
      Table.read(
          LineFile.wholeLines(file, header),
          own.subList(0, 1),
          row ->
              row.otherCells(own)
                  .forEach(
                      (heading, cell) ->
                          added
                              .computeIfAbsent(heading, any -> new HashMap<>())
                              .put(row.text(own.get(0)), cell)));
    }
    Backups.create(file);
    AtomicFile.write(
        file,
        extended(header, added.keySet().stream()),
        rows.stream()
            .map(
                row ->
                    extended(
                        lineOf.apply(row),
                        added.values().stream()
                            .map(cells -> cells.getOrDefault(keyOf.apply(row), "")))));
  }

  private static String extended(String line, Stream<String> cells) {
    return cells
        .map(Names::printable)
        .map(cell -> "," + StringEscapeUtils.escapeCsv(cell))
        .collect(joining("", line.substring(0, line.length() - 1), "\n"));
  }
}
