package dev.gauntlet.runner.match;

import static java.util.stream.Collectors.groupingBy;

import dev.gauntlet.experiment.Match;
import dev.gauntlet.results.GameRow;
import dev.gauntlet.results.PairTally;
import dev.gauntlet.runner.shard.ShardWork;
import dev.gauntlet.runner.shard.Sharding;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The games of a match, or of a shard of it, that are still to be played. Pairings take turns, a
 * few pairs at a time, so that all pairings have played about equally often if the match is
 * interrupted. Safe for several threads.
 */
public final class GameSchedule {
  private static final int PAIRS_PER_TURN = 10;

  private final Match match;
  private final BitSet pairNumbers;

  /** The first game of each pair that has not begun. */
  private final Deque<PlannedGame> pairs = new ArrayDeque<>();

  /** The second game of each pair that has begun. */
  private final Deque<PlannedGame> returnGames = new ArrayDeque<>();

  /** The results of the first pairing, for a sequential test. */
  private final PairTally tested;

  private final int planned;
  private int unfinished;

  /**
   * Lists the missing games. A game has no opening if one of its players is in {@code
   * withoutOpenings}.
   *
   * <p>Each missing pair takes the lowest number that is not in {@code pairNumbers}, even if the
   * pair belongs to another shard. So all shards number the games as one process would.
   */
  public GameSchedule(
      Sharding.Pairs all,
      ShardWork work,
      List<GameRow> inFolder,
      Set<String> withoutOpenings,
      BitSet pairNumbers) {
    this.pairNumbers = pairNumbers;
    match = all.match();
    tested = new PairTally(match.pairings().get(0).one().label());
    List<GameRow> played =
        Stream.concat(work.gamesElsewhere().stream(), inFolder.stream()).toList();
    played.forEach(game -> pairNumbers.set(game.pair()));
    played.forEach(this::finished);
    Map<GameRow.Meeting, List<GameRow>> meetings =
        played.stream().collect(groupingBy(GameRow::meeting));
    int pair = 1;
    for (int start = 1; start <= match.pairs(); start += PAIRS_PER_TURN) {
      for (Match.Pairing pairing : match.pairings()) {
        for (int seed = start; seed < start + PAIRS_PER_TURN && seed <= match.pairs(); seed++) {
          GameRow.Meeting meeting = new GameRow.Meeting(match.name(), pairing.labels(), seed);
          List<GameRow> done = meetings.getOrDefault(meeting, List.of());
          if (done.isEmpty()) {
            pair = pairNumbers.nextClearBit(pair);
            pairNumbers.set(pair);
          }
          if (all.shardOf(meeting).orElseThrow() != work.shard()) {
            continue;
          }
          List<Integer> opening =
              Collections.disjoint(meeting.players(), withoutOpenings)
                  ? match.openings().get((seed - 1) % match.openings().size())
                  : List.of();
          if (done.isEmpty()) {
            pairs.add(new PlannedGame(2 * pair - 1, seed, opening, pairing.one(), pairing.other()));
          } else if (done.size() == 1) {
            returnGames.add(planOf(done.get(0), opening, pairing).returnGame());
          }
        }
      }
    }
    planned = 2 * pairs.size() + returnGames.size();
    unfinished = planned;
  }

  private static PlannedGame planOf(GameRow played, List<Integer> opening, Match.Pairing pairing) {
    return played.first().equals(pairing.one().label())
        ? new PlannedGame(played.game(), played.seed(), opening, pairing.one(), pairing.other())
        : new PlannedGame(played.game(), played.seed(), opening, pairing.other(), pairing.one());
  }

  int planned() {
    return planned;
  }

  /**
   * The next game. Once a sequential test is decided, only the pairs that have begun are finished.
   */
  synchronized Optional<PlannedGame> next() {
    if (!returnGames.isEmpty()) {
      return Optional.of(returnGames.remove());
    }
    if (match.sprt().filter(test -> test.isDecided(tested.tally())).isPresent()) {
      pairs.forEach(unplayed -> pairNumbers.clear((unplayed.number() + 1) / 2));
      pairs.clear();
    }
    Optional<PlannedGame> first = Optional.ofNullable(pairs.poll());
    first.map(PlannedGame::returnGame).ifPresent(returnGames::add);
    return first;
  }

  synchronized void finished(GameRow game) {
    unfinished--;
    if (game.match().equals(match.name())
        && game.meeting().players().equals(match.pairings().get(0).labels())) {
      tested.add(game);
    }
  }

  synchronized void cancel() {
    pairs.clear();
    returnGames.clear();
  }

  synchronized double progress() {
    return 1 - (double) unfinished / Math.max(1, planned);
  }
}
