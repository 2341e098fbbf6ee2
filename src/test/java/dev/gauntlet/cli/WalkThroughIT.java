package dev.gauntlet.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.SharedData;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The manual's walk-throughs, with their commands as they stand there. */
class WalkThroughIT {
  @TempDir Path home;

  /**
   * Runs the first shell block under a heading, with fewer cases and seeds, and returns the output.
   */
  private String follow(String page, String heading) throws Exception {
    String block =
        StringUtils.substringBetween(
                StringUtils.substringAfter(Files.readString(Path.of(page)), heading + "\n"),
                "```sh\n",
                "```")
            .replace("gen.py 50", "gen.py 8")
            .replace("--seeds 20", "--seeds 5")
            .replace("scripts/gauntlet", "gauntlet");
    FileUtils.copyDirectory(new File("examples"), home.resolve("examples").toFile());
    String launcher =
        "gauntlet() { \"$JAVA\" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -jar \"$JAR\" \"$@\"; }\n";
    ProcessBuilder shell =
        new ProcessBuilder("bash", "-ec", launcher + block)
            .directory(home.toFile())
            .redirectErrorStream(true);
    shell.environment().put("HOME", home.toString());
    shell
        .environment()
        .put("JAVA", Path.of(System.getProperty("java.home"), "bin", "java").toString());
    shell.environment().put("JAR", System.getProperty("gauntlet.jar"));
    Process process = shell.start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(output).isZero();
    return output;
  }

  @Test
  void fromAnEmptyFolderToTheWorstCasesPicture() throws Exception {
    SharedData.requireProgram("g++");
    SharedData.requireProgram("python3");

    String output = follow("README.md", "## A contest");

    assertThat(output)
        .containsPattern(
            "mine against the last run .*001-gauntlet.*: better; .*better on 8, worse on 0")
        .contains("3 of 8 cases", "+++ 002-gauntlet/main.cpp");
    Path shown = home.resolve("depots/case");
    String name =
        StringUtils.substringBefore(
            output.lines().filter(line -> line.contains(", mine: ok")).findFirst().orElseThrow(),
            ",");
    assertThat(shown.resolve("input.txt"))
        .hasSameBinaryContentAs(home.resolve("depots/in/" + name + ".txt"));
    assertThat(StringUtils.countMatches(Files.readString(shown.resolve("vis.svg")), "<rect"))
        .isEqualTo(Files.readAllLines(shown.resolve("output.txt")).size())
        .isPositive();
  }

  @Test
  void anAnnealerInCRacesTheBuiltInOneToATarget() throws Exception {
    SharedData.requireProgram("gcc");

    String output = follow("docs/targets.md", "# Time to target");

    Path race = home.resolve("results/race");
    assertThat(Cli.rows(race.resolve("runs.csv")))
        .filteredOn(row -> row.get("solver").equals("mine"))
        .allMatch(row -> row.get("status").equals("ok"))
        .anyMatch(row -> row.get("stopped_by").equals("target"));
    assertThat(Cli.rows(race.resolve("summary.csv")))
        .hasSize(2)
        .allSatisfy(
            row -> {
              assertThat(row.get("success_rate")).isNotEmpty();
              assertThat(Double.parseDouble(row.get("tts99_ms")))
                  .isBetween(
                      Double.parseDouble(row.get("tts99_low_ms")),
                      Double.parseDouble(row.get("tts99_high_ms")));
            });
    assertThat(output).contains("Ranked by time to solution");
    assertThat(race.resolve("charts")).isDirectoryContaining("glob:**run-time-distribution.png");
  }
}
