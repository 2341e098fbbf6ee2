package dev.gauntlet.slurm;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Answers Slurm's commands as a cluster with some limits does. Its tasks run only when told to. */
final class MockCluster implements SlurmCommands {
  int maxArraySize = 1001;
  int maxSubmitJobs = 10_000;
  int maxWallMinutes = 10_000;

  /** Whether a task over the wall limit is refused, as with the QOS flag DenyOnLimit, or pends. */
  boolean deniesOnLimit;

  boolean hidesPartitions;
  String pendingReason = "Priority";

  /** The arrays that were accepted. */
  final List<JobArray> arrays = new ArrayList<>();

  private final List<ArrayTask> tasks = new ArrayList<>();

  record JobArray(int minutes, List<Integer> shards) {}

  JobArray lastArray() {
    return arrays.get(arrays.size() - 1);
  }

  long aliveTasks() {
    return tasks.stream().filter(ArrayTask::isAlive).count();
  }

  /** Puts all tasks that are alive into a final state. */
  void endTasks(String state) {
    tasks.replaceAll(task -> task.isAlive() ? new ArrayTask(task.id(), state, "None") : task);
  }

  @Override
  public String run(List<String> command) throws IOException {
    return switch (command.get(0)) {
      case "scontrol" -> "MaxArraySize            = " + maxArraySize + "\n";
      case "sinfo" -> {
        if (hidesPartitions) {
          throw new IOException("slurm_load_partitions: Access/permission denied");
        }
        yield "main*|7-00:00:00\n";
      }
      case "squeue" ->
          tasks.stream()
              .map(task -> task.id() + "|" + task.state() + "|" + task.reason() + "\n")
              .collect(joining());
      case "scancel" -> {
        endTasks("CANCELLED");
        yield "";
      }
      case "sbatch" -> submit(command);
      default -> throw new AssertionError(command);
    };
  }

  private String submit(List<String> command) throws IOException {
    List<Integer> shards =
        command.stream().filter(word -> word.matches("\\d+")).map(Integer::valueOf).toList();
    int minutes =
        command.stream()
            .filter(word -> word.startsWith("--time="))
            .mapToInt(word -> Integer.parseInt(word.substring("--time=".length())))
            .sum();
    if (aliveTasks() + shards.size() > maxSubmitJobs) {
      throw refusal("QOSMaxSubmitJobPerUserLimit");
    }
    String reason = minutes > maxWallMinutes ? "QOSMaxWallDurationPerJobLimit" : pendingReason;
    if (minutes > maxWallMinutes && deniesOnLimit) {
      throw refusal(reason);
    }
    arrays.add(new JobArray(minutes, shards));
    for (int index = 0; index < shards.size(); index++) {
      tasks.add(new ArrayTask(arrays.size() + "_" + index, "PENDING", reason));
    }
    return arrays.size() + "\n";
  }

  private static IOException refusal(String reason) {
    return new IOException(
        "sbatch: error: "
            + reason
            + "\nsbatch: error: Batch job submission failed: Job violates accounting/QOS policy (job submit limit, user's size and/or time limits)");
  }
}
