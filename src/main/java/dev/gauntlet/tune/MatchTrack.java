package dev.gauntlet.tune;

import static java.util.Comparator.comparingInt;

import dev.gauntlet.experiment.Experiment;
import dev.gauntlet.experiment.Key;
import dev.gauntlet.results.GameRow;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Races by matches against the default. The confirmation takes its openings from the other end of
 * the list.
 */
final class MatchTrack implements Track {
  /** What the referee and the talk with the workers add to a move. */
  private static final double MS_ROUND_A_MOVE = 1;

  private static final int MOST_CONFIRMING_PAIRS = 500;

  private final Stage stage;

  private List<GameRow> games = List.of();

  MatchTrack(Stage stage) {
    this.stage = stage;
  }

  private Experiment plan(List<Space.Candidate> candidates, String part, int pairs) {
    Space.Candidate usual = stage.space().usual();
    return stage
        .planner()
        .planMatch(
            stage.with(
                Stream.concat(Stream.of(usual), candidates.stream()).toList(),
                part,
                Map.of(Key.AGAINST_ALL, usual.label(), Key.GAMES, Integer.toString(2 * pairs))));
  }

  @Override
  public List<Space.Candidate> race(List<Space.Candidate> candidates, int steps)
      throws IOException, InterruptedException {
    games = stage.run(plan(candidates, Stage.RACE, steps)).tournaments().get(0).games();
    return candidates.stream()
        .sorted(
            comparingInt(
                each -> -played(each, steps).mapToInt(game -> game.halfPoints(each.label())).sum()))
        .toList();
  }

  private Stream<GameRow> played(Space.Candidate candidate, int steps) {
    return games.stream().filter(game -> game.involves(candidate.label()) && game.seed() <= steps);
  }

  @Override
  public double spentMs(List<Space.Candidate> candidates, int steps) {
    return candidates.stream()
        .flatMap(each -> played(each, steps))
        .flatMap(game -> game.moveMs().stream())
        .mapToDouble(ms -> ms + MS_ROUND_A_MOVE)
        .sum();
  }

  @Override
  public void confirm(Space.Candidate winner, int steps) throws IOException, InterruptedException {
    Experiment experiment =
        plan(List.of(winner), Stage.CONFIRMATION, Math.min(steps, MOST_CONFIRMING_PAIRS));
    stage.run(experiment.withMatches(List.of(experiment.matches().get(0).withOpeningsReversed())));
  }
}
