package dev.gauntlet.tune;

import dev.gauntlet.analysis.Analysis;
import dev.gauntlet.experiment.Contender;
import dev.gauntlet.experiment.Match;
import dev.gauntlet.experiment.MatchRules;
import dev.gauntlet.report.Report;
import dev.gauntlet.results.GameRow;
import dev.gauntlet.runner.shard.WantedRuns;
import dev.gauntlet.tune.search.Candidate;
import java.io.IOException;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A race in which each candidate plays the baseline, on the training openings or seeds. */
final class MatchRace implements Race {
  /** The confirmation plays at least this many pairs of games, if the budget allows. */
  private static final int MIN_CONFIRMING_PAIRS = 20;

  private final TuningRunner runner;
  private final Match match;
  private final Split<List<Integer>> split;

  /** The games that have a result. */
  private final Map<GameRow.Meeting, List<GameRow>> games = new HashMap<>();

  MatchRace(TuningRunner runner, double trainingShare) {
    this.runner = runner;
    match = runner.plan().matches().get(0);
    split =
        Race.split(
            match.rules() instanceof MatchRules.OfDomain rules
                ? rules.openings()
                : List.of(List.of()),
            trainingShare);
  }

  private Match againstBaseline(
      Collection<Contender> candidates, List<List<Integer>> openings, int pairs) {
    return match
        .firstAgainstAll(
            Stream.concat(Stream.of(runner.baseline()), candidates.stream()).toList(), pairs)
        .withRules(
            match.rules() instanceof MatchRules.OfDomain rules
                ? rules.withOpenings(openings)
                : match.rules());
  }

  @Override
  public int trainingSteps() {
    return split.training().size();
  }

  @Override
  public int runsPerStep() {
    return 2;
  }

  private GameRow.Meeting meetingOf(Candidate candidate, int step) {
    return new GameRow.Meeting(
        match.name(),
        Set.of(TunedSolver.BASELINE, runner.labelOf(candidate)),
        split.firstTrainingSeed() + step);
  }

  @Override
  public void open() throws IOException, InterruptedException {
    search(match.players().subList(1, 2), Set.of(), 0);
  }

  @Override
  public boolean hasTaken(Candidate candidate, int step) {
    return games.getOrDefault(meetingOf(candidate, step), List.of()).size() == 2;
  }

  @Override
  public void run(Map<Candidate, Integer> steps, int firstStep, long nanos)
      throws IOException, InterruptedException {
    Set<GameRow.Meeting> wanted = new HashSet<>();
    steps.forEach(
        (candidate, count) ->
            IntStream.range(firstStep, firstStep + count)
                .forEach(step -> wanted.add(meetingOf(candidate, step))));
    search(runner.contenders(steps.keySet()), wanted, nanos);
  }

  private void search(List<Contender> candidates, Set<GameRow.Meeting> wanted, long nanos)
      throws IOException, InterruptedException {
    Match stage =
        againstBaseline(
            candidates,
            split.training(),
            wanted.stream().mapToInt(GameRow.Meeting::seed).max().orElse(1));
    WantedRuns only =
        new WantedRuns() {
          @Override
          public boolean has(GameRow.Meeting pairOfGames) {
            return wanted.contains(pairOfGames);
          }
        };
    Analysis analysis = runner.search(List.of(), List.of(stage), only, nanos);
    games.clear();
    games.putAll(
        analysis.folders().get(0).folder().games().stream()
            .filter(GameRow::hasResult)
            .collect(Collectors.groupingBy(GameRow::meeting)));
  }

  @Override
  public List<Measurements> measure(List<StageRun> stageRuns) {
    ToDoubleBiFunction<Candidate, Integer> percent =
        (candidate, step) ->
            25.0
                * games.getOrDefault(meetingOf(candidate, step), List.of()).stream()
                    .mapToInt(game -> game.halfPoints(runner.labelOf(candidate)))
                    .sum();
    return List.of(
        new Measurements(
            "score against the baseline",
            Measurements.Unit.SHARE,
            stageRuns.stream().map(stageRun -> stageRun.map(percent)).toList()));
  }

  @Override
  public Optional<Confirmation> confirm(Candidate winner, int usualSteps, int maxSteps, long nanos)
      throws IOException, InterruptedException {
    boolean isBySeeds = split.firstTrainingSeed() > 1;
    // Both sides of a pair of games are one step here, where two solvers' runs are two in a batch.
    int pairs =
        Math.min(
            Math.min(maxSteps, Math.max(MIN_CONFIRMING_PAIRS, 2 * usualSteps)),
            isBySeeds ? Split.MAX_CONFIRMING_SEEDS : split.confirming().size());
    if (pairs == 0) {
      return Optional.empty();
    }
    Match confirming =
        againstBaseline(runner.contenders(List.of(winner)), split.confirming(), pairs);
    Analysis analysis =
        runner.confirm(winner, List.of(), List.of(confirming), WantedRuns.ALL, nanos);
    return analysis.tournaments().stream()
        .flatMap(tournament -> tournament.standings().stream())
        .filter(own -> own.player().equals(runner.labelOf(winner)) && !own.games().isEmpty())
        .findFirst()
        .map(
            own ->
                new Confirmation(
                    isBySeeds ? "seeds" : "openings",
                    new Report(analysis).text().stripLeading(),
                    own.tally().conclusion(),
                    own.score() < 0.5));
  }
}
