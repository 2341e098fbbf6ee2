package dev.gauntlet.results.folder;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.gauntlet.experiment.Batch;
import dev.gauntlet.experiment.CodeWatch;
import dev.gauntlet.experiment.Contender;
import dev.gauntlet.experiment.Experiment;
import dev.gauntlet.experiment.Program;
import dev.gauntlet.results.FinishedRun;
import dev.gauntlet.results.GameRow;
import dev.gauntlet.results.RunKey;
import dev.gauntlet.results.RunRow;
import dev.gauntlet.results.copies.InputCopies;
import dev.gauntlet.results.copies.ProgramCopies;
import dev.gauntlet.results.lines.LineFile;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Appends runs to a results folder. A run's row is written after its details and commits it, so a
 * kill loses only the runs in flight. Thread-safe.
 */
public final class ResultsWriter implements Closeable {
  private final Path folder;
  private final Path store;
  private final Manifest manifest;
  private final Map<DetailFile, LineFile> details = new EnumMap<>(DetailFile.class);

  private final Map<Program, List<String>> commands = new HashMap<>();
  private final CodeWatch watch;
  private final LineFile runs;
  private final Optional<LineFile> games;
  private final ScheduledExecutorService syncer = Executors.newSingleThreadScheduledExecutor();
  private final ScheduledFuture<?> syncing;
  private boolean closed;
  private boolean hasAppended;

  /**
   * Starts or resumes a folder. If the experiment contradicts the folder, nothing in it is changed.
   *
   * @param store the folder for the copies of inputs and programs, which shards can share
   * @param isOwn the runs that this process does; a retry leaves the rows of other shards alone
   */
  public ResultsWriter(
      FolderLock lock,
      Experiment experiment,
      Manifest.Launch launch,
      Path store,
      Predicate<RunKey> isOwn)
      throws IOException {
    folder = lock.path();
    this.store = store;
    ResultsFolder earlier = ResultsFolder.begin(lock);
    ResumeOrMerge merger = new ResumeOrMerge(earlier);
    merger.startOrResume(experiment, launch);
    FolderRepair.keep(earlier, Retry.kept(earlier.runs(), experiment, isOwn));
    games =
        experiment.matches().isEmpty()
            ? Optional.empty()
            : Optional.of(new LineFile(folder.resolve(GamesFile.NAME), GamesFile.HEADER));
    InputCopies.install(experiment, inputs());
    watch = new CodeWatch(experiment);

    for (Program program : experiment.programs()) {
      commands.put(program, ProgramCopies.install(program, experiment.inputs(), store));
    }
    for (DetailFile file : DetailFile.values()) {
      details.put(file, new LineFile(file.in(folder), file.header()));
    }
    runs = new LineFile(folder.resolve(RunsFile.NAME), RunsFile.HEADER);
    manifest = merger.write();
    TypedCommands.record(folder, experiment.sets());
    ResultsFolder.restrict(
        folder,
        experiment.batches().stream()
            .flatMap(batch -> batch.sets().stream())
            .flatMap(set -> set.source().allFiles().stream())
            .map(file -> inputs().resolve(file.sha256()))
            .collect(toSet()));
    syncing = syncer.scheduleWithFixedDelay(this::sync, 1, 1, TimeUnit.SECONDS);
  }

  /** The folder that holds a copy of each problem file, under its hash. */
  public Path inputs() {
    return ResultsFolder.inputsOf(store);
  }

  /** The folder's copies of the plug-ins that a solver's workers load. */
  public List<Path> plugins(Contender.JavaSolver solver) {
    return solver.plugins().stream().map(hash -> inputs().resolve(hash).toAbsolutePath()).toList();
  }

  /** The words that start a program, with the folder's copies of its files in place. */
  public List<String> command(Contender.OutsideProgram contender) {
    return requireNonNull(commands.get(contender.program()));
  }

  /** The results folder. */
  public Path folder() {
    return folder;
  }

  /** The folder for what solvers print. It is made when first needed. */
  public Path logs() {
    return ResultsFolder.logsOf(folder);
  }

  /** Reads back the rows committed so far. */
  public synchronized List<RunRow> rows() {
    return RunsFile.read(folder, manifest);
  }

  /** Commits runs. Once the writer is closed, or has failed, they are dropped. */
  public synchronized void append(List<FinishedRun> finished) throws IOException {
    if (closed) {
      return;
    }
    watch.requireUnchanged(finished.stream().map(run -> run.row().key().solver()));
    try {
      for (Map.Entry<DetailFile, LineFile> file : details.entrySet()) {
        finished.stream().flatMap(file.getKey()::lines).forEach(file.getValue()::add);
        file.getValue().flush();
      }
      finished.forEach(run -> runs.add(RunsFile.line(run.row())));
      runs.flush();
      hasAppended |= !finished.isEmpty();
    } catch (IOException e) {
      closed = true; // A further line would be joined to a torn one.
      throw e;
    }
  }

  /** Reads back the games committed so far. */
  public synchronized List<GameRow> games() {
    return GamesFile.read(folder.resolve(GamesFile.NAME), manifest);
  }

  /** Commits a game. Once the writer is closed, or has failed, it is dropped. */
  public synchronized void append(GameRow game) throws IOException {
    if (closed) {
      return;
    }
    watch.requireUnchanged(Stream.of(game.first(), game.second()));
    try {
      games.orElseThrow().add(GamesFile.line(game));
      games.orElseThrow().flush();
      hasAppended = true;
    } catch (IOException e) {
      closed = true;
      throw e;
    }
  }

  /** Whether this writer has committed a run or a game. */
  public synchronized boolean hasAppended() {
    return hasAppended;
  }

  /** Whether a contender has used up its total time on these sets. */
  public synchronized boolean isTimeSpent(Batch batch, Contender contender) {
    return entries(batch).anyMatch(entry -> entry.timeSpent().contains(contender.label()));
  }

  /** Notes that a contender has used up its total time, so that a resume gives it no more. */
  public synchronized void markTimeSpent(Batch batch, Contender contender) throws IOException {
    if (!closed) {
      entries(batch).forEach(entry -> entry.timeSpent().add(contender.label()));
      manifest.write(folder.resolve(Manifest.NAME));
    }
  }

  private Stream<Manifest.SetEntry> entries(Batch batch) {
    return batch.sets().stream().flatMap(set -> manifest.entry(set.source()).stream());
  }

  private List<LineFile> files() {
    return Stream.of(details.values().stream(), Stream.of(runs), games.stream())
        .flatMap(files -> files)
        .toList();
  }

  private void sync() {
    try {
      for (LineFile file : files()) {
        file.sync();
      }
    } catch (IOException e) {
      // A lasting fault also fails the next write, or the sync on closing, and is reported there.
    }
  }

  @Override
  public synchronized void close() throws IOException {
    closed = true;
    if (syncing.cancel(false)) {
      syncer.shutdown();
      for (LineFile file : files()) {
        try (file) {
          file.sync();
        }
      }
    }
  }
}
