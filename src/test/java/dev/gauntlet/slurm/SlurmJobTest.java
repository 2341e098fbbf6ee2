package dev.gauntlet.slurm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gauntlet.api.InputException;
import dev.gauntlet.divisor.Plans;
import dev.gauntlet.experiment.Experiment;
import dev.gauntlet.plugin.Registry;
import dev.gauntlet.results.RunRow;
import dev.gauntlet.results.folder.FolderLock;
import dev.gauntlet.results.folder.ResultsFolder;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Follows jobs on a {@link MockCluster}. Each step is that of a new process with --detach. */
class SlurmJobTest {
  private final MockCluster cluster = new MockCluster();
  private final Slurm slurm = new Slurm(cluster, Map.of());
  private final PrintWriter err = new PrintWriter(Writer.nullWriter());
  private List<String> sbatchOptions = List.of();

  @TempDir Path folder;

  private Path out() {
    return folder.resolve("out");
  }

  /** Submits five instances. */
  private void submit(String... flags) throws IOException, InterruptedException {
    String[] all =
        Stream.concat(Stream.of("solver trial", "jobs 1", "memory-limit 16m"), Stream.of(flags))
            .toArray(String[]::new);
    Experiment experiment = Plans.of(folder, "4,6,8,9,10", all);
    SlurmRequest request = SlurmRequest.of(Optional.empty(), sbatchOptions);
    try (FolderLock lock = FolderLock.of(experiment)) {
      SlurmJob.prepare(slurm, lock, experiment, Optional.empty(), request, "run", "run", err)
          .follow(false, false);
    }
  }

  private void collect(boolean waits) throws IOException, InterruptedException {
    try (FolderLock lock = FolderLock.of(Optional.of(out()), "")) {
      SlurmJob.of(slurm, lock, new Registry(), err).follow(waits, false);
    }
  }

  @Test
  void littleWorkUnderANodeLimitAsksForOneShortTaskAndForMoreAfterATimeout() throws Exception {
    submit("node-limit 10k", "seeds 100");
    assertThat(cluster.arrays).containsExactly(new MockCluster.JobArray(68, List.of(1)));

    cluster.endTasks("TIMEOUT");
    collect(false);
    assertThat(cluster.lastArray().shards()).hasSize(10);
  }

  @Test
  void tasksThatPendOverAWallLimitAreSubmittedAgainWithLessTime() throws Exception {
    cluster.maxWallMinutes = 7;
    submit("node-limit 10k");
    for (int poll = 0; poll < 6; poll++) {
      collect(false);
    }

    assertThat(cluster.arrays)
        .extracting(MockCluster.JobArray::minutes)
        .containsExactly(68, 34, 17, 8, 7);
    assertThat(cluster.aliveTasks()).isOne();
  }

  @Test
  void aRefusedTimeIsShortenedButNotBelowOneRun() throws Exception {
    cluster.maxWallMinutes = 65;
    cluster.deniesOnLimit = true;
    submit("time-limit 50min", "seeds 1000");

    // A run of 55 min and a little, 5 min of set-up, 2 min to start.
    assertThat(cluster.arrays).extracting(MockCluster.JobArray::minutes).containsExactly(63);
  }

  @Test
  void aTimeThatTheUserChoseIsNeverShortened() throws Exception {
    cluster.maxWallMinutes = 30;
    sbatchOptions = List.of("--time=31");
    submit();

    assertThatThrownBy(() -> collect(true))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("QOSMaxWallDurationPerJobLimit");
    assertThat(cluster.arrays).hasSize(1);
  }

  @ParameterizedTest
  @CsvSource({"DependencyNeverSatisfied, false", "QOSMaxMemoryPerJob, false", "JobHeldAdmin, true"})
  @Timeout(120)
  void waitingEndsAtAReasonThatCannotClearAndOnlyAHeldJobStays(String reason, boolean stays)
      throws Exception {
    cluster.pendingReason = reason;
    submit();

    assertThatThrownBy(() -> collect(true)).hasMessageContaining(reason);
    assertThat(cluster.aliveTasks()).isEqualTo(stays ? 1 : 0);
    assertThat(SlurmJob.isAt(out())).isEqualTo(stays);
  }

  @Test
  @Timeout(120)
  void tasksThatNoNodeCanLaunchAreSubmittedThreeTimesAcrossProcesses() throws Exception {
    cluster.pendingReason = "launch failed requeued held";
    submit();
    collect(false);

    assertThatThrownBy(() -> collect(true)).hasMessageContaining("5 runs missing");
    assertThat(cluster.arrays).hasSize(3);
    assertThat(cluster.aliveTasks()).isZero();
  }

  @Test
  void workOverTheSubmitLimitIsSplitIntoFewerShardsThatGiveEveryRun() throws Exception {
    cluster.maxSubmitJobs = 3;
    cluster.maxArraySize = 2;
    submit("time-limit 1min", "seeds 2");
    assertThat(cluster.aliveTasks()).isEqualTo(2);

    for (int shard : cluster.lastArray().shards()) {
      ShardTask.run(new JobFolder(out()), shard, err);
    }
    cluster.endTasks("COMPLETED");
    collect(false);

    assertThat(ResultsFolder.read(out()).runs())
        .extracting(RunRow::key)
        .hasSize(10)
        .doesNotHaveDuplicates();
    assertThat(SlurmJob.isAt(out())).isFalse();
  }

  @Test
  void slurmGetsSomeMinutesToSayWhyATaskDoesNotFitItsPartition() throws Exception {
    cluster.pendingReason = "PartitionConfig";
    submit();
    long[] minute = {0};
    JobQueue queue = new JobQueue(slurm, "name", () -> TimeUnit.MINUTES.toNanos(minute[0]));

    assertThat(queue.refresh().isWorthWaitingFor()).isTrue();
    minute[0] = 4;
    assertThat(queue.refresh().isWorthWaitingFor()).isTrue();
    minute[0] = 6;
    assertThat(queue.refresh().isWorthWaitingFor()).isFalse();
  }

  @Test
  void aSubmitLimitThatAllowsNoTaskIsNamed() {
    cluster.maxSubmitJobs = 0;

    assertThatThrownBy(() -> submit("time-limit 1min"))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("QOSMaxSubmitJobPerUserLimit");
    assertThat(SlurmJob.isAt(out())).isFalse();
  }

  @Test
  void aClusterThatHidesItsPartitionsCanBeUsed() throws Exception {
    cluster.hidesPartitions = true;
    submit();

    assertThat(cluster.aliveTasks()).isOne();
    assertThat(Slurm.maxMinutes("", Optional.of("long"))).isEmpty();
  }

  @Test
  void aJobWithoutAStateFileIsTakenUp() throws Exception {
    submit("time-limit 1min");
    Files.delete(out().resolve(".slurm/state.json"));
    cluster.endTasks("NODE_FAIL");
    collect(false);

    assertThat(cluster.arrays).hasSize(2).containsOnly(cluster.lastArray());
  }

  @Test
  void cancellingReadsNoneOfTheStoredInputs() throws Exception {
    submit();
    PathUtils.deleteDirectory(ResultsFolder.inputsOf(out()));
    try (FolderLock lock = FolderLock.of(Optional.of(out()), "")) {
      SlurmJob.of(slurm, lock, new Registry(), err).cancel();
    }

    assertThat(cluster.aliveTasks()).isZero();
    assertThat(SlurmJob.isAt(out())).isFalse();
  }
}
