package dev.gauntlet.runner;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toCollection;

import dev.gauntlet.experiment.Match;
import dev.gauntlet.results.GameRow;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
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
  private final List<GameRow> played;
  private final Deque<Umpire.Fixture> due = new ArrayDeque<>();
  private final int planned;

  private record Meeting(Set<String> players, int seed) {}

  /**
   * Pairings with one of the {@code unled}, bots that cannot be led through an opening, get none.
   */
  Fixtures(Match match, List<GameRow> inFolder, Set<String> unled) {
    this.match = match;
    played =
        inFolder.stream()
            .filter(game -> game.match().equals(match.name()))
            .collect(toCollection(ArrayList::new));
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
            due.add(
                new Umpire.Fixture(
                    2 * lastPair - 1, seed, opening, pairing.one(), pairing.other()));
            due.add(
                new Umpire.Fixture(2 * lastPair, seed, opening, pairing.other(), pairing.one()));
          } else if (done.size() == 1) {
            due.add(returnGame(done.get(0), opening, pairing));
          }
        }
      }
    }
    planned = due.size();
  }

  private static Umpire.Fixture returnGame(
      GameRow played, List<Integer> opening, Match.Pairing pairing) {
    int number = played.game() % 2 == 1 ? played.game() + 1 : played.game() - 1;
    return played.first().equals(pairing.one().label())
        ? new Umpire.Fixture(number, played.seed(), opening, pairing.other(), pairing.one())
        : new Umpire.Fixture(number, played.seed(), opening, pairing.one(), pairing.other());
  }

  int planned() {
    return planned;
  }

  /** Once a test is decided, only the pairs that have begun are finished. */
  synchronized Optional<Umpire.Fixture> next() {
    boolean beginsPair =
        !due.isEmpty()
            && due.stream()
                    .limit(2)
                    .filter(fixture -> (fixture.game() + 1) / 2 == (due.element().game() + 1) / 2)
                    .count()
                == 2;
    if (beginsPair && isDecided()) {
      due.clear();
    }
    return Optional.ofNullable(due.poll());
  }

  private boolean isDecided() {
    Match.Pairing pairing = match.pairings().get(0);
    return match
        .sprt()
        .filter(
            test ->
                test.isDecided(
                    GameRow.tally(
                        played.stream()
                            .filter(game -> game.involves(pairing.other().label()))
                            .toList(),
                        pairing.one().label())))
        .isPresent();
  }

  synchronized void finished(GameRow game) {
    played.add(game);
  }

  synchronized void cancel() {
    due.clear();
  }

  synchronized double progress() {
    return 1 - (double) due.size() / Math.max(1, planned);
  }
}
