package dev.gauntlet.analysis.select;

import dev.gauntlet.analysis.Analysis;
import dev.gauntlet.analysis.References;
import dev.gauntlet.analysis.SolverResults;
import dev.gauntlet.analysis.Trial;
import java.util.Comparator;
import java.util.List;

/** One row of a listing: a trial, and the solver whose trial it is. */
public record Case(SolverResults solver, Trial trial) {
  /** Orders cases by their wall time, the longest first. A case with no time comes last. */
  public static final Comparator<Case> SLOWEST_FIRST =
      Comparator.comparingDouble(each -> -each.trial.cost().wallMs());

  /** The cases of an analysis, by set, instance number and seed. */
  public static List<Case> allOf(Analysis analysis) {
    return analysis.rankings().stream()
        .flatMap(
            ranking ->
                ranking.section().solvers().stream()
                    .flatMap(
                        solver -> solver.trials().stream().map(trial -> new Case(solver, trial)))
                    .sorted(
                        Comparator.comparing((Case each) -> each.trial.instance().key().set())
                            .thenComparingInt(each -> each.trial.instance().key().number())
                            .thenComparingInt(each -> each.trial.seed())))
        .toList();
  }

  /** Orders cases with the failures first, then by relative score, and then by the score itself. */
  public static Comparator<Case> worstFirst(References references) {
    return Comparator.comparing((Case each) -> !references.isFailure(each.trial))
        .thenComparingDouble(each -> references.relative(each.trial))
        .thenComparingDouble(
            each -> each.trial.instance().sense().shortfall(0, each.trial.result().score()));
  }
}
