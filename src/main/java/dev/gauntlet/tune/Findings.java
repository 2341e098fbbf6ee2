package dev.gauntlet.tune;

import dev.gauntlet.tune.search.Candidate;
import dev.gauntlet.tune.search.Dimension;
import dev.gauntlet.tune.search.Model;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;

/**
 * What a search has found.
 *
 * @param dimensions the options that varied
 * @param stageRuns the stages, as far as they were run
 * @param runsPerStep the runs or games in a step
 * @param measured the level of the ranking that decided
 * @param model the model of that level
 * @param winner the setting that the model recommends
 */
record Findings(
    List<Dimension> dimensions,
    List<StageRun> stageRuns,
    int runsPerStep,
    Measurements measured,
    Model model,
    Candidate winner) {
  /**
   * One candidate in one stage.
   *
   * @param stage the number of the stage, from 1
   * @param runs the runs of the search up to the end of that stage
   * @param isLeader whether the candidate led the search when the stage began
   * @param merit its mean merit over its steps
   */
  record Result(
      int stage, long runs, Candidate candidate, boolean isLeader, int steps, double merit) {}

  List<Result> results() {
    List<Result> results = new ArrayList<>();
    long runs = 0;
    for (int stage = 0; stage < stageRuns.size(); stage++) {
      runs += (long) stageRuns.get(stage).totalSteps() * runsPerStep;
      double[][] merits = measured.merits().get(stage);
      for (int index = 0; index < merits.length; index++) {
        if (merits[index].length > 0) {
          results.add(
              new Result(
                  stage + 1,
                  runs,
                  stageRuns.get(stage).stage().candidates().get(index),
                  index == 0,
                  merits[index].length,
                  DoubleStream.of(merits[index]).average().orElseThrow()));
        }
      }
    }
    return results;
  }

  /**
   * The model's value of the measure for each value of one option, with the others at the winner's.
   */
  Map<String, Double> slice(int axis) {
    Candidate leader = model.ranking().get(0);
    List<Result> own =
        results().stream().filter(result -> result.candidate.equals(leader)).toList();
    double merit =
        own.stream().mapToDouble(result -> result.merit * result.steps).sum()
            / own.stream().mapToInt(Result::steps).sum();
    Map<String, Double> values = model.slice(winner, axis);
    values.replaceAll((value, loss) -> measured.shown(merit, loss));
    return values;
  }

  /** How far one option moves the measure over its range, by the model. */
  double effect(int axis) {
    DoubleSummaryStatistics range =
        slice(axis).values().stream().mapToDouble(value -> value).summaryStatistics();
    return range.getCount() == 0 ? 0 : range.getMax() - range.getMin();
  }
}
