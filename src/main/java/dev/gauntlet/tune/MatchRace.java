package dev.gauntlet.tune;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.gauntlet.analysis.Analysis;
import dev.gauntlet.analysis.Tournament;
import dev.gauntlet.experiment.Experiment;
import dev.gauntlet.results.GameRow;
import dev.gauntlet.settings.Setting;
import dev.gauntlet.text.Numbers;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Races by matches against the default, on a share of the openings. The confirmation takes the
 * others, from the end of the list.
 */
final class MatchRace implements Race {
  /** What the referee and the talk with the workers add to a move. */
  private static final double MS_ROUND_A_MOVE = 1;

  private static final int MOST_CONFIRMING_PAIRS = 500;

  private final TuningRunner stage;
  private final int jobs;
  private final int training;
  private final int untouched;
  private List<GameRow> games = List.of();

  /** With a single opening, only the seeds make games differ, and there is nothing to set aside. */
  MatchRace(TuningRunner stage, List<SearchSpace.Candidate> field, double trainingShare) {
    this.stage = stage;
    Experiment experiment = plan(field, TuningRunner.RACE, 1);
    jobs = Math.min(experiment.jobs(), experiment.machine().cores());
    int openings = experiment.matches().get(0).openings().size();
    training =
        openings == 1 ? Integer.MAX_VALUE : SearchSpace.trainingPart(openings, trainingShare);
    untouched = openings == 1 ? Integer.MAX_VALUE : openings - training;
  }

  private Experiment plan(List<SearchSpace.Candidate> candidates, String part, int pairs) {
    SearchSpace.Candidate usual = stage.space().usual();
    Map<Setting, String> values =
        Map.of(Setting.AGAINST_ALL, usual.label(), Setting.GAMES, Integer.toString(2 * pairs));
    return stage
        .planner()
        .planMatch(
            stage.with(
                Stream.concat(Stream.of(usual), candidates.stream()).toList(), part, values));
  }

  @Override
  public int jobs() {
    return jobs;
  }

  @Override
  public String describe(int steps) {
    return Numbers.counted(2L * steps, "game");
  }

  @Override
  public int length() {
    return training;
  }

  @Override
  public int fitted(int steps) {
    return Math.min(steps, training);
  }

  @Override
  public List<SearchSpace.Candidate> race(List<SearchSpace.Candidate> candidates, int steps)
      throws IOException, InterruptedException {
    games = stage.run(plan(candidates, TuningRunner.RACE, steps)).tournaments().get(0).games();
    Map<SearchSpace.Candidate, Integer> points =
        candidates.stream()
            .collect(
                toMap(
                    each -> each,
                    each ->
                        played(each, steps).mapToInt(game -> game.halfPoints(each.label())).sum()));
    return candidates.stream()
        .sorted(comparingInt(each -> -requireNonNull(points.get(each))))
        .toList();
  }

  private Stream<GameRow> played(SearchSpace.Candidate candidate, int steps) {
    return games.stream().filter(game -> game.involves(candidate.label()) && game.seed() <= steps);
  }

  @Override
  public double spentMs(List<SearchSpace.Candidate> candidates, int steps) {
    return candidates.stream()
        .flatMap(each -> played(each, steps))
        .flatMap(game -> game.moveMs().stream())
        .mapToDouble(ms -> ms + MS_ROUND_A_MOVE)
        .sum();
  }

  @Override
  public Confirmation confirm(SearchSpace.Candidate winner, int steps)
      throws IOException, InterruptedException {
    Experiment experiment =
        plan(
            List.of(winner),
            TuningRunner.confirmationOf(winner),
            Math.min(steps, Math.min(untouched, MOST_CONFIRMING_PAIRS)));
    Analysis study =
        stage.run(
            experiment.withMatches(List.of(experiment.matches().get(0).withOpeningsReversed())));
    Tournament.Standing own =
        study.tournaments().get(0).standings().stream()
            .filter(each -> each.player().equals(winner.label()))
            .findFirst()
            .orElseThrow();
    return stage.confirmation(
        winner, study, Optional.empty(), own.tally().conclusion(), own.score() < 0.5);
  }
}
