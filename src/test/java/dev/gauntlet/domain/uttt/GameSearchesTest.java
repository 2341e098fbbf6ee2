package dev.gauntlet.domain.uttt;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.api.Budget;
import dev.gauntlet.api.Game;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Problem;
import dev.gauntlet.api.uttt.UtttPosition;
import dev.gauntlet.catalogue.Catalogue;
import dev.gauntlet.domain.Trials;
import dev.gauntlet.search.game.AlphaBeta;
import dev.gauntlet.search.game.MoveChoice;
import dev.gauntlet.search.game.TranspositionTable;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GameSearchesTest {
  private final UtttDomain domain = new UtttDomain();

  private List<Problem<UtttPosition>> endgames(String rules) {
    return domain
        .read(Catalogue.file("uttt/endgames.csv"), Trials.options("rules=" + rules))
        .problems();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "table=off,ordering=off",
        "table=on,ordering=off",
        "table=off,ordering=on",
        "table=on,ordering=on"
      })
  void withoutFurtherPruningAlphaBetaFindsMinimaxsValue(String aids) {
    List<UtttPosition> positions =
        RulesTest.randomPositions(12).stream().filter(position -> !position.isOver()).toList();
    TranspositionTable table = new TranspositionTable(12);
    for (int index = 0; index < positions.size(); index += 7) {
      Game game = domain.evaluations().get(index % 3).game(positions.get(index), Options.DEFAULTS);
      int depth =
          1 + index % 5 + (positions.get(index).history().orElseThrow().size() > 52 ? 3 : 0);
      table.clear();
      MoveChoice choice =
          new AlphaBeta(
                  game,
                  new Budget(Budget.UNLIMITED, Budget.UNLIMITED),
                  aids.contains("table=on") ? table : null,
                  aids.contains("ordering=on"),
                  false)
              .search(depth, new SplittableRandom(1));

      Trials minimax =
          Trials.solve(
              domain,
              positions.get(index),
              "minimax:eval=%s,depth=%d"
                  .formatted(domain.evaluations().get(index % 3).name(), depth),
              Budget.UNLIMITED);
      double expected =
          minimax.metrics.containsKey("evaluation")
              ? minimax.metrics.get("evaluation")
              : minimax.metrics.get("value") * Game.WIN;
      assertThat((double) choice.score()).as("position " + index).isEqualTo(expected);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"codingame", "standard"})
  void alphaBetaProvesEveryEndgame(String rules) {
    assertThat(endgames(rules))
        .hasSize(40)
        .allSatisfy(
            endgame -> {
              Trials run = Trials.solve(domain, endgame.instance(), "alpha-beta", 200_000_000);
              assertThat(run.score()).isEqualTo(1);
              assertThat(run.outcome.answer().orElseThrow())
                  .endsWith(Notation.word(endgame.instance().solution().orElseThrow().value()));
            });
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "minimax",
        "mcts:tree=100000",
        "iddfs",
        "proof-number",
        "proof-number:tree=10000",
        "strongest",
        "alpha-beta:eval=cell-weights",
        "alpha-beta:table=off",
        "alpha-beta:ordering=off"
      })
  void whatASearchCallsProvedIsTrue(String solver) {
    assertThat(
            Stream.of("codingame", "standard")
                .flatMap(rules -> endgames(rules).stream())
                .map(endgame -> Trials.solve(domain, endgame.instance(), solver, 60_000))
                .filter(run -> run.metrics.get("value_proven") == 1))
        .hasSizeGreaterThan(10)
        .allMatch(run -> run.score() == 1);
  }

  @Test
  void proofNumberSearchProvesEveryPuzzle() {
    assertThat(domain.read(Catalogue.file("uttt/puzzles.csv"), Options.DEFAULTS).problems())
        .allSatisfy(
            puzzle -> {
              Trials run = Trials.solve(domain, puzzle.instance(), "proof-number", 5_000_000);
              assertThat(run.score()).isEqualTo(1);
              assertThat(run.metrics.get("value"))
                  .isEqualTo(puzzle.instance().solution().orElseThrow().value());
            });
  }

  /** Plays one game under a node limit, and returns the mark of the winner. */
  private char winner(UtttPosition opening, String playerX, String playerO) {
    UtttPosition position = opening;
    while (!position.isOver()) {
      Trials run =
          Trials.solve(domain, position, position.toMove() == 'X' ? playerX : playerO, 1000);
      position = position.after(Notation.cell(run.outcome.answer().orElseThrow().substring(0, 2)));
    }
    return position.winner();
  }

  @Test
  void strongestWinsThreeGamesInFourAgainstTheLinesEvaluationAtEqualNodes() {
    int wins = 0;
    for (Problem<UtttPosition> opening :
        domain
            .read(Catalogue.file("uttt/openings.csv"), Options.DEFAULTS)
            .problems()
            .subList(0, 10)) {
      wins += winner(opening.instance(), "strongest", "alpha-beta:eval=lines") == 'X' ? 1 : 0;
      wins += winner(opening.instance(), "alpha-beta:eval=lines", "strongest") == 'O' ? 1 : 0;
    }
    assertThat(wins).isGreaterThanOrEqualTo(15);
  }
}
