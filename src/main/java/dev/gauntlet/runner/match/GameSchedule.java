package dev.gauntlet.runner.match;

import static java.util.stream.Collectors.groupingBy;

import dev.gauntlet.experiment.Match;
import dev.gauntlet.results.GameRow;
import dev.gauntlet.runner.shard.ShardWork;
import dev.gauntlet.runner.shard.Sharding;
import dev.gauntlet.stats.Tally;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The games of a match, or of a shard of it, that are still to be played. Pairings take turns, a
 * few pairs at a time, so that a match cut short is still even. Safe for several threads.
 */
public final class GameSchedule {
  private static final int PAIRS_A_TURN = 10;

  private final Match match;
  private final BitSet pairNumbers;

  /** The first game of each pair that has not begun. */
  private final Deque<GamePlayer.Fixture> pairs = new ArrayDeque<>();

  /** The other game of each pair that has. */
  private final Deque<GamePlayer.Fixture> returnGames = new ArrayDeque<>();

  /**
   * For a sequential test: the first pairing's pairs by their score, and its lone games by pair.
   */
  private final long[] pairsByScore = new long[5];

  private final Map<Integer, GameRow> loneGames = new HashMap<>();
  private final int planned;

  /**
   * Pairings with one of the {@code unled}, bots that cannot be led through an opening, get none.
   *
   * <p>Each missing pair takes the lowest of the {@code pairNumbers} that is free, also if it is of
   * another shard. So all shards number the games as one process would.
   */
  public GameSchedule(
      Sharding.Pairs all,
      ShardWork share,
      List<GameRow> inFolder,
      Set<String> unled,
      BitSet pairNumbers) {
    this.pairNumbers = pairNumbers;
    match = all.match();
    List<GameRow> played =
        Stream.concat(share.gamesElsewhere().stream(), inFolder.stream()).toList();
    played.forEach(game -> pairNumbers.set(game.pair()));
    played.forEach(this::finished);
    Map<GameRow.Meeting, List<GameRow>> meetings =
        played.stream().collect(groupingBy(GameRow::meeting));
    int pair = 1;
    for (int start = 1; start <= match.pairs(); start += PAIRS_A_TURN) {
      for (Match.Pairing pairing : match.pairings()) {
        for (int seed = start; seed < start + PAIRS_A_TURN && seed <= match.pairs(); seed++) {
          GameRow.Meeting meeting = new GameRow.Meeting(match.name(), pairing.labels(), seed);
          List<GameRow> done = meetings.getOrDefault(meeting, List.of());
          if (done.isEmpty()) {
            pair = pairNumbers.nextClearBit(pair);
            pairNumbers.set(pair);
          }
          if (all.shardOf(meeting).orElseThrow() != share.shard()) {
            continue;
          }
          List<Integer> opening =
              Collections.disjoint(meeting.players(), unled)
                  ? match.openings().get((seed - 1) % match.openings().size())
                  : List.of();
          if (done.isEmpty()) {
            pairs.add(
                new GamePlayer.Fixture(
                    2 * pair - 1, seed, opening, pairing.one(), pairing.other()));
          } else if (done.size() == 1) {
            returnGames.add(fixtureOf(done.get(0), opening, pairing).returnGame());
          }
        }
      }
    }
    planned = due();
  }

  private static GamePlayer.Fixture fixtureOf(
      GameRow played, List<Integer> opening, Match.Pairing pairing) {
    return played.first().equals(pairing.one().label())
        ? new GamePlayer.Fixture(
            played.game(), played.seed(), opening, pairing.one(), pairing.other())
        : new GamePlayer.Fixture(
            played.game(), played.seed(), opening, pairing.other(), pairing.one());
  }

  int planned() {
    return planned;
  }

  private int due() {
    return 2 * pairs.size() + returnGames.size();
  }

  /** Once a test is decided, only the pairs that have begun are finished. */
  synchronized Optional<GamePlayer.Fixture> next() {
    if (!returnGames.isEmpty()) {
      return Optional.of(returnGames.remove());
    }
    if (match.sprt().filter(test -> test.isDecided(Tally.of(pairsByScore))).isPresent()) {
      pairs.forEach(unplayed -> pairNumbers.clear((unplayed.game() + 1) / 2));
      pairs.clear();
    }
    Optional<GamePlayer.Fixture> first = Optional.ofNullable(pairs.poll());
    first.map(GamePlayer.Fixture::returnGame).ifPresent(returnGames::add);
    return first;
  }

  synchronized void finished(GameRow game) {
    Match.Pairing tested = match.pairings().get(0);
    String player = tested.one().label();
    if (game.match().equals(match.name()) && game.meeting().players().equals(tested.labels())) {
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
