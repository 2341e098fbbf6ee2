package dev.gauntlet.slurm;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.gauntlet.api.InputException;
import dev.gauntlet.experiment.Experiment;
import dev.gauntlet.plugin.Registry;
import dev.gauntlet.results.folder.FolderLock;
import dev.gauntlet.results.folder.Manifest;
import dev.gauntlet.results.folder.Merge;
import dev.gauntlet.results.folder.ResultsFolder;
import dev.gauntlet.results.folder.ResultsWriter;
import dev.gauntlet.runner.progress.ProgressLine;
import dev.gauntlet.text.Hashes;
import dev.gauntlet.text.Numbers;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.TimeUnit;

/**
 * An experiment on the cluster, from its submission until its results are in their folder. All its
 * state is in that folder and in Slurm's queue, so any process can take it up.
 *
 * <p>One thread follows a job, and another may cancel it meanwhile.
 */
public final class SlurmJob {
  private static final int MAX_SUBMISSIONS_WITHOUT_PROGRESS = 3;
  private static final long MIN_PAUSE_MILLIS = 500;
  private static final long MAX_PAUSE_MILLIS = 30_000;
  private static final long MAX_SILENCE_NANOS = TimeUnit.MINUTES.toNanos(15);
  private static final long MAX_CANCELLING_NANOS = TimeUnit.MINUTES.toNanos(1);

  private final Slurm slurm = new Slurm(System.getenv());
  private final FolderLock lock;
  private final JobFolder folder;
  private final JobPlan plan;
  private final Experiment experiment;
  private final PrintWriter err;
  private List<Slurm.Task> tasks = List.of();
  private boolean isNew;
  private boolean cancelled;
  private volatile String status = "";

  private SlurmJob(FolderLock lock, JobPlan plan, Experiment experiment, PrintWriter err) {
    this.lock = lock;
    this.plan = plan;
    this.experiment = experiment;
    this.err = err;
    folder = new JobFolder(lock.path());
  }

  /** Whether a results folder has a job that has not been collected. */
  public static boolean isAt(Path results) {
    return new JobFolder(results).exists();
  }

  /** Results added meanwhile could contradict a job's, which could then never be merged. */
  public static void requireNoneAt(Path results) {
    if (isAt(results)) {
      throw new InputException(
              "this folder has a Slurm job; first run 'gauntlet collect' on it, with --cancel to end the job")
          .at(results.toString());
    }
  }

  /** Refuses, before anything is written, what the cluster at hand cannot do. */
  public static void check(SlurmRequest request) throws IOException, InterruptedException {
    var unused = new Submitter(new Slurm(System.getenv()), request);
  }

  /** The job that a folder has. Its plug-ins go into the registry. */
  public static SlurmJob of(FolderLock lock, Registry registry, PrintWriter err) {
    JobPlan plan = new JobFolder(lock.path()).plan();
    return new SlurmJob(
        lock, plan, plan.experiment().thaw(ResultsFolder.inputsOf(lock.path()), registry), err);
  }

  /**
   * Prepares a job, which {@link #follow} submits. If the folder has one in the queue for the same
   * experiment, that is returned instead.
   *
   * @param command what the user typed
   * @param resume what the user can type to run whatever the job leaves undone
   */
  public static SlurmJob prepare(
      FolderLock lock,
      Experiment experiment,
      Optional<Integer> shards,
      SlurmRequest request,
      String command,
      String resume,
      PrintWriter err)
      throws IOException, InterruptedException {
    FrozenExperiment frozen = FrozenExperiment.of(experiment);
    if (isAt(lock.path())) {
      SlurmJob earlier = new SlurmJob(lock, new JobFolder(lock.path()).plan(), experiment, err);
      if (earlier.isAlive()) {
        if (!earlier.plan.experiment().equals(frozen)) {
          throw new InputException(
                  "a job for another experiment is still in the queue; see 'gauntlet collect --help'")
              .at(lock.path().toString());
        }
        err.println(
            "note: this experiment is in the queue already, and keeps the options that it was submitted with");
        return earlier;
      }
      earlier.close();
    }
    Manifest.Launch launch = Manifest.Launch.of(experiment, command);
    new ResultsWriter(lock, experiment, launch, lock.path()).close();
    String name = "gauntlet-" + Hashes.shortHash(UUID.randomUUID().toString());
    JobPlan plan =
        new JobPlan(
            name,
            shards.orElseGet(() -> Workload.defaultShards(experiment)),
            request,
            launch,
            resume,
            frozen);
    SlurmJob job = new SlurmJob(lock, plan, experiment, err);
    job.folder.create(plan);
    job.isNew = true;
    return job;
  }

  /**
   * Submits what is missing, waits for it and merges it, until nothing is missing. The folder then
   * has no job.
   *
   * @param waits if false, it returns as soon as it would have to wait
   */
  public synchronized void follow(boolean waits, boolean onTerminal)
      throws IOException, InterruptedException {
    while (!cancelled) {
      if (!isNew && isAlive()) {
        if (!waits) {
          err.println("  " + describe(workload(), new RowCounter()));
          return;
        }
        await(onTerminal);
        if (cancelled) {
          return;
        }
      }
      boolean gained = mergeShards();
      Workload left = workload();
      if (left.missing() == 0) {
        folder.delete();
        return;
      }
      if (!isNew) {
        explain(left, folder.countFruitless(gained));
      }
      submit(left);
      if (!waits) {
        return;
      }
    }
  }

