package dev.gauntlet.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The charts and tables of an experiment file. */
class ListedOutputsTest {
  private static final String BATCH =
      """
      domain = "divisor"
      problems = "numbers.txt"
      solver = "trial"
      jobs = 1
      out = "results"
      """;

  @TempDir Path folder;

  private Path experiment(String entries) throws IOException {
    Files.writeString(folder.resolve("numbers.txt"), "4\n9\n10\n");
    return Files.writeString(folder.resolve("paper.toml"), BATCH + entries);
  }

  @Test
  void runWritesThemBesideTheFileEvenIfNoRunIsLeft() throws IOException {
    Cli.ok("run %s", experiment(""));
    String runs = Files.readString(folder.resolve("results/runs.csv"));
    Path file =
        experiment(
            """
            [[chart]]
            kind = "bar"
            x = "digits"
            y = "score"
            greyscale = true
            title = ""
            legend = { trial = "Trial division" }
            out = ["figures/score.svg"]

            [[table]]
            columns = "no-such-column"

            [[table]]
            by = "run"
            columns = ["instance", "status"]
            where = { digits = 1 }
            out = "figures/runs.csv"
            """);

    assertThat(Cli.refused("run %s", file)).contains("paper.toml:15: unknown column");
    assertThat(folder.resolve("figures/runs.csv")).hasContent("instance,status\n1,ok\n2,ok");
    assertThat(folder.resolve("figures/score.svg")).content(UTF_8).contains("<svg");
    assertThat(folder.resolve("results/runs.csv")).hasContent(runs);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "[[table]];colums = 'a' | paper.toml:7: unknown key 'colums'",
        "[[table]];by = ['a', 'b'] | paper.toml:7: by takes one value",
        "[[table]];format = 'html' | paper.toml:6: unknown format",
        "[table];by = 'run' | paper.toml:6: begin each table with [[table]]",
        "[[chart]];out = 'a.pdf' | paper.toml:6: Missing required option",
        "[[chart]];kind = 'cactus';out = 'a.pdf';[[table]];out = 'a.csv' | paper.toml:9: the entry at"
      })
  void aFaultIsFoundBeforeTheFirstRun(String lines, String message) throws IOException {
    assertThat(Cli.refused("run %s", experiment(lines.replace(';', '\n')))).contains(message);
    assertThat(folder.resolve("results")).doesNotExist();
  }
}
