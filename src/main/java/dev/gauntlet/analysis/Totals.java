package dev.gauntlet.analysis;

import dev.gauntlet.api.Sense;
import dev.gauntlet.results.Cost;
import dev.gauntlet.results.RunRow;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;

/**
 * A solver's figures in a comparison, with no failure dropped. Each instance counts once.
 *
 * @param label the solver's label
 * @param instances the instances that it has run
 * @param solved those that it solves, as a mean over its seeds
 * @param relative its mean {@link Relative} score, in percent
 * @param par2Ms its mean time, in which a failure costs twice the limit
 * @param par2Nodes the same for nodes; NaN without a node limit
 */
public record Totals(
    String label, long instances, double solved, double relative, double par2Ms, double par2Nodes) {
  /** Those of the best of some solvers on each instance. */
  static Totals of(String label, List<SolverResults> entrants, BestSeen best) {
    double[] solved =
        bestMeans(entrants, best, Sense.MAX, trial -> trial.solved() ? 1 : 0).toArray();
    return new Totals(
        label,
        solved.length,
        DoubleStream.of(solved).sum(),
        NanStatistics.mean(bestMeans(entrants, best, Sense.MAX, best::relative)),
        NanStatistics.mean(
            bestMeans(entrants, best, Sense.MIN, par2(best, Cost::wallMs, RunRow::timeLimitMs))),
        NanStatistics.mean(
            bestMeans(entrants, best, Sense.MIN, par2(best, Cost::nodes, RunRow::nodeLimit))));
  }

  /** For each instance on which it is known, the best of the solvers' means over their seeds. */
  private static DoubleStream bestMeans(
      List<SolverResults> entrants, BestSeen best, Sense sense, ToDoubleFunction<Trial> figure) {
    return best.contents()
        .mapToDouble(
            content -> {
              double held = Double.NaN;
              for (SolverResults entrant : entrants) {
                double mean = NanStatistics.mean(entrant.on(content), figure);
                held = Double.isNaN(held) || sense.shortfall(mean, held) < 0 ? mean : held;
              }
              return held;
            })
        .filter(Double::isFinite);
  }

  private static ToDoubleFunction<Trial> par2(
      BestSeen best, ToDoubleFunction<Cost> cost, ToDoubleFunction<RunRow> limit) {
    return trial -> {
      double allowed = trial.attempts().size() * NanStatistics.mean(trial.attempts(), limit);
      return best.isSettledBy(trial) && !Double.isNaN(allowed)
          ? cost.applyAsDouble(trial.cost())
          : 2 * allowed;
    };
  }
}
