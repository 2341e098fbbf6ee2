package dev.gauntlet.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.SharedData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Shards through the command line: by hand, and on the cluster of {@code scripts/slurm-cluster}.
 */
class ClusterTest {
  private static final List<String> VARYING =
      List.of(
          "host",
          "wall_ms",
          "cpu_ms",
          "setup_ms",
          "peak_mb",
          "first_ms",
          "second_ms",
          "first_max_ms",
          "second_max_ms",
          "move_ms");

  /** A program that logs each start, and stalls at seed 7 while the file "gate" exists. */
  private static final String STALLING =
      """
      cd "$(dirname "$0")"
      echo $1 >>starts
      if [ $1 = 7 ] && [ -e gate ]; then touch stalled; sleep 300; fi
      echo 2
      """;

  @TempDir Path folder;

  /** No test may reach another cluster, such as one that this computer really belongs to. */
  private static void requireThePrivateCluster() {
    String announced = System.getenv("GAUNTLET_TEST_SLURM_CONF");
    SharedData.require(
        announced != null
            && announced.equals(System.getenv("SLURM_CONF"))
            && Files.exists(Path.of(announced))
            && System.getenv("SLURM_CLUSTERS") == null,
        "the private Slurm cluster: eval \"$(scripts/slurm-cluster start)\"");
  }

  private Path numbers() throws IOException {
    return Files.writeString(folder.resolve("numbers.txt"), "1000\n");
  }

  private Path stallingExperiment(String solvers) throws IOException {
    numbers();
    Files.writeString(folder.resolve("p.sh"), STALLING);
    return Files.writeString(
        folder.resolve("e.toml"),
        """
        domain = "divisor"
        problems = ["numbers.txt"]
        solver = [%s]
        program = ["p=sh p.sh {seed}"]
        node-limit = 50
        memory-limit = "64m"
        seeds = 10
        """
            .formatted(solvers));
  }

  private void awaitTheStall() throws InterruptedException {
    while (!Files.exists(folder.resolve("stalled"))) {
      Thread.sleep(50);
    }
  }

  private static Set<Map<String, String>> repeatable(Path file) throws IOException {
    List<Map<String, String>> rows = Cli.rows(file);
    rows.forEach(row -> VARYING.forEach(row::remove));
    assertThat(rows).isNotEmpty().doesNotHaveDuplicates();
    return Set.copyOf(rows);
  }

  private static void assertSameRuns(Path merged, Path local) throws IOException {
    assertThat(repeatable(merged.resolve("runs.csv")))
        .isEqualTo(repeatable(local.resolve("runs.csv")));
    for (String name : List.of("answers.jsonl", "metrics.csv", "instances.csv")) {
      assertThat(Files.readAllLines(merged.resolve(name)))
          .containsExactlyInAnyOrderElementsOf(Files.readAllLines(local.resolve(name)));
    }
  }

  private static String slurm(String... command) throws IOException, InterruptedException {
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(output).isZero();
    return output;
  }

  private static List<String> jobIds(String log) {
    return Pattern.compile("Submitted job (\\d+)")
        .matcher(log)
        .results()
        .map(id -> id.group(1))
        .toList();
  }

