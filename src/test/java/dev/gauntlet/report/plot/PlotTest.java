package dev.gauntlet.report.plot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.analysis.Analysis;
import dev.gauntlet.analysis.Section;
import dev.gauntlet.cli.Cli;
import dev.gauntlet.plugin.Registry;
import dev.gauntlet.report.Invented;
import dev.gauntlet.report.Invented.Ending;
import dev.gauntlet.report.chart.mark.Band;
import dev.gauntlet.report.chart.mark.Bar;
import dev.gauntlet.report.chart.mark.Box;
import dev.gauntlet.report.chart.mark.Curve;
import dev.gauntlet.report.chart.mark.Dots;
import dev.gauntlet.report.chart.mark.Mark;
import dev.gauntlet.report.chart.mark.Point;
import dev.gauntlet.report.variable.Statistic;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The values that plots put on the page, against values worked out by hand. */
class PlotTest {
  private static final double FAILED = Double.POSITIVE_INFINITY;

  @TempDir Path folder;

  private static <M extends Mark> List<M> marks(Plot plot, Path results, Class<M> kind) {
    Section section = Analysis.of(List.of(results), new Registry()).rankings().get(0).section();
    return plot.on(section).panel().marks().stream()
        .filter(kind::isInstance)
        .map(kind::cast)
        .toList();
  }

  private Path invent(int instances, int seeds, List<String> labels, Invented.Story story)
      throws IOException {
    return Invented.write(folder, Invented.numbers(instances), seeds, labels, story);
  }

  @Test
  void anAnytimeSolverCountsFromWhenItFoundItsAnswer() throws IOException {
    Path results =
        invent(1, 1, List.of("a"), (solver, number, seed) -> Ending.scoring(2).after(100));
    String run = Cli.rows(results.resolve("runs.csv")).get(0).get("run");
    Files.writeString(
        results.resolve("traces.csv"), "run,wall_ms,nodes,score\n" + run + ",7,70,2\n");

    assertThat(marks(new CactusPlot("wall_ms", false), results, Curve.class).get(0).points())
        .endsWith(new Point(7, 1));
    assertThat(marks(new CactusPlot("nodes", false), results, Curve.class).get(0).points())
        .endsWith(new Point(70, 1));
  }

  @Test
  void aCactusIsTheMeanOfTheSeedsInABandFromTheWorstToTheBest() throws IOException {
    Path results =
        invent(
            2,
            2,
            List.of("a"),
            (solver, number, seed) ->
                seed == 2 && number == 2
                    ? Ending.TIMEOUT
                    : Ending.scoring(2).after(10 * seed + number));
    Plot plot = new CactusPlot("time", false);

    assertThat(marks(plot, results, Curve.class).get(0).points())
        .containsSubsequence(new Point(11, 0.5), new Point(12, 1), new Point(21, 1.5));
    Band band = marks(plot, results, Band.class).get(0);
    assertThat(band.lower()).containsSubsequence(new Point(12, 0), new Point(21, 1));
    assertThat(band.upper())
        .containsSubsequence(new Point(11, 1), new Point(12, 2), new Point(21, 2));
  }

  @Test
  void aProfileDividesByTheBestSolverThatSolvedTheInstance() throws IOException {
    double[][] ms = {{2, 30, 50, 8}, {6, 10, FAILED, 8}};
    Path results =
        invent(
            4,
            1,
            List.of("a", "b"),
            (solver, number, seed) ->
                ms[solver][number - 1] == FAILED
                    ? Ending.TIMEOUT.after(1)
                    : Ending.scoring(2).after(ms[solver][number - 1]));
    List<Curve> curves = marks(new ProfilePlot("time"), results, Curve.class);

    assertThat(curves.get(0).points()).containsSubsequence(new Point(1, 75), new Point(3, 100));
    assertThat(curves.get(1).points())
        .containsSubsequence(new Point(1, 50), new Point(3, 75))
        .endsWith(new Point(3, 75));
  }

  @Test
  void aQuickFailureCountsAsWorseThanAnyValue() throws IOException {
    Path results =
        invent(
            5,
            1,
            List.of("a", "b"),
            (solver, number, seed) ->
                solver == 1 && number <= 2
                    ? Ending.TIMEOUT.after(0.1)
                    : Ending.scoring(2).after(number));

    assertThat(marks(new BoxPlot(Optional.empty(), "wall_ms"), results, Box.class))
        .extracting(box -> List.of(box.low(), box.median(), box.high()))
        .containsExactly(List.of(2.0, 3.0, 4.0), List.of(4.0, 5.0, FAILED));
    assertThat(
            marks(
                new BarPlot(Optional.empty(), "wall_ms", Optional.of(Statistic.MEAN)),
                results,
                Bar.class))
        .extracting(Bar::value)
        .containsExactly(3.0, FAILED);
    assertThat(
            marks(
                    new PairedPlot("time", Optional.empty(), Optional.empty(), Map.of()),
                    results,
                    Dots.class)
                .get(0)
                .points())
        .startsWith(new Point(1, FAILED), new Point(2, FAILED), new Point(3, 3));
  }

  @Test
  void solversThatDifferOnlyInTheOptionOnTheAxisShareALine() throws IOException {
    Path results =
        invent(
            1,
            1,
            List.of("trial:padding=50", "trial", "b=trial:padding=5"),
            (solver, number, seed) -> Ending.scoring(2).after(1 + solver));

    assertThat(marks(new LinePlot("padding", "wall_ms", Optional.empty()), results, Curve.class))
        .singleElement()
        .extracting(Curve::points)
        .isEqualTo(List.of(new Point(0, 2), new Point(5, 3), new Point(50, 1)));
  }

  @Test
  void manyNumbersArePooledIntoRoundRanges() throws IOException {
    Path results =
        invent(25, 1, List.of("a"), (solver, number, seed) -> Ending.scoring(2).after(number));
    Section section = Analysis.of(List.of(results), new Registry()).rankings().get(0).section();

    assertThat(new BoxPlot(Optional.of("instance"), "wall_ms").on(section).panel().x().categories())
        .containsExactly("0–4", "5–9", "10–14", "15–19", "20–24", "25–29");
  }
}
