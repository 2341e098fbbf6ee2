package dev.gauntlet.results.folder;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toSet;

import dev.gauntlet.experiment.Status;
import dev.gauntlet.results.GameRow;
import dev.gauntlet.results.RunKey;
import dev.gauntlet.results.RunRow;
import dev.gauntlet.results.lines.LineFile;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Numbers;
import dev.gauntlet.text.Permissions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOBiConsumer;

/**
 * Adds the runs and games of results folders to another, which is then what one process would have
 * written. What that folder has already stays, so a merge can be repeated, also after a kill.
 */
public final class Merge {
  private final ResultsFolder earlier;
  private final ResumeOrMerge merger;
  private final Map<RunKey, Status> statuses = new HashMap<>();
  private final GameNumbers numbers = new GameNumbers();
  private final List<Part> parts = new ArrayList<>();
  private final List<String> notes = new ArrayList<>();
  private long repeated;
  private long endedOtherwise;

  /** The runs and games that one folder adds, and the new number of each game. */
  private record Part(
      Path path, List<RunRow> runs, List<GameRow> games, Map<Integer, Integer> numbers) {}

  /**
   * What a merge did.
   *
   * @param folders the folders that it took in: those that had begun
   * @param runs the runs that it added
   * @param games the games that it added
   * @param notes what is missing, or was there twice
   */
  public record Added(int folders, long runs, long games, List<String> notes) {}

  private Merge(ResultsFolder earlier) {
    this.earlier = earlier;
    merger = new ResumeOrMerge(earlier);
    earlier.runs().forEach(row -> statuses.put(row.key(), row.result().status()));
    earlier.games().forEach(numbers::enter);
  }

  /**
   * Reads the sources and changes none. If they contradict each other or the folder, nothing is
   * added.
   */
  public static Added into(FolderLock lock, List<Path> sources) throws IOException {
    Merge merge = new Merge(ResultsFolder.begin(lock));
    for (Path source : sources) {
      if (!Files.exists(source) || !Files.isSameFile(source, lock.path())) {
        merge.take(ResultsFolder.read(source));
      }
    }
    if (!merge.parts.isEmpty()) {
      merge.write();
    }
    return new Added(
        merge.parts.size(),
        merge.parts.stream().mapToLong(part -> part.runs().size()).sum(),
        merge.parts.stream().mapToLong(part -> part.games().size()).sum(),
        merge.notes);
  }

  /** Adds a folder that has been read, or a part of one. */
  static void into(FolderLock lock, ResultsFolder source) throws IOException {
    Merge merge = new Merge(ResultsFolder.begin(lock));
    merge.take(source);
    merge.write();
  }

  private void take(ResultsFolder source) {
    List<Manifest.Launch> launches = source.manifest().launches();
    if (launches.isEmpty()) {
      notes.add(source.path() + " has not begun");
      return;
    }
    merger.add(source);
    List<RunRow> newRuns = new ArrayList<>();
    for (RunRow row : source.runs()) {
      Status first = statuses.putIfAbsent(row.key(), row.result().status());
      if (first == null) {
        newRuns.add(row);
      } else if (first != row.result().status()) {
        endedOtherwise++;
      }
    }
    List<GameRow> newGames = new ArrayList<>();
    Map<Integer, Integer> newNumbers = new HashMap<>();
    for (GameRow game : source.games()) {
      numbers
          .enter(game)
          .ifPresent(
              number -> {
                newGames.add(game.numbered(number));
                newNumbers.put(game.game(), number);
              });
    }
    parts.add(new Part(source.path(), newRuns, newGames, newNumbers));
    long size = (long) source.runs().size() + source.games().size();
    repeated += size - newRuns.size() - newGames.size();
    for (Manifest.ShardEntry shard : launches.get(launches.size() - 1).shards()) {
      if (size < shard.size()) {
        notes.add(
            "%s is unfinished: it has %d of its %d results"
                .formatted(source.path(), size, shard.size()));
      }
    }
  }

  /** The rows are written last, because they commit the other lines. */
  private void write() throws IOException {
    Path folder = earlier.path();
    ResultsFolder.restrict(
        folder,
        parts.stream().flatMap(part -> ResultsFolder.contentOf(part.path()).stream()).toList());
    FolderRepair.keep(earlier, earlier.runs());
    for (Part part : parts) {
      Attachments.copyFiles(part.path(), folder);
    }
    for (DetailFile details : DetailFile.values()) {
      append(
          details.in(folder),
          details.header(),
          (part, file) ->
              file.append(
                  stream ->
                      details.copy(
                          part.runs().stream().map(RunRow::id).collect(toSet()),
                          part.path(),
                          stream)));
    }
    ExactNumbers.addMissing(
        DetailFile.EXACT.in(folder), parts.stream().flatMap(part -> part.runs().stream()));
    new LineFile(folder.resolve(RunsFile.NAME), RunsFile.HEADER).close();
    Manifest manifest = merger.write();
    Permissions.restrict(folder.resolve(InstancesFile.NAME), ResultsFolder.contentOf(folder));
    append(
        folder.resolve(RunsFile.NAME),
        RunsFile.HEADER,
        (part, file) -> file.append(part.runs().stream().map(RunsFile::line)));
    if (!manifest.matches().isEmpty()) {
      append(
          folder.resolve(GamesFile.NAME),
          GamesFile.HEADER,
          (part, file) -> file.append(part.games().stream().map(GamesFile::line)));
    }
    for (Part part : parts) {
      if (!part.runs().isEmpty() || !part.games().isEmpty()) {
        Attachments.appendLogs(part.path(), folder, part.numbers());
      }
    }
    if (repeated > 0) {
      notes.add(Numbers.counted(repeated, "result") + " came twice; the first was kept");
    }
    if (endedOtherwise > 0) {
      notes.add(
          Numbers.counted(endedOtherwise, "run")
              + " had another status the second time, as after --retry; to keep that, merge into a new --out");
    }
    noteMissingShards(manifest);
  }

  private void append(Path path, String header, IOBiConsumer<Part, LineFile> lines)
      throws IOException {
    try (LineFile file = new LineFile(path, header)) {
      Permissions.restrict(
          path,
          Stream.concat(
                  Stream.of(path.resolveSibling(Manifest.NAME)),
                  parts.stream().map(part -> part.path().resolve(path.getFileName())))
              .toList());
      for (Part part : parts) {
        lines.accept(part, file);
      }
      file.sync();
    }
  }

  private void noteMissingShards(Manifest manifest) {
    manifest.launches().stream()
        .flatMap(launch -> launch.shards().stream())
        .collect(
            groupingBy(Manifest.ShardEntry::count, mapping(Manifest.ShardEntry::number, toSet())))
        .forEach(
            (count, present) -> {
              if (present.size() < count) {
                String missing =
                    IntStream.rangeClosed(1, count)
                        .filter(number -> !present.contains(number))
                        .mapToObj(Integer::toString)
                        .collect(joining(", "));
                notes.add(
                    "of %d shards, these are missing: %s"
                        .formatted(count, Names.shortened(missing)));
              }
            });
  }
}
