package dev.gauntlet.domain.uttt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.gauntlet.SharedData;
import dev.gauntlet.api.Evaluation;
import dev.gauntlet.api.Game;
import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Verdict;
import dev.gauntlet.api.uttt.Cell;
import dev.gauntlet.api.uttt.UtttPosition;
import dev.gauntlet.cli.Cli;
import dev.gauntlet.domain.Trials;
import dev.gauntlet.domain.uttt.bitboard.BitboardPosition;
import dev.gauntlet.domain.uttt.bitboard.CellWeightsPosition;
import dev.gauntlet.problems.GameRules;
import dev.gauntlet.search.game.Perft;
import dev.gauntlet.search.game.Playouts;
import dev.gauntlet.text.TextFile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

public class RulesTest {
  private static final GameRules<UtttPosition> RULES =
      new GameRules<>(new UtttDomain(), Options.DEFAULTS);

  /** The positions of seeded random games, the ends included. */
  public static List<UtttPosition> randomPositions(int games) {
    Random random = new Random(1);
    List<UtttPosition> positions = new ArrayList<>();
    for (int game = 0; game < games; game++) {
      UtttPosition position = UtttPosition.start(game % 2 == 0);
      for (positions.add(position); !position.isOver(); positions.add(position)) {
        List<Cell> legal = position.legalMoves();
        position = position.after(legal.get(random.nextInt(legal.size())));
      }
    }
    return positions;
  }

  @ParameterizedTest
  @CsvSource({"1,81", "2,720", "3,6336", "4,55080", "5,473256", "6,4020960"})
  void perftFromTheStartIsThePublishedCount(int depth, String count) {
    assertThat(Cli.ok("perft --depth " + depth).lines()).last().isEqualTo(count);
  }

  @Test
  void perftFromLaterPositionsIsTheKnownCount() throws IOException {
    for (Map<String, String> row : Cli.rows(SharedData.file("uttt/perft_positions.csv"))) {
      Perft perft = new Perft(RULES.fastGame(RULES.moves(row.get("moves"))));
      IntStream.rangeClosed(1, 6)
          .forEach(
              depth ->
                  assertThat(perft.count(depth))
                      .as(row.get("id"))
                      .hasToString(row.get("perft" + depth)));
    }
  }

  @Test
  void bitboardsAndEvaluationsKeptMoveByMoveAgreeWithThePlainRulesAndAFreshStart() {
    for (Evaluation<UtttPosition> evaluation : new UtttDomain().evaluations()) {
      Game kept = null;
      for (UtttPosition position : randomPositions(20)) {
        List<Cell> history = position.history().orElseThrow();
        Game fresh = evaluation.game(position, Options.DEFAULTS);
        if (history.isEmpty()) {
          kept = fresh;
        } else {
          kept.make(Notation.move(history.get(history.size() - 1)));
        }
        Game plain = new PlainGame(position);
        assertThat(GameRules.legalMoves(kept)).isEqualTo(GameRules.legalMoves(plain));
        assertThat(kept.hash()).isEqualTo(fresh.hash());
        assertThat(kept.isOver() ? kept.result() : kept.evaluate())
            .isEqualTo(plain.isOver() ? plain.result() : fresh.evaluate());
      }
    }
  }

  @Test
  void cellWeightsCountCentreCornerAndEdge() {
    UtttPosition position = RULES.position(RULES.moves("44 33 01"));

    assertThat(new CellWeightsPosition(position, Options.DEFAULTS).evaluate()).isEqualTo(3 - 4 - 2);
    assertThat(new CellWeightsPosition(position, Trials.options("centre=10")).evaluate())
        .isEqualTo(3 - 10 - 2);
  }

