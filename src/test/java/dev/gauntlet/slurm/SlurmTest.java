package dev.gauntlet.slurm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gauntlet.api.InputException;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The forms are those that the manuals of sbatch, squeue, sinfo and slurm.conf describe. */
class SlurmTest {
  @ParameterizedTest
  @CsvSource({"'123\n', 123", "'123;west\n', 123", "'a notice from the site\n7\n', 7"})
  void aJobIdMayHaveItsClusterAfterASemicolon(String output, String id) throws IOException {
    assertThat(Slurm.jobId(output)).isEqualTo(id);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "PENDING",
        "RUNNING",
        "SUSPENDED",
        "COMPLETING",
        "CONFIGURING",
        "REQUEUED",
        "REQUEUE_HOLD",
        "REQUEUE_FED",
        "RESV_DEL_HOLD",
        "RESIZING",
        "SIGNALING",
        "SPECIAL_EXIT",
        "STAGE_OUT",
        "STOPPED",
        "YET_TO_BE_INVENTED"
      })
  void aTaskThatMayStillWriteIsAlive(String state) throws IOException {
    assertThat(ArrayTask.parse("12_3|" + state + "|None").isAlive()).isTrue();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "BOOT_FAIL",
        "CANCELLED",
        "COMPLETED",
        "DEADLINE",
        "FAILED",
        "NODE_FAIL",
        "OUT_OF_MEMORY",
        "PREEMPTED",
        "REVOKED",
        "TIMEOUT"
      })
  void aTaskThatHasTerminatedIsNot(String state) throws IOException {
    assertThat(ArrayTask.parse("12_3|" + state + "|None").isAlive()).isFalse();
  }

  @Test
  void aTaskThatWaitsSaysWhyAndOtherOutputIsNeverTakenForAnEmptyQueue() throws IOException {
    assertThat(ArrayTask.parse("12_3|PENDING|ReqNodeNotAvail, UnavailableNodes:n[1-2]").condition())
        .isEqualTo("pending (ReqNodeNotAvail, UnavailableNodes:n[1-2])");
    assertThatThrownBy(() -> ArrayTask.parse("JOBID PARTITION")).isInstanceOf(IOException.class);
  }

  @Test
  void theSmallerOfTwoSettingsLimitsAnArray() {
    assertThat(Slurm.maxArraySize("MaxArraySize            = 1001\nMaxJobCount = 5"))
        .isEqualTo(1001);
    assertThat(
            Slurm.maxArraySize(
                "MaxArraySize = 100001\nSchedulerParameters = defer,max_array_tasks=1000"))
        .isEqualTo(1000);
    assertThatThrownBy(() -> Slurm.maxArraySize("MaxArraySize = 0"))
        .hasMessageContaining("no job arrays");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {"; 120", "long; 10110", "debug; 30", "long,debug; 30", "any;", "any,debug; 30"})
  void readsThePartitionsTimeLimits(@Nullable String partition, @Nullable Long minutes) {
    String listing = "debug|30:00\nmain*|2:00:00\nlong|7-00:30:00\nany|infinite\n";

    assertThat(Slurm.maxMinutes(listing, Optional.ofNullable(partition)))
        .isEqualTo(Optional.ofNullable(minutes));
  }

  @Test
  void aTaskAsksForWholeCoresAndTheUsersOwnOptionsReplaceOurs() {
    assertThat(
            SlurmRequest.of(Optional.of("long"), List.of("-A lab --comment='a b'"))
                .resources(2, 900, 7))
        .containsExactly(
            "--cpus-per-task=2",
            "--hint=nomultithread",
            "--mem=900M",
            "--time=7",
            "--partition=long",
            "-A",
            "lab",
            "--comment=a b");
    assertThat(
            SlurmRequest.of(
                    Optional.empty(), List.of("--mem-per-cpu=1G", "-t 5 --threads-per-core=2"))
                .resources(1, 900, 7))
        .containsExactly(
            "--cpus-per-task=1", "--mem-per-cpu=1G", "-t", "5", "--threads-per-core=2");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--array=1-3",
        "-Jmine",
        "--qos=a --output x",
        "--wait",
        "-M west",
        "-p long",
        "qos=long",
        "--qos=a script.sh"
      })
  void optionsThatWouldLoseTheTasksAreRefused(String options) {
    assertThatThrownBy(() -> SlurmRequest.of(Optional.empty(), List.of(options)))
        .isInstanceOf(InputException.class)
        .hasMessageStartingWith("--sbatch: ");
  }

  @Test
  void aControllerThatDoesNotAnswerHasRefusedNothing() {
    String failed = "sbatch: error: Batch job submission failed: ";
    assertThat(Slurm.isOutage(failed + "Socket timed out on send/recv operation")).isTrue();
    assertThat(Slurm.isOutage(failed + "Invalid partition name specified")).isFalse();
  }

  @ParameterizedTest
  @CsvSource({
    "PENDING|QOSMaxWallDurationPerJobLimit, TIME_LIMIT",
    "PENDING|AssocMaxWallDurationPerJobLimit, TIME_LIMIT",
    "PENDING|AssocMaxCpuMinutesPerJobLimit, TIME_LIMIT",
    "PENDING|PartitionTimeLimit, TIME_LIMIT",
    "PENDING|launch failed requeued held, FAILED_LAUNCH",
    "PENDING|JobHeldAdmin, HELD",
    "SPECIAL_EXIT|None, HELD",
    "PENDING|DependencyNeverSatisfied, IMPOSSIBLE",
    "PENDING|QOSMaxMemoryPerJob, IMPOSSIBLE",
    "PENDING|AssocMaxCpuPerJobLimit, IMPOSSIBLE",
    "PENDING|QOSMinGRES, IMPOSSIBLE",
    "PENDING|Resources,",
    "PENDING|Dependency,",
    "PENDING|PartitionDown,",
    "PENDING|QOSMaxJobsPerUserLimit,",
    "PENDING|QOSMaxCpuPerUserLimit,",
    "PENDING|AssocMaxJobsLimit,",
    "PENDING|AssocGrpCPURunMinutesLimit,",
    "PENDING|QOSMaxSubmitJobPerUserLimit,",
    "CANCELLED|JobHeldAdmin,"
  })
  void onlyAReasonThatWaitingCannotClearIsAnObstacle(String line, @Nullable Obstacle obstacle)
      throws IOException {
    assertThat(ArrayTask.parse("1_0|" + line).obstacle()).isEqualTo(Optional.ofNullable(obstacle));
  }

  @Test
  void aCommandThatFailsGivesItsStandardError() throws Exception {
    SlurmCommands commands = SlurmCommands.installed();

    assertThat(commands.run(List.of("sh", "-c", "echo 12; echo note >&2"))).isEqualTo("12\n");
    assertThatThrownBy(() -> commands.run(List.of("sh", "-c", "echo denied >&2; exit 1")))
        .isInstanceOf(IOException.class)
        .hasMessageEndingWith("denied");
  }
}
