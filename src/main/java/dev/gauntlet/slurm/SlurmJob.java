package dev.gauntlet.slurm;

import dev.gauntlet.api.InputException;
import dev.gauntlet.experiment.Experiment;
import dev.gauntlet.plugin.Registry;
import dev.gauntlet.results.folder.FolderLock;
import dev.gauntlet.results.folder.Manifest;
import dev.gauntlet.results.folder.Merge;
import dev.gauntlet.results.folder.ResultsFolder;
import dev.gauntlet.results.folder.ResultsWriter;
import dev.gauntlet.text.Hashes;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * An experiment on the cluster, from its submission until its results are in their folder. All its
 * state is in that folder and in Slurm's queue, so any process can take it up.
 *
 * <p>One thread follows a job, and another may cancel it meanwhile.
 */
public final class SlurmJob {
  private static final int MAX_SUBMISSIONS_WITHOUT_PROGRESS = 3;

  private final Slurm slurm;
  private final FolderLock lock;
  private final JobFolder folder;
  private final JobPlan plan;
  private final JobQueue queue;
  private final Function<JobPlan, Experiment> loader;
  private final PrintWriter err;
  private @Nullable Experiment experiment;
  private boolean isNew;
  private boolean cancelled;

  private SlurmJob(
      Slurm slurm, FolderLock lock, Function<JobPlan, Experiment> loader, PrintWriter err) {
    this.slurm = slurm;
    this.lock = lock;
    this.err = err;
    folder = new JobFolder(lock.path());
    plan = folder.plan();
    queue = new JobQueue(slurm, plan.name(), System::nanoTime);
    this.loader = loader;
  }

  /** Whether a results folder has a job that has not been collected. */
  public static boolean isAt(Path results) {
    return new JobFolder(results).exists();
  }

  /** Refuses a folder that has a job, because results added now could contradict the job's. */
  public static void requireNoneAt(Path results) {
    if (isAt(results)) {
      throw new InputException(
              "this folder has a Slurm job; first run 'gauntlet collect' on it, with --cancel to end the job")
          .at(results.toString());
    }
  }

  /** Refuses a cluster without job arrays, or an unknown partition, before anything is written. */
  public static void check(SlurmRequest request) throws IOException, InterruptedException {
    Slurm slurm = Slurm.local();
    var unusedSize = slurm.maxArraySize();
    var unusedMinutes = slurm.maxMinutes(Optional.ofNullable(request.partition()));
  }

  /** Opens the job of a folder. Only {@link #follow} loads its plug-ins, into the registry. */
  public static SlurmJob of(FolderLock lock, Registry registry, PrintWriter err) {
    return of(Slurm.local(), lock, registry, err);
  }

  static SlurmJob of(Slurm slurm, FolderLock lock, Registry registry, PrintWriter err) {
    Path inputs = ResultsFolder.inputsOf(lock.path());
    return new SlurmJob(slurm, lock, plan -> plan.experiment().thaw(inputs, registry), err);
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
    return prepare(Slurm.local(), lock, experiment, shards, request, command, resume, err);
  }

  static SlurmJob prepare(
      Slurm slurm,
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
      SlurmJob earlier = new SlurmJob(slurm, lock, plan -> experiment, err);
      if (earlier.queue.refresh().isAlive()) {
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
    new ResultsWriter(lock, experiment, launch, lock.path(), key -> true).close();
    String name = "gauntlet-" + Hashes.shortHash(UUID.randomUUID().toString());
    int count = shards.orElseGet(() -> Workload.defaultShards(experiment, 0));
    new JobFolder(lock.path())
        .create(
            new JobPlan(name, count, request, launch, resume, frozen),
            JobState.initial(shards.orElse(Workload.MAX_DEFAULT_SHARDS)));
    SlurmJob job = new SlurmJob(slurm, lock, plan -> experiment, err);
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
      if (!isNew && queue.refresh().isWorthWaitingFor()) {
        JobMonitor monitor = new JobMonitor(queue, folder, workload());
        if (!waits) {
          err.println("  " + monitor.describe());
          return;
        }
        monitor.await(this::pause, err, onTerminal);
        if (cancelled) {
          return;
        }
      }
      boolean shortened = queue.isAlive() && removeBlockedTasks();
      boolean addedResults = mergeShards();
      Workload left = workload();
      if (left.missing() == 0) {
        folder.delete();
        return;
      }
      if (isNew) {
        err.println(left.describe());
      } else if (!shortened) {
        prepareRetry(left, addedResults);
      }
      isNew = false;
      submit();
      if (!waits) {
        return;
      }
    }
  }

