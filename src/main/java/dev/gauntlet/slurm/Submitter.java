package dev.gauntlet.slurm;

import dev.gauntlet.process.Commands;
import dev.gauntlet.text.Numbers;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Submits the missing work of a job as job arrays, and fits them to the cluster's limits. */
final class Submitter {
  private final Slurm slurm;
  private final JobFolder folder;
  private final JobPlan plan;
  private final PrintWriter err;
  private final int maxArraySize;
  private final Optional<Long> partitionMinutes;

  /** Asks the cluster for the limits that it shows to users. */
  Submitter(Slurm slurm, JobFolder folder, PrintWriter err)
      throws IOException, InterruptedException {
    this.slurm = slurm;
    this.folder = folder;
    this.err = err;
    plan = folder.plan();
    maxArraySize = slurm.maxArraySize();
    partitionMinutes = slurm.maxMinutes(Optional.ofNullable(plan.request().partition()));
  }

  /**
   * Submits a task for each shard that has something to do.
   *
   * @throws InputException if Slurm refuses an array; earlier arrays are then still in the queue
   */
  void submit(Workload work) throws IOException, InterruptedException {
    long allowed = allowedMinutes(work.minutesForOne());
    if (allowed < work.minutesForOne()) {
      err.println(
          "note: by its limit one run or game may take %d min, but the cluster allows %d"
              .formatted(work.minutesForOne(), allowed));
    }
    Files.createDirectories(folder.logs());
    long memoryMb = work.memoryMb(folder.inputBytes());
    List<Integer> open = work.openShards();
    for (int start = 0; start < open.size(); start += maxArraySize) {
      List<Integer> shards = open.subList(start, Math.min(open.size(), start + maxArraySize));
      long minutes = allowedMinutes(work.minutes(shards));
      submitArray(shards, plan.request().resources(plan.experiment().jobs(), memoryMb, minutes));
    }
  }

  private void submitArray(List<Integer> shards, List<String> resources)
      throws IOException, InterruptedException {
    List<String> options = new ArrayList<>(resources);
    options.addAll(
        List.of(
            "--job-name=" + plan.name(),
            "--array=0-" + (shards.size() - 1),
            "--output=" + folder.logs().toString().replace("%", "%%") + "/%A_%a.log",
            "--open-mode=append"));
    String id;
    try {
      id = slurm.submit(options, folder.script(), shards.stream().map(String::valueOf).toList());
    } catch (IOException e) {
      throw JobMonitor.withCollectAdvice(e);
    }
    err.println(
        "Submitted job %s, %s: %s"
            .formatted(id, Numbers.counted(shards.size(), "task"), Commands.quoted(resources)));
  }

  /** Lowers a time to the limits that are known. */
  private long allowedMinutes(long wanted) {
    return Stream.of(partitionMinutes, Optional.ofNullable(folder.state().maxMinutes()))
        .flatMap(Optional::stream)
        .reduce(wanted, Math::min);
  }

  /**
   * Halves the time that tasks ask for, after Slurm has refused that time. The limit of a QOS or an
   * association is found in this way, because reading that limit would need the accounting
   * database. If halving would go below the time that one run needs, exactly that time is tried
   * first.
   *
   * @return false if the user has chosen the time, or if the time cannot be shorter
   */
  boolean shortenTasks(Workload work) throws IOException {
    long asked = allowedMinutes(work.minutes(work.openShards()));
    if (plan.request().setsTime() || asked <= 1) {
      return false;
    }
    long needed = work.minTaskMinutes();
    long minutes = asked > needed ? Math.max(asked / 2, needed) : asked / 2;
    folder.write(folder.state().withMaxMinutes(minutes));
    err.println("note: the cluster allows no task of %d min; trying %d".formatted(asked, minutes));
    return true;
  }

  /**
   * Halves the number of tasks, after Slurm has refused an array as too large.
   *
   * @return false if there is only one task
   */
  boolean useFewerTasks(Workload work) throws IOException {
    int asked = work.openShards().size();
    if (asked <= 1) {
      return false;
    }
    folder.write(folder.state().withMaxShards(asked / 2));
    folder.setShards(asked / 2);
    err.println("note: %d tasks are over your submit limit; trying %d".formatted(asked, asked / 2));
    return true;
  }
}
