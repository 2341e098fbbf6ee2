package dev.gauntlet.results.folder;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.gauntlet.api.InputException;
import dev.gauntlet.plugin.Registry;
import dev.gauntlet.problems.InstanceSet;
import dev.gauntlet.problems.SetSource;
import dev.gauntlet.results.GameRow;
import dev.gauntlet.results.InstanceKey;
import dev.gauntlet.results.InstanceRow;
import dev.gauntlet.results.RunKey;
import dev.gauntlet.results.RunRow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * A results folder, as it stood when it was read.
 *
 * @param path where it is
 * @param manifest what was run
 * @param instances the instances that were planned, in order
 * @param runs the rows, in the order that the runs ended
 * @param games the games of its matches, in the order that they ended
 */
public record ResultsFolder(
    Path path,
    Manifest manifest,
    Map<InstanceKey, InstanceRow> instances,
    List<RunRow> runs,
    List<GameRow> games) {
  /** What a log may grow to. */
  public static final long LARGEST_LOG_BYTES = 1 << 20;

  static final String INPUTS = "inputs";
  static final String PROGRAMS = "programs";
  static final String LOGS = "logs";

  /** Refuses a path at which there is no results folder. */
  public static void require(Path path) {
    if (!isAt(path)) {
      throw new InputException(
              Files.exists(path)
                  ? "this is no results folder: it has no " + Manifest.NAME
                  : "there is no such folder")
          .at(path.toString());
    }
  }

  /** Reads a folder. It may be one that a harness is writing to, or was killed in. */
  public static ResultsFolder read(Path path) {
    require(path);
    Manifest manifest = Manifest.read(path.resolve(Manifest.NAME));
    if (manifest.launches().isEmpty()) {
      return new ResultsFolder(path, manifest, Map.of(), List.of(), List.of());
    }
    List<RunRow> runs = RunsFile.read(path.resolve(RunsFile.NAME));
    Set<String> labels =
        manifest.sets().stream().flatMap(set -> set.solvers().keySet().stream()).collect(toSet());
    runs.replaceAll(
        run -> labels.contains(run.key().solver()) ? run : relabelled(run, labels, path));
    Map<InstanceKey, InstanceRow> instances = InstancesFile.read(path.resolve(InstancesFile.NAME));
    for (RunRow run : runs) {
      InstanceKey key = run.key().instance();
      if (!instances.containsKey(key)) {
        throw new InputException(
                "the run %s is of instance %d of '%s', which %s does not list"
                    .formatted(run.id(), key.place(), key.set(), InstancesFile.NAME))
            .at(path.resolve(RunsFile.NAME).toString());
      }
    }
    return new ResultsFolder(
        path,
        manifest,
        instances,
        runs,
        GamesFile.read(path.resolve(GamesFile.NAME), manifest.matchNames()));
  }

  /** A spreadsheet makes 7 of the label 007, but the run's id still tells which it was. */
  private static RunRow relabelled(RunRow run, Set<String> labels, Path path) {
    RunKey saved = run.key();
    return labels.stream()
        .map(label -> new RunKey(saved.instance(), label, saved.seed(), saved.round()))
        .filter(key -> key.id().equals(run.id()))
        .findFirst()
        .map(
            key ->
                new RunRow(
                    run.id(),
                    key,
                    run.name(),
                    run.timeLimitMs(),
                    run.nodeLimit(),
                    run.host(),
                    run.bestKnown(),
                    run.result(),
                    run.cost()))
        .orElseThrow(
            () ->
                new InputException(
                        "the run %s is of the solver '%s', which %s does not list"
                            .formatted(run.id(), saved.solver(), Manifest.NAME))
                    .at(path.resolve(RunsFile.NAME).toString()));
  }

  /** Reads a folder that this process is to write to, which may be empty. */
  static ResultsFolder begin(FolderLock claim) throws IOException {
    if (!isAt(claim.path())) {
      Manifest.EMPTY.write(claim.path().resolve(Manifest.NAME));
    }
    return read(claim.path());
  }

  /** Whether there is a results folder at a path. */
  public static boolean isAt(Path path) {
    return Files.exists(path.resolve(Manifest.NAME));
  }

  /** Hands over the key of each run of a folder, in constant memory. */
  public static void forEachRun(Path path, Consumer<RunKey> action) {
    RunsFile.forEachKey(path.resolve(RunsFile.NAME), action);
  }

  /** Reads the games of a folder alone. */
  public static List<GameRow> gamesOf(Path path) {
    return GamesFile.read(
        path.resolve(GamesFile.NAME), Manifest.read(path.resolve(Manifest.NAME)).matchNames());
  }

  /** Where a folder has its copy of each file that was read, under its hash. */
  public static Path inputsOf(Path path) {
    return path.resolve(INPUTS);
  }

  /** Where a folder has its logs. */
  public static Path logsOf(Path path) {
    return path.resolve(LOGS);
  }

  /** The instance of a run of this folder. */
  public InstanceRow instanceOf(RunRow run) {
    return requireNonNull(instances.get(run.key().instance()));
  }

  /** Opens the answers of some runs. */
  public Answers answers(Stream<RunRow> runs) {
    return new Answers(DetailFile.ANSWERS.in(path), runs.map(RunRow::id).collect(toSet()));
  }

  /** Reads a set again, from the folder's own copy of its files. */
  public InstanceSet<?> load(SetSource source, Registry registry) {
    for (SetSource.InputFile file : source.allFiles()) {
      if (!file.sha256().matches("[0-9a-f]{64}")
          || !Files.exists(path.resolve(INPUTS).resolve(file.sha256()))) {
        throw new InputException("the copy of " + file.path() + " is missing")
            .at(path.resolve(INPUTS).toString());
      }
    }
    return InstanceSet.fromCopies(registry.domain(source.domain()), source, path.resolve(INPUTS));
  }
}
