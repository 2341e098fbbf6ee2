package dev.gauntlet.runner;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.SharedData;
import dev.gauntlet.cli.Cli;
import dev.gauntlet.cli.Gauntlet;
import dev.gauntlet.text.ClassPath;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/**
 * A harness in a JVM of its own, in an awkward environment, which is paused and then interrupted.
 */
class SignalsTest {
  /** Seed 2 waits in its first try, for the pause. Seed 4 answers a signal with a wrong answer. */
  private static final String PROGRAM =
      """
      cd "$(dirname "$0")"
      echo "$1 $2 $_JAVA_OPTIONS" >>starts
      if [ $1 = 2 ] && [ ! -e waiting ]; then touch waiting; until [ -e go ]; do sleep 0.02; done; fi
      if [ $1 = 4 ]; then trap 'echo 3; exit 0' TERM; touch stalled; sleep 600 & wait; fi
      echo 2
      """;

  @TempDir Path folder;

  private void await(String file, Process harness) throws Exception {
    while (!Files.exists(folder.resolve(file))) {
      assertThat(harness.isAlive()).as(Files.readString(folder.resolve("log"))).isTrue();
      Thread.sleep(20);
    }
  }

  private static void signalGroup(String signal, Process leader) throws Exception {
    assertThat(
            new ProcessBuilder("sh", "-c", "kill -" + signal + " -" + leader.pid())
                .start()
                .waitFor())
        .isZero();
  }

  @Test
  @Timeout(120)
  void aPausedRunIsRepeatedAndAnInterruptKeepsExactlyTheFinishedRuns() throws Exception {
    SharedData.requireProgram("setsid");
    Files.writeString(folder.resolve("p.sh"), PROGRAM);
    Files.writeString(folder.resolve("numbers.txt"), "4\n");
    Files.writeString(
        folder.resolve("e.toml"),
        """
        domain = "divisor"
        problems = ["numbers.txt"]
        solver = ["trial"]
        program = ["p=sh p.sh {seed} {input}"]
        seeds = 4
        time-limit = "1min"
        memory-limit = "64m"
        """);
    Path temporary = Files.createDirectory(folder.resolve("t".repeat(100)));
    ProcessBuilder builder =
        new ProcessBuilder(
            "setsid",
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:TieredStopAtLevel=1",
            "-cp",
            ClassPath.text(),
            Gauntlet.class.getName(),
            "run",
            "e.toml",
            "--jobs=1",
            "--shard=1/1",
            "--out=out");
    builder
        .environment()
        .putAll(Map.of("TMPDIR", temporary.toString(), "_JAVA_OPTIONS", "-XX:+UseG1GC"));
    Process harness =
        builder
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(folder.resolve("log").toFile())
            .start();
    try {
      await("waiting", harness);
      signalGroup("STOP", harness);
      Thread.sleep(600);
      Files.createFile(folder.resolve("go"));
      signalGroup("CONT", harness);
      await("stalled", harness);
      signalGroup("TERM", harness);
      harness.waitFor();
    } finally {
      harness.destroyForcibly();
    }

    List<String> starts = Files.readAllLines(folder.resolve("starts"));
    assertThat(starts)
        .allMatch(line -> line.contains(temporary.toString()) && line.endsWith("-XX:+UseG1GC"));
    assertThat(starts).filteredOn(line -> line.startsWith("2 ")).hasSize(2);
    List<Map<String, String>> rows = Cli.rows(folder.resolve("out/runs.csv"));
    assertThat(rows)
        .allMatch(row -> row.get("status").equals("ok"))
        .anyMatch(row -> row.get("solver").equals("trial"));
    assertThat(rows)
        .filteredOn(row -> row.get("solver").equals("p"))
        .extracting(row -> row.get("seed"))
        .containsExactly("1", "2", "3");
  }
}
