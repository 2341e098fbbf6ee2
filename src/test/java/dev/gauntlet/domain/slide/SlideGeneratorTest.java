package dev.gauntlet.domain.slide;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Solver;
import dev.gauntlet.api.slide.Direction;
import dev.gauntlet.api.slide.SlidePuzzle;
import dev.gauntlet.domain.slide.board.Notation;
import dev.gauntlet.text.TextFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SlideGeneratorTest {
  private static String generate(Map<String, String> options, int count, long seed) {
    return new SlideGenerator().generate(new Options(options), count, seed);
  }

  private static List<SlidePuzzle> boards(String text) {
    return Fixtures.read(TextFile.of("generated.txt", text));
  }

  @ParameterizedTest
  @CsvSource({"lookalike, 5000", "graded, 100"})
  void aBundledSetIsWhatSeedOneGives(String kind, int count) throws IOException {
    List<String> bundled = Files.readAllLines(Path.of("problems", "slide", kind + ".txt"));
    assertThat(generate(Map.of("kind", kind), count, 1).lines().toList()).isEqualTo(bundled);
  }

  @Test
  void theLookAlikeResemblesTheDevQuizSet() {
    List<SlidePuzzle> puzzles = Fixtures.read(TextFile.at(Path.of("problems/slide/lookalike.txt")));
    List<Map<String, String>> features = puzzles.stream().map(Fixtures.DOMAIN::features).toList();
    assertThat(puzzles).allMatch(puzzle -> Fixtures.DOMAIN.whyUnsolvable(puzzle).isEmpty());
    assertThat(puzzles).noneMatch(puzzle -> Arrays.equals(puzzle.start(), puzzle.goal()));
    assertThat(features.stream().mapToInt(each -> Integer.parseInt(each.get("distance"))).sum())
        .isCloseTo(167_349, within(3000));
    assertThat(features.stream().filter(each -> each.get("size").equals("5x5")).count())
        .isCloseTo(607, within(70L));
  }

  @Test
  void theBudgetsAreEnoughForShortestAnswers() {
    TextFile file = TextFile.of("generated.txt", generate(Map.of("size", "4x4"), 100, 2));
    List<SlidePuzzle> boards = Fixtures.read(file);
    Solver<SlidePuzzle, List<Direction>> solver = new PortfolioSolver();
    List<String> answers =
        boards.stream()
            .map(board -> solver.solve(board, RecordedRun.of(100_000)).answer().orElseThrow())
            .map(Notation::letters)
            .toList();
    assertThat(Fixtures.DOMAIN.contest(file, boards).orElseThrow().score(answers).points())
        .isEqualTo(1.0);
  }

  @Test
  void optionsFixSizeWallsAndDepth() {
    for (SlidePuzzle puzzle :
        boards(generate(Map.of("size", "6x4", "walls", "5", "depth", "7"), 20, 1))) {
      assertThat(Fixtures.DOMAIN.features(puzzle))
          .containsEntry("size", "6x4")
          .containsEntry("walls", "5");
      assertThat(
              Fixtures.judgedLength(
                  puzzle, Fixtures.solver("bfs").solve(puzzle, RecordedRun.unlimited())))
          .isIn(1, 3, 5, 7);
    }
  }

  @Test
  void anotherSeedGivesOtherBoards() {
    assertThat(boards(generate(Map.of(), 10, 1)))
        .doesNotContainAnyElementsOf(boards(generate(Map.of(), 10, 2)));
  }

  @Test
  void tooManyWallsForTheSizeAreRefused() {
    assertThatThrownBy(() -> generate(Map.of("size", "3x3", "walls", "2"), 1, 1))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("3x3");
  }
}
