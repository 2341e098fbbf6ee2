package dev.gauntlet.runner.match;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.divisor.Plans;
import dev.gauntlet.experiment.Experiment;
import dev.gauntlet.experiment.Shard;
import dev.gauntlet.results.GameRow;
import dev.gauntlet.results.PairTally;
import dev.gauntlet.runner.shard.ShardWork;
import dev.gauntlet.stats.Sprt;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class GameScheduleTest {
  private static Experiment match(String... flags) {
    String[] all =
        Stream.concat(Stream.of("solver a=random", "solver b=random"), Stream.of(flags))
            .toArray(String[]::new);
    return Plans.planner().planMatch(Plans.flags(all));
  }

  private static GameRow wonByA(PlannedGame game) {
    String first = game.first().label();
    return new GameRow(
        "uttt",
        game.number(),
        game.seed(),
        "",
        first,
        game.second().label(),
        first.equals("a") ? GameRow.Winner.FIRST : GameRow.Winner.SECOND,
        GameRow.Reason.NORMAL,
        "moves of game " + game.number(),
        List.of(),
        "",
        "desk");
  }

  private static List<GameRow> play(Experiment match, List<GameRow> inFolder) {
    return play(ShardWork.of(match, Shard.WHOLE), inFolder);
  }

  private static List<GameRow> play(ShardWork work, List<GameRow> inFolder) {
    GameSchedule schedule =
        new GameSchedule(work.sharding().pairs().get(0), work, inFolder, new BitSet());
    List<GameRow> games = new ArrayList<>();
    for (Optional<PlannedGame> next = schedule.next(); next.isPresent(); next = schedule.next()) {
      games.add(wonByA(next.get()));
      schedule.finished(games.get(games.size() - 1));
    }
    return games;
  }

  @Test
  void aTestEndsWithTheFirstPairThatDecidesIt() {
    Experiment match = match("sprt 0,100");
    List<GameRow> games = play(match, List.of());
    Sprt test = match.matches().get(0).sprt().orElseThrow();

    assertThat(test.isDecided(PairTally.of(games, "a"))).isTrue();
    assertThat(test.isDecided(PairTally.of(games.subList(0, games.size() - 2), "a"))).isFalse();
  }

  @Test
  void aDecidedTestStillFinishesAPairThatHasBegunAfterOneThatHasNot() {
    List<GameRow> games = play(match("games 60"), List.of());
    List<GameRow> left = new ArrayList<>(games);
    left.removeIf(game -> game.pair() == 29 || game.game() == 60);

    assertThat(play(match("sprt 0,100"), left)).containsExactly(games.get(59));
  }

  @Test
  void shardsPlayTheGamesOfTheWholeUnderTheSameNumbersAlsoWhenResumed() {
    Experiment match = match("solver c=random", "games 46");
    List<GameRow> games = new ArrayList<>();
    for (int number = 1; number <= 4; number++) {
      ShardWork work = ShardWork.of(match, new Shard(number, 4));
      List<GameRow> begun = play(work, List.of()).subList(0, 3 * number);
      games.addAll(begun);
      games.addAll(play(work, begun));
    }

    assertThat(games).hasSize(138).containsExactlyInAnyOrderElementsOf(play(match, List.of()));
  }
}
