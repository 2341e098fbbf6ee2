package dev.gauntlet.slurm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.divisor.Plans;
import dev.gauntlet.experiment.Experiment;
import dev.gauntlet.plugin.Registry;
import dev.gauntlet.results.folder.FolderLock;
import dev.gauntlet.results.folder.Manifest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorkloadTest {
  @TempDir Path folder;

  private Experiment plan(String... flags) throws IOException {
    return Plans.of(folder, "4,6,8,9,10", flags);
  }

  @Test
  void timeAndMemoryFollowTheLimits() throws IOException {
    Workload work =
        new Workload(
            plan("solver trial", "seeds 8", "time-limit 1min", "memory-limit 2g", "jobs 1"), 4, 0);

    // 10 runs of 66 s and a little, 5 min of set-up, 2 min to start.
    assertThat(work.minutes(work.openShards())).isEqualTo(12 + 5 + 2);
    assertThat(work.memoryMb(0)).isEqualTo((2048 + 256 + 512) * 5 / 4);
  }

  @Test
  void aGuessGrowsWithEachTimeoutUpToADay() throws IOException {
    Experiment runs = plan("solver trial", "seeds 100", "node-limit 10k", "jobs 1");
    Experiment games =
        Plans.planner().planMatch(Plans.flags("solver mcts", "solver random", "move-nodes 5"));
    Workload match = new Workload(games, 1, 0);
    Workload twoDays = new Workload(plan("solver trial", "node-limit 5", "time-limit 48h"), 1, 0);

    // 500 runs of 0.115 s, then of 1.105 s; an hour in reserve, 5 min of set-up, 2 min to start.
    assertThat(new Workload(runs, 1, 0).minutes(List.of(1))).isEqualTo(1 + 67);
    assertThat(new Workload(runs, 1, 1).minutes(List.of(1))).isEqualTo(10 + 67);
    assertThat(new Workload(runs, 1, 400).minutes(List.of(1))).isEqualTo(24 * 60);
    assertThat(match.minutes(List.of(1))).isBetween(60L, 80L);
    assertThat(match.minutesForOne()).isZero();
    assertThat(twoDays.minutes(List.of(1))).isBetween(48 * 60L, 54 * 60L);
  }

  @Test
  void byDefaultThereIsAShardForEachMinuteButNoneWithoutWork() throws IOException {
    assertThat(Workload.defaultShards(plan("solver trial", "time-limit 1s", "jobs 1"), 0))
        .isEqualTo(1);
    assertThat(
            Workload.defaultShards(plan("solver trial", "time-limit 10s", "seeds 10", "jobs 1"), 0))
        .isEqualTo(10);
    assertThat(Workload.defaultShards(plan("solver trial", "time-limit 1h"), 0)).isEqualTo(5);
  }

  @Test
  void theLargestBatchIsDealtToEveryShard() throws IOException {
    Workload work =
        new Workload(
            Plans.of(folder, "4,".repeat(5000), "solver trial:padding=0|1", "seeds 2000"), 1000, 0);

    assertThat(work.missing()).isEqualTo(20_000_000L);
    assertThat(work.openShards()).hasSize(1000);
  }

  @Test
  void aStoredPlanGivesTheSameExperimentWhenTheUsersFilesAreGone() throws IOException {
    Path script = Files.writeString(folder.resolve("a:b.sh"), "echo 2");
    Path file =
        Files.writeString(
            folder.resolve("e.toml"),
            """
        [[batch]]
        domain = "divisor"
        problems = ["numbers.txt"]
        solver = ["trial:order=random"]
        program = ["p=sh ./a:b.sh"]
        target = 2
        only = "2-3"

        [[match]]
        solver = ["random", "mcts", "minimax"]
        against-all = "mcts"
        first-move-time = "2s"
        """);
    Path numbers = Files.writeString(folder.resolve("numbers.txt"), "4\n6\n9");
    Experiment experiment =
        Plans.planner().plan(file.toString(), Plans.flags("out " + folder.resolve("out")));
    JobPlan plan =
        new JobPlan(
            "name",
            2,
            SlurmRequest.of(Optional.empty(), List.of()),
            Manifest.Launch.of(experiment, "run"),
            "run",
            FrozenExperiment.of(experiment));
    try (FolderLock lock = FolderLock.of(experiment)) {
      Plans.writer(lock, experiment, "run").close();
    }
    plan.write(folder.resolve("plan.json"));
    Files.delete(script);
    Files.delete(numbers);

    JobPlan read = JobPlan.read(folder.resolve("plan.json"));
    Experiment thawed = read.experiment().thaw(folder.resolve("out/inputs"), new Registry());
    assertThat(read).isEqualTo(plan);
    assertThat(thawed.batches().get(0).contenders())
        .isEqualTo(experiment.batches().get(0).contenders());
    assertThat(thawed.batches().get(0).instances())
        .extracting(each -> (Object) each.set().instance(each.number()))
        .containsExactly(6, 9);
    assertThat(thawed.matches().get(0))
        .usingRecursiveComparison()
        .ignoringFields("settings", "game")
        .isEqualTo(experiment.matches().get(0));
  }
}
