package dev.gauntlet.results.folder;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.output.Inputs;
import dev.gauntlet.output.ResultsLayout;
import dev.gauntlet.plugin.Registry;
import dev.gauntlet.problems.InstanceSet;
import dev.gauntlet.problems.SetSource;
import dev.gauntlet.results.GameRow;
import dev.gauntlet.results.InstanceKey;
import dev.gauntlet.results.InstanceRow;
import dev.gauntlet.results.RunKey;
import dev.gauntlet.results.RunRow;
import dev.gauntlet.results.copies.ProgramCopies;
import dev.gauntlet.text.Hashes;
import dev.gauntlet.text.Permissions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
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
  /** The limit for the size of a log. */
  public static final long LARGEST_LOG_BYTES = 1 << 20;

  static final String INPUTS = "inputs";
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
    List<RunRow> runs = RunsFile.read(path, manifest);
    Map<InstanceKey, InstanceRow> instances =
        InstancesFile.read(path.resolve(InstancesFile.NAME), manifest.instancesSha256(), runs);
    for (RunRow run : runs) {
      InstanceKey key = run.key().instance();
      if (!instances.containsKey(key)) {
        throw new InputException(
                "the run %s is of instance %d of '%s', which %s does not list"
                    .formatted(run.id(), key.number(), key.set(), InstancesFile.NAME))
            .at(path.resolve(RunsFile.NAME).toString());
      }
    }
    return new ResultsFolder(
        path, manifest, instances, runs, GamesFile.read(path.resolve(GamesFile.NAME), manifest));
  }

  /** Reads a folder that this process is to write to, which may be empty. */
  static ResultsFolder begin(FolderLock lock) throws IOException {
    if (!isAt(lock.path())) {
      Manifest.EMPTY.write(lock.path().resolve(Manifest.NAME));
    }
    return read(lock.path());
  }

  /** Whether there is a results folder at a path. */
  public static boolean isAt(Path path) {
    return Files.exists(path.resolve(Manifest.NAME));
  }

  /** Passes the key of each run of a folder to an action, in constant memory. */
  public static void forEachRun(Path path, Consumer<RunKey> action) {
    RunsFile.forEachKey(path.resolve(RunsFile.NAME), action);
  }

  /** Reads only the games of a folder. */
  public static List<GameRow> gamesOf(Path path) {
    return GamesFile.read(path.resolve(GamesFile.NAME), Manifest.read(path.resolve(Manifest.NAME)));
  }

  /** The folder that holds a copy of each input file, named by its hash. */
  public static Path inputsOf(Path path) {
    return path.resolve(INPUTS);
  }

  /** The folder that holds a subfolder for each version of a program. */
  public static Path programsOf(Path path) {
    return path.resolve(ProgramCopies.FOLDER);
  }

  /** The folder that holds the logs. */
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

  /**
   * Reads a set again, from the folder's copies of its files. The set's judge runs no stored
   * command.
   */
  public InstanceSet<?> load(SetSource source, Registry registry) {
    InstanceSet<?> set = fromCopies(source, registry);
    set.distrustCommands();
    return set;
  }

  /** Reads a set again, with commands that the user has just given in place of all stored ones. */
  public InstanceSet<?> load(SetSource source, Registry registry, Options commands) {
    Map<String, String> options = new TreeMap<>(source.with());
    registry.domain(source.domain()).parameters().stream()
        .filter(Parameter::isCommand)
        .map(Parameter::name)
        .forEach(options::remove);
    options.putAll(commands.given());
    return fromCopies(source.withOptions(options), registry);
  }

  private InstanceSet<?> fromCopies(SetSource source, Registry registry) {
    requireCopies(source);
    return InstanceSet.fromCopies(registry.domain(source.domain()), source, inputsOf(path));
  }

  /** Refuses this folder if its copy of a problem file is missing or has been changed. */
  public void requireCopies() {
    manifest.sets().forEach(set -> requireCopies(set.source()));
  }

  private void requireCopies(SetSource source) {
    for (SetSource.InputFile file : source.allFiles()) {
      if (!file.sha256().matches("[0-9a-f]{64}")
          || !Files.isRegularFile(inputsOf(path).resolve(file.sha256()))) {
        throw new InputException("the copy of " + file.path() + " is missing")
            .at(inputsOf(path).toString());
      }
      Path copy = inputsOf(path).resolve(file.sha256());
      if (!Hashes.sha256(copy).equals(file.sha256())) {
        throw new InputException(
                "this copy of "
                    + file.path()
                    + " has been changed; put the original back, or resume the run to restore it")
            .at(copy.toString());
      }
    }
  }

  /** What no output may replace: this folder's results, and the files that they were made from. */
  public Inputs inputs() {
    return FolderInputs.of(path, manifest);
  }

  /** The files and folders in which a results folder keeps what was run and what came of it. */
  static List<Path> ownPaths(Path folder) {
    return ResultsLayout.DATA.stream().map(folder::resolve).toList();
  }

  /** The files whose permissions stand for those of a folder's content. */
  static List<Path> contentOf(Path folder) {
    return List.of(
        folder.resolve(Manifest.NAME),
        folder.resolve(RunsFile.NAME),
        DetailFile.ANSWERS.in(folder));
  }

  /** Makes a folder's files and logs no more readable than the files whose text they may show. */
  static void restrict(Path folder, Collection<Path> originals) throws IOException {
    Path manifest = folder.resolve(Manifest.NAME);
    if (Permissions.restrict(manifest, originals)) {
      Files.createDirectories(logsOf(folder));
    }
    for (Path path : ownPaths(folder)) {
      if (Files.isRegularFile(path) || (path.endsWith(LOGS) && Files.exists(path))) {
        Permissions.restrict(path, List.of(manifest));
      }
    }
  }
}
