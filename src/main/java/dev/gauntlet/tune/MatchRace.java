package dev.gauntlet.tune;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.gauntlet.analysis.Analysis;
import dev.gauntlet.analysis.Tournament;
import dev.gauntlet.experiment.Match;
import dev.gauntlet.experiment.MatchRules;
import dev.gauntlet.results.GameRow;
import dev.gauntlet.text.Numbers;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A race in which each candidate plays the default, on the training openings. The confirmation uses
 * the other openings, which it takes from the end of the list.
 */
final class MatchRace implements Race {
  /** The time that refereeing and talking to the workers add to each move. */
  private static final double OVERHEAD_MS_PER_MOVE = 1;

  private static final int MAX_CONFIRMING_PAIRS = 500;

  private final TuningRunner runner;
  private final Match match;
  private final MatchRules.OfDomain rules;
  private final int trainingPairs;
  private final int confirmingPairs;
  private List<GameRow> games = List.of();

  MatchRace(TuningRunner runner, double trainingShare) {
    this.runner = runner;
    match = runner.plan().matches().get(0);
    rules = (MatchRules.OfDomain) match.rules();
    int openings = rules.openings().size();
    // With one opening, only the seeds make games differ, so any number of pairs can be played.
    trainingPairs =
        openings == 1 ? Integer.MAX_VALUE : SearchSpace.trainingCount(openings, trainingShare);
    confirmingPairs =
        openings == 1
            ? MAX_CONFIRMING_PAIRS
            : Math.min(MAX_CONFIRMING_PAIRS, openings - trainingPairs);
  }

  private Match againstDefault(List<SearchSpace.Candidate> candidates, int pairs) {
    return match.firstAgainstAll(
        runner.contenders(
            Stream.concat(Stream.of(runner.defaults()), candidates.stream()).toList()),
        pairs);
  }

  @Override
  public int jobs() {
    return Math.min(runner.plan().jobs(), runner.plan().machine().cores());
  }

  @Override
  public String describe(int steps) {
    return Numbers.counted(2L * steps, "game");
  }

  @Override
  public int trainingSteps() {
    return trainingPairs;
  }

  @Override
  public int roundDown(int steps) {
    return Math.min(steps, trainingPairs);
  }

  @Override
  public List<SearchSpace.Candidate> race(List<SearchSpace.Candidate> candidates, int steps)
      throws IOException, InterruptedException {
    games =
        runner
            .run(
                List.of(),
                List.of(againstDefault(candidates, steps)),
                runner.raceFolder(),
                Optional.empty())
            .tournaments()
            .get(0)
            .games();
    Map<SearchSpace.Candidate, Integer> halfPoints =
        candidates.stream()
            .collect(
                toMap(
                    each -> each,
                    each ->
                        gamesOf(each, steps)
                            .mapToInt(game -> game.halfPoints(each.label()))
                            .sum()));
    return candidates.stream()
        .sorted(Comparator.comparingInt(each -> -requireNonNull(halfPoints.get(each))))
        .toList();
  }

  private Stream<GameRow> gamesOf(SearchSpace.Candidate candidate, int steps) {
    return games.stream().filter(game -> game.involves(candidate.label()) && game.seed() <= steps);
  }

  @Override
  public double spentMs(List<SearchSpace.Candidate> candidates, int steps) {
    return candidates.stream()
        .flatMap(each -> gamesOf(each, steps))
        .flatMap(game -> game.moveMs().stream())
        .mapToDouble(ms -> ms + OVERHEAD_MS_PER_MOVE)
        .sum();
  }

  @Override
  public Confirmation confirm(SearchSpace.Candidate winner, int steps)
      throws IOException, InterruptedException {
    Match confirming =
        againstDefault(List.of(winner), Math.min(steps, confirmingPairs))
            .withRules(rules.withOpeningsReversed());
    Analysis analysis =
        runner.run(
            List.of(), List.of(confirming), runner.confirmationFolder(winner), Optional.empty());
    Tournament.Standing own =
        analysis.tournaments().get(0).standings().stream()
            .filter(each -> each.player().equals(winner.label()))
            .findFirst()
            .orElseThrow();
    return runner.confirmation(
        winner, analysis, Optional.empty(), own.tally().conclusion(), own.score() < 0.5);
  }
}