  @ParameterizedTest
  @CsvSource({"true, 0.4913, 0.0727", "false, 0.4113, 0.2224"})
  void playoutsEndAsPublishedRandomGamesDo(boolean countsBoards, double firstWins, double draws) {
    BitboardPosition game = new BitboardPosition(UtttPosition.start(countsBoards));
    for (Playouts playouts : List.of(game, Playouts.byMakingMoves(game))) {
      int[] endings = new SplittableRandom(1).longs(60_000).mapToInt(playouts::playOut).toArray();

      assertThat(IntStream.of(endings).map(Playouts::moves).average().orElseThrow())
          .isCloseTo(58.9, within(0.15));
      assertThat(
              IntStream.of(endings).filter(ending -> Playouts.result(ending) == 1).count()
                  / 60_000.0)
          .isCloseTo(firstWins, within(0.008));
      assertThat(
              IntStream.of(endings).filter(ending -> Playouts.result(ending) == 0).count()
                  / 60_000.0)
          .isCloseTo(draws, within(0.008));
    }
  }

  private static UtttPosition read(String text, String options) {
    return new UtttDomain()
        .read(TextFile.of("f", text.replace('/', '\n')), Trials.options(options))
        .problems()
        .get(0)
        .instance();
  }

  @Test
  void aGridIsReadInTheOrderThatTheUserNames() {
    String grid = "...X" + ".".repeat(77) + " O 0";

    assertThat(read(grid, "order=rows").mark(new Cell(0, 3))).isEqualTo('X');
    assertThat(read(grid, "order=boards").mark(new Cell(1, 0))).isEqualTo('X');
    assertThatThrownBy(() -> read(grid, ""))
        .hasMessageContaining("f:1: give the order of the cells");
    assertThatThrownBy(() -> read(grid.replace('O', 'X'), "order=rows"))
        .hasMessageContaining("f:1: X cannot be to move");
    assertThatThrownBy(() -> read(grid.substring(1), "order=rows"))
        .hasMessageContaining("f:1: a grid has 81 cells, not 80");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "moves/44 00|f:2: after 1 move, the move 00 is illegal: it must be in board 4",
        "9/4x4 o 1 e5|f:1: no format begins with '9'",
        "moves/44 49|f:2: a move is a row and a column",
        "moves,value/44,won|f:2: unknown value 'won'"
      })
  void aFaultHasItsLineAndCause(String text, String message) {
    assertThatThrownBy(() -> read(text, ""))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void theJudgeScoresMovesThatKeepTheValueAndLeavesLostPositionsOutOfTheShare() {
    UtttDomain domain = new UtttDomain();
    UtttPosition won = read("moves,value,best/44,win,33", "");

    assertThat(domain.judge(won, "33 win"))
        .isEqualTo(new Verdict.Valid(1, 0, Map.of("kept_percent", 100.0)));
    assertThat(domain.judge(won, "34"))
        .isEqualTo(new Verdict.Valid(0, 0, Map.of("kept_percent", 0.0)));
    assertThat(domain.judge(won, "33 draw")).isInstanceOf(Verdict.Invalid.class);
    assertThat(domain.judge(read("moves,value/44,loss", ""), "34")).isEqualTo(Verdict.valid(1));
    assertThat(domain.forSolver(won).solution()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "9/9/9/9/4x4/9/9/9/9 o 1 e5",
        "O;....@....;........./........./........./........./....X..../........./........./........./........."
      })
  void anotherNotationIsRefusedWithBothFormats(String text) {
    assertThatThrownBy(() -> new UtttDomain().read(TextFile.of("f", text), Options.DEFAULTS))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("f:1:", "moves: ", "cells: ");
  }

  @Test
  void aWordAfterTheForcedBoardIsNeverSkipped() {
    assertThatThrownBy(() -> read(".".repeat(81) + " X any win", "order=rows"))
        .hasMessageContainingAll("f:1:", "WIN");
  }

  @Test
  void tooManyPositionsAreRefusedBeforeAnyIsRead() {
    assertThatThrownBy(() -> read("moves/" + "99/".repeat(1_000_200), ""))
        .hasMessageContaining("at most 1000000 positions");
  }

  @Test
  void aMoveThatWasSavedAsANumberIsRead() {
    assertThat(read("moves,value,best/33,win,2.0", "").solution().orElseThrow().bestMoves())
        .containsExactly(new Cell(0, 2));
  }
}
