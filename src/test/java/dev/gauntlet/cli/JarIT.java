package dev.gauntlet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The packaged jar, started as a user starts it. */
class JarIT {
  @TempDir Path folder;

  private Process start(String arguments) throws IOException {
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-jar",
                System.getProperty("gauntlet.jar")));
    command.addAll(List.of(arguments.split(" ", -1)));
    return new ProcessBuilder(command)
        .directory(folder.toFile())
        .redirectErrorStream(true)
        .redirectOutput(folder.resolve("log").toFile())
        .start();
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
  void anInterruptSaysHowToResumeAndLeavesNoWorker() throws Exception {
    Process harness =
        start("run --problems slide/graded --only 100 --solver iddfs --time-limit 5min");
    while (harness.isAlive() && harness.children().findAny().isEmpty()) {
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
}