  @Test
  void shardsRunByHandMergeToTheRowsOfOneRunUnlessTheirInputsAreMissing() throws IOException {
    String run =
        "run --domain divisor --problems %s --solver trial:order=random --node-limit 50 --seeds 9 --jobs 1 --memory-limit 16m --out %s --shard ";
    Cli.ok(run + "1/1", numbers(), folder.resolve("whole"));
    Cli.ok(run + "1/2", numbers(), folder.resolve("1"));
    Cli.ok(run + "2/2", numbers(), folder.resolve("2"));
    Cli merge =
        Cli.run(
            "merge %s %s --out %s",
            folder.resolve("1"), folder.resolve("2"), folder.resolve("all"));

    assertThat(merge.err()).contains("Added 9 runs").doesNotContain("shards", "twice");
    assertThat(Cli.rows(folder.resolve("2/runs.csv")))
        .extracting(row -> row.get("seed"))
        .containsExactly("2", "4", "6", "8");
    assertSameRuns(folder.resolve("all"), folder.resolve("whole"));
    assertThat(folder.resolve("all/report.html")).isNotEmptyFile();

    PathUtils.deleteDirectory(folder.resolve("2/inputs"));
    assertThat(
            Cli.refused(
                "merge %s %s --out %s",
                folder.resolve("1"), folder.resolve("2"), folder.resolve("new")))
        .contains(folder.resolve("2/inputs").toString(), "is missing");
    assertThat(folder.resolve("new")).doesNotExist();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "run --problems slide/graded --solver bfs --total-time 1s --shard 1/2; --total-time: this needs one process",
        "run --problems slide/graded --solver bfs --total-time 1s --slurm;     --total-time: this needs one process",
        "match --solver mcts --solver random --sprt 0,5 --slurm;               --sprt: this needs one process",
        "run tour --slurm --shard 1/2; give their number with --shards",
        "run tour --shards 4;          need --slurm",
        "run tour --shard 5/4;         --shard: the shard",
        "merge nowhere;                nowhere: there is no such folder"
      })
  void whatCannotBeSplitIsRefusedBeforeAnythingIsWritten(String command, String cause) {
    assertThat(Cli.refused(command + " --out %s", folder.resolve("out"))).contains(cause);
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  @Timeout(300)
  void aTaskThatIsCancelledMidwayIsResubmittedForWhatItLacksAndTheRowsAreThoseOfALocalRun()
      throws Exception {
    requireThePrivateCluster();
    Path experiment = stallingExperiment("\"trial:order=random\"");
    Cli.ok("run %s --jobs 1 --shard 1/1 --out %s", experiment, folder.resolve("local"));
    Files.delete(folder.resolve("starts"));
    Files.createFile(folder.resolve("gate"));
    Path out = folder.resolve("100%j 'out'");

    List<String> jobs =
        jobIds(Cli.run("run %s --slurm --shards 5 --detach --out %s", experiment, out).err());
    assertThat(jobs).as("arrays of at most 4 tasks").hasSize(2);
    awaitTheStall();
    assertThat(Cli.run("collect %s --detach", out).err()).contains(" of 20 runs, ", " running");
    assertThat(Cli.refused("run %s --seeds 11 --slurm --out %s", experiment, out))
        .contains("another experiment is still in the queue");
    assertThat(Cli.refused("run %s --out %s", experiment, out)).contains("has a Slurm job");
    for (String name : List.of("gate", "numbers.txt", "e.toml")) {
      Files.delete(folder.resolve(name));
    }
    slurm("scancel", jobs.get(0) + "_1");
    Cli collected = Cli.run("collect %s", out);

    assertThat(collected.code()).as(collected.err()).isZero();
    assertThat(collected.err()).containsOnlyOnce("Submitted").contains(", 1 task: ");
    assertSameRuns(out, folder.resolve("local"));
    assertThat(Files.readAllLines(folder.resolve("starts")))
        .containsExactlyInAnyOrder("1", "2", "3", "4", "5", "6", "7", "7", "8", "9", "10");
    assertThat(Cli.rows(out.resolve("runs.csv")))
        .extracting(row -> row.get("host"))
        .containsOnly("node1", "node2");
    assertThat(out.resolve("report.html")).isNotEmptyFile();
    assertThat(out.resolve(".slurm")).doesNotExist();
  }

  @Test
  @Timeout(300)
  void aMatchGivesTheGamesOfALocalOne() throws IOException {
    requireThePrivateCluster();
    String match =
        "match --solver random --solver minimax:depth=1 --move-nodes 500 --memory-limit 64m --games 8 --jobs 1 --out %s ";
    Cli.ok(match + "--shard 1/1", folder.resolve("local"));
    Cli ran =
        Cli.run(
            match + "--slurm --shards 2 --partition short --sbatch=--comment=duel",
            folder.resolve("out"));

    assertThat(ran.code()).as(ran.err()).isZero();
    assertThat(ran.err()).contains("--time=1 --partition=short --comment=duel");
    assertThat(repeatable(folder.resolve("out/games.csv")))
        .hasSize(8)
        .isEqualTo(repeatable(folder.resolve("local/games.csv")));
    assertThat(Cli.rows(folder.resolve("out/games.csv")))
        .allMatch(game -> game.get("host").matches("node[12]"));
  }

  @Test
  @Timeout(300)
  void anInterruptCancelsTheJobAndKeepsWhatIsDoneWhateverFiltersTheUserHasSet() throws Exception {
    requireThePrivateCluster();
    Files.createFile(folder.resolve("gate"));
    Path log = folder.resolve("log");
    ProcessBuilder builder =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-cp",
            System.getProperty("java.class.path"),
            Gauntlet.class.getName(),
            "run",
            stallingExperiment("").toString(),
            "--slurm",
            "--shards",
            "1",
            "--out",
            folder.resolve("out").toString());
    builder
        .environment()
        .putAll(
            Map.of("SQUEUE_PARTITION", "short", "SCANCEL_STATE", "PENDING", "SBATCH_WAIT", "1"));
    Process gauntlet = builder.redirectErrorStream(true).redirectOutput(log.toFile()).start();
    try {
      awaitTheStall();
    } finally {
      gauntlet.destroy();
      gauntlet.waitFor();
    }

    assertThat(log).content().contains("the job cancelled. To resume:");
    assertThat(
            slurm(
                "squeue",
                "--noheader",
                "--states=all",
                "--format=%T",
                "--jobs=" + jobIds(Files.readString(log)).get(0)))
        .isEqualTo("CANCELLED\n");
    assertThat(Cli.rows(folder.resolve("out/runs.csv")))
        .hasSize(6)
        .allMatch(row -> row.get("status").equals("ok"));
  }

  @Test
  @Timeout(300)
  void whatTheClusterRefusesOrCannotStartEndsWithItsCause() throws IOException {
    requireThePrivateCluster();
    String match =
        "match --solver random --program %s --games 2 --move-time 5s --memory-limit 64m --slurm --out %s";
    String bot =
        "broken=sh "
            + Files.writeString(folder.resolve("bot.sh"), "echo no such module >&2; exit 1");
    Path out = folder.resolve("out");

    assertThat(Cli.refused(match + " --partition shrot", bot, out))
        .contains("Did you mean 'short'?");
    assertThat(out).doesNotExist();
    assertThat(Cli.refused(match + " --sbatch=--mem=1T", bot, out)).contains("sbatch: error: ");
    Cli failed = Cli.run(match, bot, out);
    assertThat(failed.code()).isEqualTo(3);
    assertThat(failed.err())
        .containsOnlyOnce("Submitted")
        .contains("2 games missing", "no such module");
    assertThat(out.resolve(".slurm")).doesNotExist();
  }

  @Test
  void aMergeOfFoldersThatHaveNotBegunSaysSo() throws IOException {
    Path empty = Files.createDirectory(folder.resolve("empty"));
    Files.writeString(
        empty.resolve("manifest.json"),
        "{\"format\": 1, \"sets\": [], \"matches\": [], \"launches\": []}");

    assertThat(Cli.refused("merge %s --out %s", empty, folder.resolve("all")))
        .contains("empty has not begun", "nothing to merge");
  }
}
