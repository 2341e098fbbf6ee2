package dev.gauntlet.slurm;

import dev.gauntlet.api.InputException;
import dev.gauntlet.experiment.Experiment;
import dev.gauntlet.results.folder.FolderLock;
import dev.gauntlet.results.folder.Merge;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The step between two submissions of a job. This step merges what the tasks have done, and then
 * either submits the rest or gives up.
 */
final class SubmissionCycle {
  private static final int MAX_SUBMISSIONS_WITHOUT_PROGRESS = 3;

  private final Slurm slurm;
  private final FolderLock lock;
  private final JobFolder folder;
  private final JobQueue queue;
  private final Supplier<Experiment> loader;
  private final PrintWriter err;
  private @Nullable Experiment experiment;

  /** The loader is called only when the experiment is needed, because it loads plug-ins. */
  SubmissionCycle(
      Slurm slurm, FolderLock lock, JobQueue queue, Supplier<Experiment> loader, PrintWriter err) {
    this.slurm = slurm;
    this.lock = lock;
    this.queue = queue;
    this.loader = loader;
    this.err = err;
    folder = new JobFolder(lock.path());
  }

  /**
   * Merges the shards and submits what is missing. Call this method only when no task is running or
   * can still start.
   *
   * @param isFirst whether the job has not been submitted yet
   * @return false if nothing is missing; the results folder then has no job
   */
  boolean advance(boolean isFirst) throws IOException, InterruptedException {
    boolean shortened = queue.isAlive() && removeBlockedTasks();
    boolean addedResults = mergeShards();
    Workload left = workload();
    if (left.missing() == 0) {
      folder.delete();
      return false;
    }
    if (isFirst) {
      err.println(left.describe());
    } else if (!shortened) {
      prepareRetry(left, addedResults);
    }
    submit();
    return true;
  }

  /**
   * Cancels the tasks that cannot start, if a new submission may succeed. Otherwise this method
   * throws an exception.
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
    String resume = folder.plan().resume();
    queue.cancel();
    close();
    throw new InputException(
        "the job was cancelled, because its tasks can never start: they are %s. Change --sbatch, --partition, --jobs or --memory-limit in:\n  %s"
            .formatted(impossible.or(() -> tooLong).orElseThrow().condition(), resume));
  }

  /** Reports why work is left, and gives up if another submission is not likely to do better. */
  private void prepareRetry(Workload left, boolean addedResults) throws IOException {
    JobState state = folder.state().afterSubmission(addedResults, queue.mayHaveTimedOut());
    String missing = "the tasks have ended with %s missing".formatted(left.counted(left.missing()));
    if (state.submissionsWithoutProgress() >= MAX_SUBMISSIONS_WITHOUT_PROGRESS
        || (!addedResults && queue.hasFailedTask())) {
      String resume = folder.plan().resume();
      folder.delete();
      throw new IOException(
          "%s, and get no further. %s\nTo try again:\n  %s"
              .formatted(missing, folder.lastLogLines(), resume));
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
   * Submits the missing work. If Slurm refuses it, this method cancels all arrays, and asks for
   * less if that is possible.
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

  /** Merges the shards and deletes the job folder. All tasks must have ended before this call. */
  void close() throws IOException {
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

  /** Returns the work that the results folder lacks. */
  Workload workload() {
    return new Workload(experiment(), folder.plan().shards(), folder.state().timeouts())
        .without(lock.path());
  }

  private Experiment experiment() {
    if (experiment == null) {
      experiment = loader.get();
    }
    return experiment;
  }
}
