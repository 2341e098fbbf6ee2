package dev.gauntlet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.worker.Worker;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The packaged jar, started as a user starts it. */
class JarIT {
  @TempDir Path folder;

  private static final String JAVA =
      Path.of(System.getProperty("java.home"), "bin", "java").toString();

  private Process start(String arguments) throws IOException {
    return start(List.of(JAVA), arguments);
  }

  private Process start(List<String> launcher, String arguments) throws IOException {
    List<String> command = new ArrayList<>(launcher);
    // The harness lives too briefly to repay a better compiler or collector.
    command.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"));
    command.addAll(List.of("-jar", System.getProperty("gauntlet.jar")));
    command.addAll(List.of(arguments.split(" ", -1)));
    return new ProcessBuilder(command)
        .directory(folder.toFile())
        .redirectErrorStream(true)
        .redirectOutput(folder.resolve("log").toFile())
        .start();
  }

  private static boolean isWorker(ProcessHandle process) {
    return process.info().commandLine().orElse("").contains(Worker.class.getName());
  }

  @Test
  void runsABundledSetFromAnyFolder() throws Exception {
    assertThat(start("run --problems slide/graded --only 1-3 --solver a-star").waitFor()).isZero();

    assertThat(Cli.rows(folder.resolve("results/001-slide/runs.csv")))
        .extracting(row -> row.get("status"))
        .containsExactly("ok", "ok", "ok");
    assertThat(folder.resolve("results/001-slide/report.html")).isNotEmptyFile();
  }

  @Test
  void javaOptionsInTheEnvironmentDoNotLiftTheMemoryLimit() throws Exception {
    start(
            List.of("env", "_JAVA_OPTIONS=-Xmx2g", JAVA),
            "run --problems slide/graded --only 100 --solver bfs --node-limit 10M --memory-limit 64m --no-report --out out")
        .waitFor();

    assertThat(Cli.rows(folder.resolve("out/runs.csv")))
        .extracting(row -> row.get("status"))
        .containsExactly("out-of-memory");
  }

  @Test
  void anInterruptSaysHowToResumeAndLeavesNoWorker() throws Exception {
    Process harness =
        start("run --problems slide/graded --only 100 --solver iddfs --time-limit 5min");
    while (harness.isAlive() && harness.children().noneMatch(JarIT::isWorker)) {
      Thread.sleep(20);
    }
    List<ProcessHandle> workers = harness.children().toList();
    harness.destroy();

    assertThat(harness.waitFor()).isNotZero();
    assertThat(folder.resolve("log")).content().contains("To resume:", "--out results/001-slide");
    for (ProcessHandle worker : workers) {
      assertThat(worker.onExit()).succeedsWithin(Duration.ofMinutes(1));
    }
  }

  @Test
  void aKillLeavesNoProgramAndTheResumeHasEveryRunOnce() throws Exception {
    Files.writeString(folder.resolve("board.txt"), "3,3,123456708\n");
    Files.writeString(
        folder.resolve("slow.sh"),
        "[ $1 != 4 ] || [ -e %1$s ] || { touch %1$s; sleep 600; }; echo R\n"
            .formatted(folder.resolve("stuck")));
    Files.writeString(
        folder.resolve("e.toml"),
        "domain='slide'\nproblems=['board.txt']\nprogram=['p=sh slow.sh {seed}']\nseeds=6\njobs=1\ntime-limit='5min'\nout='out'\n");
    Process harness = start("run e.toml");
    while (harness.isAlive() && !Files.exists(folder.resolve("stuck"))) {
      Thread.sleep(20);
    }
    assertThat(start("run e.toml").waitFor()).as("a second harness").isEqualTo(2);
    List<ProcessHandle> family = harness.descendants().toList();
    harness.destroyForcibly().waitFor();
    for (ProcessHandle process : family) {
      assertThat(process.onExit()).succeedsWithin(Duration.ofMinutes(1));
    }

    assertThat(
            start(List.of(JAVA, "-Duser.language=tr", "-Duser.country=TR"), "run e.toml").waitFor())
        .isZero();
    assertThat(Cli.rows(folder.resolve("out/runs.csv")))
        .allMatch(row -> row.get("wall_ms").matches("\\d+\\.\\d{3}"))
        .extracting(row -> row.get("seed"))
        .containsExactly("1", "2", "3", "4", "5", "6");
  }

  @Test
  void aDiskThatTakesNoMoreIsExit3AndLosesNoEarlierRow() throws Exception {
    String run = "run --problems slide/graded --only 1 --solver ida-star --seeds 3000 --out out";
    assertThat(start(List.of("sh", "-c", "ulimit -f 100; exec \"$@\"", "sh", JAVA), run).waitFor())
        .isEqualTo(3);
    List<String> before = Files.readAllLines(folder.resolve("out/runs.csv"));

    assertThat(start(List.of(JAVA, "-Duser.language=de", "-Duser.country=DE"), run).waitFor())
        .isZero();
    assertThat(Files.readAllLines(folder.resolve("out/runs.csv")))
        .hasSize(3001)
        .containsAll(before.subList(0, before.size() - 1));
  }

  @Test
  void aPluginThatExitsWhileItLoadsIsBadInput() throws Exception {
    String example = Files.readString(Path.of("examples/Descent.java")).strip();
    Files.writeString(
        folder.resolve("Descent.java"), example.replaceFirst("}$", "static { System.exit(0); } }"));

    assertThat(start("list qubo --plugin Descent.java").waitFor()).isEqualTo(2);
    assertThat(folder.resolve("log")).content().contains("a plug-in called System.exit");
  }
}
