package dev.gauntlet.domain.uttt;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.api.Game;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Problem;
import dev.gauntlet.api.Source;
import dev.gauntlet.api.uttt.Cell;
import dev.gauntlet.api.uttt.UtttPosition;
import dev.gauntlet.catalogue.Catalogue;
import dev.gauntlet.domain.Trials;
import dev.gauntlet.text.TextFile;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PuzzlesTest {
  private final UtttDomain domain = new UtttDomain();
  private final List<UtttPosition> puzzles = read(Catalogue.file("uttt/puzzles.csv"));

  private List<UtttPosition> read(Source source) {
    return domain.read(source, Options.DEFAULTS).problems().stream()
        .map(Problem::instance)
        .toList();
  }

  /**
   * Whether the side to move can reach a value, by a search with no evaluation or move ordering.
   */
  private static boolean canReach(Game game, int value, Map<Long, Boolean> known) {
    if (game.isOver()) {
      return game.result() >= value;
    }
    Boolean reaches = known.get(game.hash() + value);
    if (reaches == null) {
      reaches = false;
      int[] moves = new int[game.moveCount()];
      for (int index = 0, count = game.legalMoves(moves); index < count && !reaches; index++) {
        game.make(moves[index]);
        reaches = !canReach(game, 1 - value, known);
        game.undo(moves[index]);
      }
      known.put(game.hash() + value, reaches);
    }
    return reaches;
  }

  @Test
  void aNaiveSearchFindsTheSameValuesAndBestMoves() {
    assertThat(puzzles).hasSize(60);
    for (UtttPosition puzzle : puzzles) {
      UtttPosition.Solution solution = puzzle.solution().orElseThrow();
      Map<Long, Boolean> known = new HashMap<>();
      assertThat(puzzle.legalMoves())
          .filteredOn(
              move -> !canReach(domain.game(puzzle.after(move)), 1 - solution.value(), known))
          .isNotEmpty()
          .isEqualTo(solution.bestMoves());
      assertThat(solution.value() == 1 || !canReach(domain.game(puzzle), 1, known)).isTrue();
    }
  }

  @Test
  void theGeneratorMakesTheBundledPuzzlesFromSeedOne() {
    String text = domain.generator().generate(Trials.options("kind=puzzles"), 1, 1);
    assertThat(read(TextFile.of("f", text))).isEqualTo(puzzles.subList(0, 1));
  }

  private long solved(String solver, long nodes) {
    return puzzles.stream()
        .filter(
            puzzle -> domain.isRight(puzzle, Trials.solve(domain, puzzle, solver, nodes).score()))
        .count();
  }

  @Test
  void betterSolversSolveMorePuzzles() {
    long random = solved("random", 1);
    long minimax = solved("minimax", 2000);
    assertThat(random).isLessThan(18);
    assertThat(minimax).isGreaterThan(random);
    assertThat(solved("strongest", 2000)).isGreaterThan(minimax + 5);
  }

  @Test
  void theJudgeFindsTheBestMovesWhenAFileGivesOnlyTheValue() {
    for (UtttPosition endgame : read(Catalogue.file("uttt/endgames.csv")).subList(0, 12)) {
      int value = endgame.solution().orElseThrow().value();
      UtttPosition valueOnly =
          endgame.with(Optional.of(new UtttPosition.Solution(value, List.of())));
      for (Cell move : endgame.legalMoves()) {
        assertThat(domain.judge(valueOnly, move.toString()))
            .isEqualTo(domain.judge(endgame, move.toString()));
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "win, 33, 1, true",
    "win, 33, 0, false",
    "draw, '', 0, false",
    "loss, '', 1, true",
    "'', '', 0, true"
  })
  void whereTheValueIsKnownOnlyAMoveShownToKeepItIsRight(
      String value, String best, double score, boolean isRight) {
    UtttPosition position =
        read(TextFile.of("f", "moves,value,best\n44," + value + "," + best)).get(0);
    assertThat(domain.isRight(position, score)).isEqualTo(isRight);
  }
}
