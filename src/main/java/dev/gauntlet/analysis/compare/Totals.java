package dev.gauntlet.analysis.compare;

import dev.gauntlet.analysis.NanStatistics;
import dev.gauntlet.analysis.References;
import dev.gauntlet.analysis.SolverResults;
import dev.gauntlet.analysis.Trial;
import dev.gauntlet.api.Sense;
import dev.gauntlet.results.Cost;
import dev.gauntlet.results.RunRow;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * A solver's totals in a comparison, with no failure left out. Each instance counts once.
 *
 * @param label the solver's label
 * @param instances the number of instances that the solver has run
 * @param solved the number of instances that the solver solves, as a mean over its seeds
 * @param relative its mean relative score, in percent
 * @param par2Ms its mean time, in which a failure costs twice the limit (PAR-2)
 * @param par2Nodes its mean nodes, in which a failure costs twice the node limit; NaN without a
 *     node limit
 */
public record Totals(
    String label, long instances, double solved, double relative, double par2Ms, double par2Nodes) {
  /**
   * The totals of one solver, or of the virtual best of several solvers, which takes the best
   * solver's result on each instance.
   */
  static Totals of(String label, List<SolverResults> solvers, References references) {
    int[] ids = solvers.stream().flatMapToInt(SolverResults::instanceIds).distinct().toArray();
    return new Totals(
        label,
        ids.length,
        bestMeans(solvers, ids, Sense.MAX, trial -> trial.isSolved() ? 1 : 0).sum(),
        NanStatistics.mean(bestMeans(solvers, ids, Sense.MAX, references::relative)),
        NanStatistics.mean(
            bestMeans(
                solvers, ids, Sense.MIN, par2(references, Cost::wallMs, RunRow::timeLimitMs))),
        NanStatistics.mean(
            bestMeans(solvers, ids, Sense.MIN, par2(references, Cost::nodes, RunRow::nodeLimit))));
  }

  /**
   * Averages a value over each solver's seeds, and returns the best of these means for each
   * instance.
   */
  private static DoubleStream bestMeans(
      List<SolverResults> solvers, int[] ids, Sense sense, ToDoubleFunction<Trial> value) {
    return IntStream.of(ids)
        .mapToDouble(
            id -> {
              double best = Double.NaN;
              for (SolverResults solver : solvers) {
                double mean = NanStatistics.mean(solver.on(id), value);
                best = Double.isNaN(best) || sense.shortfall(mean, best) < 0 ? mean : best;
              }
              return best;
            });
  }

  private static ToDoubleFunction<Trial> par2(
      References references, ToDoubleFunction<Cost> cost, ToDoubleFunction<RunRow> limit) {
    return trial -> {
      double allowed = trial.totalLimit(limit);
      return references.isFailure(trial) || Double.isNaN(allowed)
          ? 2 * allowed
          : cost.applyAsDouble(trial.cost());
    };
  }
}
