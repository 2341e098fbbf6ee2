package dev.gauntlet.report.family;

import dev.gauntlet.analysis.NanStatistics;
import dev.gauntlet.analysis.References;
import dev.gauntlet.analysis.SolverResults;
import dev.gauntlet.analysis.Trial;
import dev.gauntlet.api.AlgorithmFamily;
import dev.gauntlet.api.Contest;
import dev.gauntlet.experiment.SolverDefinition;
import dev.gauntlet.report.display.DisplayTable;
import dev.gauntlet.results.folder.Manifest;
import dev.gauntlet.settings.Setting;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;

/**
 * How one solver did on one problem set, in the terms that every domain shares.
 *
 * @param family the solver's family
 * @param solver its trials on that set alone
 * @param solvedPercent the share of the trials that are solved
 * @param provenPercent the share of the trials whose answer it claims to be the best
 * @param qualityPercent the mean relative score of the solved trials, or NaN if there are none
 * @param relativePercent the mean relative score of all trials, in which a failure counts 0
 * @param medianNodes the median of the nodes that the trials used, solved or not
 */
record FamilyResult(
    AlgorithmFamily family,
    SolverResults solver,
    double solvedPercent,
    double provenPercent,
    double qualityPercent,
    double relativePercent,
    double medianNodes) {
  /** Orders results by relative score, and equal ones by their nodes. */
  static final Comparator<FamilyResult> BEST_FIRST =
      Comparator.comparingDouble(FamilyResult::relativePercent)
          .reversed()
          .thenComparingDouble(FamilyResult::medianNodes);

  static FamilyResult of(SolverResults solver, References references) {
    List<Trial> trials = solver.trials();
    return new FamilyResult(
        solver.family(),
        solver,
        percent(trials, Trial::isSolved),
        percent(trials, Trial::isProven),
        NanStatistics.mean(
            trials.stream().filter(Trial::isSolved).mapToDouble(references::relative).sorted()),
        NanStatistics.mean(trials.stream().mapToDouble(references::relative).sorted()),
        median(trials.stream().mapToDouble(trial -> trial.cost().nodes())));
  }

  static double percent(List<Trial> trials, Predicate<Trial> counts) {
    return 100.0 * (double) trials.stream().filter(counts).count() / trials.size();
  }

  /** The lower median of the known values, which may be infinite; NaN if none is known. */
  static double median(DoubleStream values) {
    double[] sorted = values.filter(value -> !Double.isNaN(value)).sorted().toArray();
    return sorted.length == 0 ? Double.NaN : sorted[(sorted.length - 1) / 2];
  }

  /** What its answers earn within the set's budgets, or NaN if the set is no contest. */
  double contestPoints() {
    int index =
        solver.sets().stream()
            .filter(Manifest.SetEntry::contest)
            .toList()
            .indexOf(solver.setOf(solver.trials().get(0)));
    List<Contest.Standing> standings = solver.contestStandings();
    return index < 0 || standings.isEmpty() ? Double.NaN : standings.get(index).points();
  }

  /** The limit of each of its runs in words, such as {@code 1M nodes} or {@code 10s}. */
  String limit() {
    Trial trial = solver.trials().get(0);
    SolverDefinition definition =
        new SolverDefinition(
            solver.setOf(trial).solvers().getOrDefault(solver.storedLabel(), Map.of()));
    return definition
        .setting(Setting.TOTAL_TIME)
        .map(time -> time + " in all")
        .or(
            () ->
                definition
                    .setting(Setting.NODE_LIMIT)
                    .map(any -> DisplayTable.count(trial.best().nodeLimit()) + " nodes"))
        .orElseGet(() -> DisplayTable.time(trial.best().timeLimitMs()));
  }
}
