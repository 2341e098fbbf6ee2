package dev.gauntlet.runner;

import static java.util.stream.Collectors.groupingBy;

import dev.gauntlet.experiment.Match;
import dev.gauntlet.results.GameRow;
import dev.gauntlet.stats.Tally;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The games of a match that its folder does not have yet. Pairings take turns, a few pairs at a
 * time, so that a match cut short is still even. Safe for several threads.
 */
final class Fixtures {
  private static final int PAIRS_A_TURN = 10;

  private final Match match;

  /** The first game of each pair that has not begun. */
  private final Deque<Umpire.Fixture> pairs = new ArrayDeque<>();

  /** The other game of each pair that has. */
  private final Deque<Umpire.Fixture> returnGames = new ArrayDeque<>();

  /**
   * For a sequential test: the first pairing's pairs by their score, and its lone games by pair.
   */
  private final long[] pairsByScore = new long[5];

  private final Map<Integer, GameRow> loneGames = new HashMap<>();
  private final int planned;

  private record Meeting(Set<String> players, int seed) {}

  /**
   * Pairings with one of the {@code unled}, bots that cannot be led through an opening, get none.
   */
  Fixtures(Match match, List<GameRow> inFolder, Set<String> unled) {
    this.match = match;
    List<GameRow> played =
        inFolder.stream().filter(game -> game.match().equals(match.name())).toList();
    played.forEach(this::finished);
    Map<Meeting, List<GameRow>> meetings =
        played.stream()
            .collect(
                groupingBy(game -> new Meeting(Set.of(game.first(), game.second()), game.seed())));
    int lastPair = inFolder.stream().mapToInt(GameRow::pair).max().orElse(0);
    for (int start = 1; start <= match.pairs(); start += PAIRS_A_TURN) {
      for (Match.Pairing pairing : match.pairings()) {
        Set<String> players = Set.of(pairing.one().label(), pairing.other().label());
        for (int seed = start; seed < start + PAIRS_A_TURN && seed <= match.pairs(); seed++) {
          List<Integer> opening =
              Collections.disjoint(players, unled)
                  ? match.openings().get((seed - 1) % match.openings().size())
                  : List.of();
          List<GameRow> done = meetings.getOrDefault(new Meeting(players, seed), List.of());
          if (done.isEmpty()) {
            lastPair++;
            pairs.add(
                new Umpire.Fixture(
                    2 * lastPair - 1, seed, opening, pairing.one(), pairing.other()));
          } else if (done.size() == 1) {
            returnGames.add(fixtureOf(done.get(0), opening, pairing).returnGame());
          }
        }
      }
    }
    planned = due();
  }

  private static Umpire.Fixture fixtureOf(
      GameRow played, List<Integer> opening, Match.Pairing pairing) {
    return played.first().equals(pairing.one().label())
        ? new Umpire.Fixture(played.game(), played.seed(), opening, pairing.one(), pairing.other())
        : new Umpire.Fixture(played.game(), played.seed(), opening, pairing.other(), pairing.one());
  }

  int planned() {
    return planned;
  }

  private int due() {
    return 2 * pairs.size() + returnGames.size();
  }

  /** Once a test is decided, only the pairs that have begun are finished. */
  synchronized Optional<Umpire.Fixture> next() {
    if (!returnGames.isEmpty()) {
      return Optional.of(returnGames.remove());
    }
    if (match.sprt().filter(test -> test.isDecided(Tally.of(pairsByScore))).isPresent()) {
      pairs.clear();
    }
    Optional<Umpire.Fixture> first = Optional.ofNullable(pairs.poll());
    first.map(Umpire.Fixture::returnGame).ifPresent(returnGames::add);
    return first;
  }

  synchronized void finished(GameRow game) {
    Match.Pairing tested = match.pairings().get(0);
    String player = tested.one().label();
    if (game.involves(player) && game.involves(tested.other().label())) {
      GameRow other = loneGames.remove(game.pair());
      if (other == null) {
        loneGames.put(game.pair(), game);
      } else {
        pairsByScore[game.halfPoints(player) + other.halfPoints(player)]++;
      }
    }
  }

  synchronized void cancel() {
    pairs.clear();
    returnGames.clear();
  }

  synchronized double progress() {
    return 1 - (double) due() / Math.max(1, planned);
  }
}
