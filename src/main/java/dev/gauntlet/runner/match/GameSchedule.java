package dev.gauntlet.runner.match;

import static java.util.stream.Collectors.groupingBy;

import dev.gauntlet.experiment.Match;
import dev.gauntlet.results.GameRow;
import dev.gauntlet.results.PairTally;
import dev.gauntlet.runner.shard.ShardWork;
import dev.gauntlet.runner.shard.Sharding;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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

  /** The games that are missing from pairs that have begun. */
  private final Deque<PlannedGame> returnGames = new ArrayDeque<>();

  /** The results of the first pairing, for a sequential test. */
  private final PairTally tested;

  private final int planned;
  private int unfinished;
  private int failuresOverResults;

  /**
   * Lists the games that are missing or have no result.
   *
   * <p>Each missing pair takes the lowest number that is not in {@code pairNumbers}, even if the
   * pair belongs to another shard. So all shards number the games as one process would.
   */
  public GameSchedule(
      Sharding.Pairs all, ShardWork work, List<GameRow> inFolder, BitSet pairNumbers) {

    this.pairNumbers = pairNumbers;
    match = all.match();
    tested = new PairTally(match.pairings().get(0).one().label());
    List<GameRow> played =
        Stream.concat(work.gamesElsewhere().stream(), inFolder.stream()).toList();
    played.forEach(game -> pairNumbers.set(game.pair()));
    played.stream()
        .filter(game -> game.hasResult() && game.match().equals(match.name()))
        .forEach(this::finished);
    Map<GameRow.Meeting, List<GameRow>> meetings =
        played.stream().collect(groupingBy(GameRow::meeting));
    int pair = 1;
    for (int start = 1; start <= match.pairs(); start += PAIRS_PER_TURN) {
      for (Match.Pairing pairing : match.pairings()) {
        for (int seed = start; seed < start + PAIRS_PER_TURN && seed <= match.pairs(); seed++) {
          GameRow.Meeting meeting = new GameRow.Meeting(match.name(), pairing.labels(), seed);
          if (!work.wanted().has(meeting)) {
            continue;
          }
          List<GameRow> done = meetings.getOrDefault(meeting, List.of());
          if (done.isEmpty()) {
            pair = pairNumbers.nextClearBit(pair);
            pairNumbers.set(pair);
          }
          if (all.shardOf(meeting).orElseThrow() != work.shard()) {
            continue;
          }
          if (done.isEmpty()) {
            pairs.add(new PlannedGame(2 * pair - 1, seed, pairing.one(), pairing.other()));
          } else {
            PlannedGame begun = planOf(done.get(0), pairing);
            Stream.of(begun, begun.returnGame())
                .filter(
                    game ->
                        done.stream()
                            .noneMatch(row -> row.hasResult() && row.game() == game.number()))
                .forEach(returnGames::add);
          }
        }
      }
    }
    planned = 2 * pairs.size() + returnGames.size();
    unfinished = planned;
  }

  private static PlannedGame planOf(GameRow played, Match.Pairing pairing) {
    return played.first().equals(pairing.one().label())
        ? new PlannedGame(played.game(), played.seed(), pairing.one(), pairing.other())
        : new PlannedGame(played.game(), played.seed(), pairing.other(), pairing.one());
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
    failuresOverResults += game.hasResult() ? -1 : 1;
    if (game.meeting().players().equals(match.pairings().get(0).labels())) {
      tested.add(game);
    }
  }

  /** The games that have just ended without a result, less all games of the match that have one. */
  synchronized int failuresOverResults() {
    return failuresOverResults;
  }

  synchronized void cancel() {
    pairs.clear();
    returnGames.clear();
  }

  synchronized double progress() {
    return 1 - (double) unfinished / Math.max(1, planned);
  }
}
