package dev.gauntlet.report.plot;

import dev.gauntlet.analysis.Section;
import dev.gauntlet.analysis.SolverResults;
import dev.gauntlet.analysis.Trial;
import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Sense;
import dev.gauntlet.report.chart.Axis;
import dev.gauntlet.report.chart.Panel;
import dev.gauntlet.report.chart.mark.Mark;
import dev.gauntlet.report.variable.Series;
import dev.gauntlet.report.variable.Variable;
import dev.gauntlet.report.variable.Variables;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/**
 * The performance profile of Dolan and Moré: the share of instances that each solver solves within
 * a factor of the best solver. Solvers are compared seed by seed.
 *
 * @param effort the name of what is compared, such as time or nodes
 */
public record ProfilePlot(String effort) implements Plot {
  @Override
  public PlotResult on(Section section) {
    Variable variable = new Variables(section).findEffort(effort).requireNumbers();
    IdentityHashMap<Trial, Double> values = new IdentityHashMap<>();
    for (SolverResults solver : section.solvers()) {
      solver
          .trials()
          .forEach(
              trial ->
                  values.put(
                      trial, trial.isSolved() ? variable.value(solver, trial) : variable.worst()));
    }
    if (values.values().stream().anyMatch(value -> value < 0 && Double.isFinite(value))) {
      throw new InputException(
          "'%s' has negative values, so it has no ratios; use 'relative'"
              .formatted(variable.name()));
    }
    // A ratio needs positive numbers, so 0 counts as half of the smallest other value.
    double least =
        values.values().stream()
                .filter(value -> value > 0 && Double.isFinite(value))
                .min(Double::compare)
                .orElse(2.0)
            / 2;
    values.replaceAll(
        (trial, value) -> {
          double positive =
              Double.isInfinite(value) ? Double.POSITIVE_INFINITY : Math.max(least, value);
          return variable.sense() == Sense.MIN || Double.isInfinite(value)
              ? positive
              : 1 / positive;
        });
    Map<Long, Double> bestByKey = new HashMap<>();
    List<Mark> marks =
        CumulativeCurves.of(
            section.solvers(),
            CumulativeCurves.ofTrials(
                (solver, trial) -> {
                  double cost = values.getOrDefault(trial, Double.NaN);
                  long key = (long) trial.instanceId() << Integer.SIZE | trial.seed();
                  return Double.isFinite(cost)
                      ? cost / bestByKey.computeIfAbsent(key, any -> best(section, trial, values))
                      : cost;
                }),
            solver -> 100.0 / solver.instanceCount(),
            1);
    return new PlotResult(
            "Performance profile of " + variable.words(),
            "The share of instances that a solver solves within a factor of the best solver's %s. At 1 it is the share on which it is the best. A profile ranks only the best solver reliably."
                    .formatted(variable.words())
                + CumulativeCurves.explainBand(section),
            new Panel(
                Axis.of("factor of the best solver's " + variable.words(), Axis.Spacing.LOG)
                    .including(1.0),
                Axis.of("instances (%)", Axis.Spacing.LINEAR).including(0.0, 100.0),
                marks),
            Series.perSolver(section.solvers()),
            variable)
        .counting("unsolved", (solver, trial) -> !trial.isSolved());
  }

  /** The least cost on the instance and seed of a trial. A solver with fewer seeds repeats them. */
  private static double best(Section section, Trial trial, IdentityHashMap<Trial, Double> costs) {
    double best = Double.POSITIVE_INFINITY;
    for (SolverResults rival : section.solvers()) {
      List<Trial> seeds = rival.on(trial.instanceId());
      if (!seeds.isEmpty()) {
        double cost = costs.getOrDefault(seeds.get((trial.seed() - 1) % seeds.size()), Double.NaN);
        best = cost < best ? cost : best;
      }
    }
    double own = costs.getOrDefault(trial, best);
    return Math.min(own, best);
  }
}
