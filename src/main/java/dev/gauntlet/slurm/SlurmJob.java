package dev.gauntlet.slurm;

import dev.gauntlet.api.InputException;
import dev.gauntlet.experiment.Experiment;
import dev.gauntlet.plugin.Registry;
import dev.gauntlet.results.folder.FolderLock;
import dev.gauntlet.results.folder.Manifest;
import dev.gauntlet.results.folder.ResultsFolder;
import dev.gauntlet.results.folder.ResultsWriter;
import dev.gauntlet.text.Hashes;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;

/**
 * An experiment on the cluster, from its submission until its results are in their folder. All
 * state of the job is in that folder and in Slurm's queue, so any process can continue the job.
 *
 * <p>One thread follows a job, and another may cancel it meanwhile.
 */
public final class SlurmJob {
  private final JobFolder folder;
  private final JobPlan plan;
  private final JobQueue queue;
  private final SubmissionCycle cycle;
  private final PrintWriter err;
  private boolean isNew;
  private boolean cancelled;

  private SlurmJob(
      Slurm slurm, FolderLock lock, Function<JobPlan, Experiment> loader, PrintWriter err) {
    this.err = err;
    folder = new JobFolder(lock.path());
    plan = folder.plan();
    queue = new JobQueue(slurm, plan.name(), System::nanoTime);
    cycle = new SubmissionCycle(slurm, lock, queue, () -> loader.apply(plan), err);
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

  /**
   * Opens the job of a folder. The job's plug-ins are not loaded into the registry until {@link
   * #follow} is called.
   */
  public static SlurmJob of(FolderLock lock, Registry registry, PrintWriter err) {
    return of(Slurm.local(), lock, registry, err);
  }

  static SlurmJob of(Slurm slurm, FolderLock lock, Registry registry, PrintWriter err) {
    Path inputs = ResultsFolder.inputsOf(lock.path());
    return new SlurmJob(slurm, lock, plan -> plan.experiment().thaw(inputs, registry), err);
  }

  /**
   * Prepares a job, which {@link #follow} submits. If the folder already has a job in the queue for
   * the same experiment, that job is returned instead.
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
      earlier.cycle.close();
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
   * Submits the missing work, waits for the tasks and merges their results, and repeats this until
   * nothing is missing. The folder then has no job.
   *
   * @param waits if false, the method returns as soon as it would have to wait
   */
  public synchronized void follow(boolean waits, boolean onTerminal)
      throws IOException, InterruptedException {
    while (!cancelled) {
      if (!isNew && queue.refresh().isWorthWaitingFor()) {
        JobMonitor monitor = new JobMonitor(queue, folder, cycle.workload());
        if (!waits) {
          err.println("  " + monitor.describe());
          return;
        }
        monitor.await(this::pause, err, onTerminal);
        if (cancelled) {
          return;
        }
      }
      boolean submitted = cycle.advance(isNew);
      isNew = false;
      if (!submitted || !waits) {
        return;
      }
    }
  }

  /**
   * Waits between two polls. The lock is released meanwhile, so that another thread can cancel the
   * job.
   */
  @SuppressWarnings("WaitNotInLoop") // Waking early only brings the next poll forward.
  private synchronized boolean pause(long millis) throws InterruptedException {
    wait(millis);
    return !cancelled;
  }

  /** Cancels the tasks, and merges what they have done. The folder then has no job. */
  public synchronized void cancel() throws IOException, InterruptedException {
    cancelled = true;
    notifyAll();
    if (folder.exists()) {
      queue.cancel();
      cycle.close();
    }
  }

  /** The command that runs whatever a cancelled job has left undone. */
  public String resumeCommand() {
    return plan.resume();
  }
}
