package dev.gauntlet.report.gallery;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.analysis.Analysis;
import dev.gauntlet.cli.Cli;
import dev.gauntlet.output.Inputs;
import dev.gauntlet.output.OutputFolder;
import dev.gauntlet.plugin.Registry;
import dev.gauntlet.report.Invented;
import dev.gauntlet.report.Invented.Ending;
import dev.gauntlet.report.chart.ChartLayout;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Which charts a report has, and who is in colour. */
class GalleryTest {
  @TempDir Path folder;

  private Analysis invent(List<String> labels, Invented.Story story) throws IOException {
    return Analysis.of(
        List.of(Invented.write(folder, Invented.numbers(4), 1, labels, story)), new Registry());
  }

  private static Stream<String> names(Analysis analysis) {
    return Gallery.of(analysis.rankings().get(0)).stream().map(Gallery.Entry::name);
  }

  @Test
  void scoresThatDifferLead() throws IOException {
    assertThat(
            names(invent(List.of("a", "b"), (solver, number, seed) -> Ending.scoring(2 + solver))))
        .startsWith("ranking");
  }

  @Test
  void effortLeadsWhereItDecides() throws IOException {
    assertThat(
            names(
                invent(
                    List.of("a", "b"),
                    (solver, number, seed) -> Ending.scoring(2).after(1 + solver))))
        .startsWith("solved-by-time")
        .doesNotContain("ranking");
  }

  @Test
  void amongTenSolversTheBaselineKeepsItsNameThoughItIsTheWorst() throws IOException {
    List<String> labels =
        IntStream.range(0, 10).mapToObj(index -> "trial:padding=" + (index + 1)).toList();
    Analysis analysis =
        invent(labels, (solver, number, seed) -> Ending.scoring(2).after(20 - solver));
    Path out = folder.resolve("report");
    try (OutputFolder output = new OutputFolder(out, "report", Inputs.NONE)) {
      new ChartWriter(output, analysis, ChartLayout.DEFAULT, true)
          .draw(analysis.rankings().get(0), note -> {});
      output.commit();
    }

    assertThat(out.resolve("charts/divisor-solved-by-time.svg"))
        .content(UTF_8)
        .contains(">trial:padding=1<", ">trial:padding=10<", ">3 others<")
        .doesNotContain(">trial:padding=2<");
    assertThat(Cli.rows(out.resolve("charts/divisor-solved-by-time.csv"))).hasSize(40);
  }
}
