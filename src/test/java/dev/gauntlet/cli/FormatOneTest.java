package dev.gauntlet.cli;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.results.folder.Metrics;
import dev.gauntlet.results.folder.ResultsFolder;
import dev.gauntlet.results.folder.Traces;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A results folder and an experiment file as format 1 wrote them. They must open for good. */
class FormatOneTest {
  @TempDir Path folder;

  @BeforeEach
  void copyTheFixtures() throws Exception {
    PathUtils.copyDirectory(
        Path.of(requireNonNull(getClass().getResource("/format-1")).toURI()), folder);
  }

  private Path results() {
    return folder.resolve("results");
  }

  @Test
  void theFolderAloneGivesItsReportAndItsAnswers() throws IOException {
    Files.delete(folder.resolve("boards.txt"));

    Cli.ok("report %s", results());
    assertThat(Cli.rows(results().resolve("summary.csv")))
        .extracting(row -> row.get("solver") + " " + row.get("ok") + " " + row.get("total_score"))
        .contains("a-star 6 40", "narrow 6 68", "tabu 1 4");
    assertThat(Cli.ok("export %s --solver a-star", results()).lines())
        .startsWith("R", "URDDR", "RDLLUURDLDRURD");
    assertThat(Cli.ok("show %s --game 4", results())).contains("winner: ");
    ResultsFolder read = ResultsFolder.read(results());
    assertThat(read.runs().stream().map(new Traces(read)::of).filter(steps -> !steps.isEmpty()))
        .singleElement()
        .matches(trace -> trace.get(trace.size() - 1).score() == 4);
    assertThat(new Metrics(read, Set.of()).names()).isNotEmpty();
  }

  @Test
  void theExperimentResumesInItWithNothingToDo() throws IOException {
    Cli resumed = Cli.run("run %s --out %s", folder.resolve("experiment.toml"), results());

    assertThat(resumed.code()).as(resumed.err()).isZero();
    assertThat(resumed.err())
        .contains(
            "0 runs to do, 16 already there", "0 runs to do, 1 already there", "0 games to play");
    assertThat(ResultsFolder.read(results()).runs()).hasSize(17);
    assertThat(ResultsFolder.read(results()).games()).hasSize(4);
  }
}
