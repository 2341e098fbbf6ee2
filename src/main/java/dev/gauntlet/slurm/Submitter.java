package dev.gauntlet.slurm;

import dev.gauntlet.process.Commands;
import dev.gauntlet.text.Numbers;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Turns a workload into job arrays that keep within a cluster's limits. */
final class Submitter {
  private final Slurm slurm;
  private final SlurmRequest request;
  private final int maxArraySize;
  private final long maxMinutes;

  /** Asks the cluster for its limits. */
  Submitter(Slurm slurm, SlurmRequest request) throws IOException, InterruptedException {
    this.slurm = slurm;
    this.request = request;
    maxArraySize = slurm.maxArraySize();
    maxMinutes = slurm.maxMinutes(Optional.ofNullable(request.partition()));
  }

  /** Submits a task for each shard that has something to do. */
  void submit(Workload work, JobPlan plan, JobFolder folder, PrintWriter err)
      throws IOException, InterruptedException {
    if (work.minutesForOne() > maxMinutes) {
      err.println(
          "note: by its limit one run or game may take %d min, but the partition allows %d"
              .formatted(work.minutesForOne(), maxMinutes));
    }
    Files.createDirectories(folder.logs());
    long memoryMb = work.memoryMb(folder.inputBytes());
    List<Integer> open = work.openShards();
    for (int start = 0; start < open.size(); start += maxArraySize) {
      List<Integer> shards = open.subList(start, Math.min(open.size(), start + maxArraySize));
      List<String> resources =
          request.resources(
              plan.experiment().jobs(), memoryMb, Math.min(work.minutes(shards), maxMinutes));
      List<String> options = new ArrayList<>(resources);
      options.addAll(
          List.of(
              "--job-name=" + plan.name(),
              "--array=0-" + (shards.size() - 1),
              "--output=" + folder.logs().toString().replace("%", "%%") + "/%A_%a.log",
              "--open-mode=append"));
      String id =
          slurm.submit(options, folder.script(), shards.stream().map(String::valueOf).toList());
      err.println(
          "Submitted job %s, %s: %s"
              .formatted(id, Numbers.counted(shards.size(), "task"), Commands.quoted(resources)));
    }
  }
}
