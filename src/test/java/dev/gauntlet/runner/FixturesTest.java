package dev.gauntlet.runner;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.divisor.Plans;
import dev.gauntlet.experiment.Match;
import dev.gauntlet.results.GameRow;
import dev.gauntlet.stats.Sprt;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FixturesTest {
  private static Match match(String... flags) {
    String[] all =
        Stream.concat(Stream.of("solver a=random", "solver b=random"), Stream.of(flags))
            .toArray(String[]::new);
    return Plans.planner().planMatch(Plans.flags(all)).matches().get(0);
  }

  private static GameRow wonByA(Umpire.Fixture fixture) {
    String first = fixture.first().label();
    return new GameRow(
        "uttt",
        fixture.game(),
        fixture.seed(),
        "",
        first,
        fixture.second().label(),
        first.equals("a") ? GameRow.Winner.FIRST : GameRow.Winner.SECOND,
        GameRow.Reason.NORMAL,
        "",
        List.of(),
        "");
  }

  private static List<GameRow> play(Match match, List<GameRow> inFolder) {
    Fixtures fixtures = new Fixtures(match, inFolder, Set.of());
    List<GameRow> games = new ArrayList<>();
    for (Optional<Umpire.Fixture> next = fixtures.next();
        next.isPresent();
        next = fixtures.next()) {
      games.add(wonByA(next.get()));
      fixtures.finished(games.get(games.size() - 1));
    }
    return games;
  }

  @Test
  void aTestEndsWithTheFirstPairThatDecidesIt() {
    Match match = match("sprt 0,100");
    List<GameRow> games = play(match, List.of());
    Sprt test = match.sprt().orElseThrow();

    assertThat(test.isDecided(GameRow.tally(games, "a"))).isTrue();
    assertThat(test.isDecided(GameRow.tally(games.subList(0, games.size() - 2), "a"))).isFalse();
  }

  @Test
  void aDecidedTestStillFinishesAPairThatHasBegunAfterOneThatHasNot() {
    List<GameRow> games = play(match("games 60"), List.of());
    List<GameRow> left = new ArrayList<>(games);
    left.removeIf(game -> game.pair() == 29 || game.game() == 60);

    assertThat(play(match("sprt 0,100"), left)).containsExactly(games.get(59));
  }
}