  /** Says why work is left, and gives up if another wave has no better chance. */
  private void explain(Workload left, int fruitless) throws IOException {
    String missing =
        "the tasks have ended with %s missing".formatted(Numbers.counted(left.missing(), unit()));
    if (fruitless >= MAX_SUBMISSIONS_WITHOUT_PROGRESS
        || (fruitless > 0 && tasks.stream().anyMatch(Slurm.Task::hasFailed))) {
      folder.delete();
      throw new IOException(
          "%s, and get no further. %s\nTo try again:\n  %s"
              .formatted(missing, folder.lastLogLines(), plan.resume()));
    }
    err.println("note: " + missing + (fruitless > 0 ? ". " + folder.lastLogLines() : ""));
  }

  /** If one array is refused, none is left in the queue. */
  private void submit(Workload left) throws IOException, InterruptedException {
    if (isNew) {
      err.println(
          "%s in %s%s"
              .formatted(
                  Numbers.counted(left.missing(), unit()),
                  Numbers.counted(left.openShards().size(), "shard"),
                  left.missing() < left.planned()
                      ? ", "
                          + Numbers.readable((double) (left.planned() - left.missing()))
                          + " already there"
                      : ""));
    }
    isNew = false;
    try {
      new Submitter(slurm, plan.request()).submit(left, plan, folder, err);
    } catch (InputException refusal) {
      cancel();
      throw refusal;
    } catch (IOException e) {
      throw undecided(e);
    }
  }

  /** Returns when no task is alive. The controller is asked less often as time goes by. */
  private void await(boolean onTerminal) throws IOException, InterruptedException {
    Workload left = workload();
    RowCounter rows = new RowCounter();
    long start = System.nanoTime();
    long lastAnswer = start;
    status = describe(left, rows);
    try (ProgressLine line = new ProgressLine(err, onTerminal, () -> status)) {
      for (boolean alive = true; alive; ) {
        pause(TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start) / 20);
        if (cancelled) {
          return;
        }
        try {
          alive = isAlive();
          lastAnswer = System.nanoTime();
          status = describe(left, rows);
        } catch (IOException e) {
          if (System.nanoTime() - lastAnswer > MAX_SILENCE_NANOS) {
            throw undecided(e);
          }
          status = "Slurm does not answer";
        }
        line.show(Math.min(1, (double) rows.rows() / (double) Math.max(1, left.missing())));
      }
    }
  }

  private static IOException undecided(IOException cause) {
    return new IOException(
        cause.getMessage() + "\nThe job may go on; 'gauntlet collect' takes it up again.", cause);
  }

  /** Lets go of the lock meanwhile. */
  @SuppressWarnings("WaitNotInLoop") // Waking early only brings the next look forward.
  private synchronized void pause(long millis) throws InterruptedException {
    wait(Math.max(MIN_PAUSE_MILLIS, Math.min(millis, MAX_PAUSE_MILLIS)));
  }

  private String describe(Workload left, RowCounter rows) throws IOException {
    for (Path shard : folder.shards()) {
      rows.update(shard);
    }
    long done = left.planned() - Math.max(0, left.missing() - rows.rows());
    return Numbers.readable((double) done)
        + " of "
        + Numbers.counted(left.planned(), unit())
        + tasks.stream()
            .filter(Slurm.Task::isAlive)
            .collect(groupingBy(Slurm.Task::condition, TreeMap::new, counting()))
            .descendingMap()
            .entrySet()
            .stream()
            .map(each -> ", " + each.getValue() + " " + each.getKey())
            .collect(joining());
  }

  private String unit() {
    return experiment.matches().isEmpty()
        ? "run"
        : experiment.batches().isEmpty() ? "game" : "result";
  }

  /** Ends the tasks, keeps what they have done, and says how to do the rest. */
  public synchronized void cancel() throws IOException, InterruptedException {
    cancelled = true;
    notifyAll();
    if (!folder.exists()) {
      return;
    }
    slurm.cancel(plan.name());
    for (long start = System.nanoTime(); isAlive(); pause(0)) {
      if (System.nanoTime() - start > MAX_CANCELLING_NANOS) {
        throw new IOException(
            "the tasks are slow to end; 'gauntlet collect --cancel' merges them later");
      }
    }
    close();
  }

  /** The command that runs whatever a cancelled job has left undone. */
  public String resumeCommand() {
    return plan.resume();
  }

  private void close() throws IOException {
    if (folder.exists()) {
      mergeShards();
      folder.delete();
    }
  }

  private boolean isAlive() throws IOException, InterruptedException {
    tasks = slurm.tasks(plan.name());
    return tasks.stream().anyMatch(Slurm.Task::isAlive);
  }

  /** Moves the shards' results into the folder, and returns whether there were any. */
  private boolean mergeShards() throws IOException {
    List<Path> shards = folder.shards();
    if (shards.isEmpty()) {
      return false;
    }
    Merge.Added added = Merge.into(lock, shards);
    folder.deleteShards();
    return added.runs() + added.games() > 0;
  }

  private Workload workload() {
    return new Workload(experiment, plan.shards()).without(lock.path());
  }
}