  /** Releases the lock while it waits, so that another thread can cancel. */
  @SuppressWarnings("WaitNotInLoop") // Waking early only brings the next poll forward.
  private synchronized boolean pause(long millis) throws InterruptedException {
    wait(millis);
    return !cancelled;
  }

  /**
   * Cancels tasks that cannot start, if a new submission can do better. Otherwise it throws.
   *
   * @return whether the next tasks will ask for less time
   */
  private boolean removeBlockedTasks() throws IOException, InterruptedException {
    Optional<ArrayTask> held =
        queue.blockedBy(Obstacle.HELD).or(() -> queue.blockedBy(Obstacle.UNEXPLAINED));
    if (held.isPresent()) {
      throw new IOException(
          ("task %s is %s, and does not start until you or an administrator act. The job stays in"
                  + " the queue; 'gauntlet collect' takes it up again, or with --cancel ends it.")
              .formatted(held.get().id(), held.get().condition()));
    }
    Optional<ArrayTask> tooLong = queue.blockedBy(Obstacle.TIME_LIMIT);
    Optional<ArrayTask> impossible = queue.blockedBy(Obstacle.IMPOSSIBLE);
    if (impossible.isEmpty()
        && (tooLong.isEmpty() || new Submitter(slurm, folder, err).shortenTasks(workload()))) {
      queue.cancel();
      return tooLong.isPresent();
    }
    cancel();
    throw new InputException(
        "the job was cancelled, because its tasks can never start: they are %s. Change --sbatch, --partition, --jobs or --memory-limit in:\n  %s"
            .formatted(impossible.or(() -> tooLong).orElseThrow().condition(), plan.resume()));
  }

  /** Says why work is left, and gives up if another submission has no better chance. */
  private void prepareRetry(Workload left, boolean addedResults) throws IOException {
    JobState state = folder.state().afterSubmission(addedResults, queue.mayHaveTimedOut());
    String missing = "the tasks have ended with %s missing".formatted(left.counted(left.missing()));
    if (state.submissionsWithoutProgress() >= MAX_SUBMISSIONS_WITHOUT_PROGRESS
        || (!addedResults && queue.hasFailedTask())) {
      folder.delete();
      throw new IOException(
          "%s, and get no further. %s\nTo try again:\n  %s"
              .formatted(missing, folder.lastLogLines(), plan.resume()));
    }
    err.println("note: " + missing + (addedResults ? "" : ". " + folder.lastLogLines()));
    folder.write(state);
    int shards =
        Math.min(Workload.defaultShards(experiment(), state.timeouts()), state.maxShards());
    if (shards > folder.plan().shards()) {
      folder.setShards(shards);
    }
  }

  /**
   * Submits the missing work. After a refusal it cancels all arrays, and asks for less if it can.
   */
  private void submit() throws IOException, InterruptedException {
    while (true) {
      Workload work = workload();
      Submitter submitter = new Submitter(slurm, folder, err);
      try {
        submitter.submit(work);
        return;
      } catch (InputException refusal) {
        queue.cancel();
        mergeShards();
        Obstacle obstacle =
            Obstacle.namedIn(String.valueOf(refusal.getMessage())).orElse(Obstacle.IMPOSSIBLE);
        boolean asksForLess =
            switch (obstacle) {
              case TIME_LIMIT -> submitter.shortenTasks(work);
              case SUBMIT_LIMIT -> submitter.useFewerTasks(work);
              default -> false;
            };
        if (!asksForLess) {
          close();
          throw refusal;
        }
      }
    }
  }

  /** Cancels the tasks, and merges what they have done. The folder then has no job. */
  public synchronized void cancel() throws IOException, InterruptedException {
    cancelled = true;
    notifyAll();
    if (folder.exists()) {
      queue.cancel();
      close();
    }
  }

  /** The command that runs whatever a cancelled job has left undone. */
  public String resumeCommand() {
    return plan.resume();
  }

  private void close() throws IOException {
    mergeShards();
    folder.delete();
  }

  /** Moves the shards' results into the results folder, and returns whether there were any. */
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
    return new Workload(experiment(), folder.plan().shards(), folder.state().timeouts())
        .without(lock.path());
  }

  private Experiment experiment() {
    if (experiment == null) {
      experiment = loader.apply(plan);
    }
    return experiment;
  }
}
