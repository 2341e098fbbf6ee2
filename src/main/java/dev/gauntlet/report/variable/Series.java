package dev.gauntlet.report.variable;

import dev.gauntlet.analysis.SolverResults;
import dev.gauntlet.analysis.Trial;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/**
 * The solvers that one line, or one colour of bars, stands for. It is one solver unless an option
 * is on an axis.
 *
 * @param name its name in the legend
 * @param solvers its solvers
 */
public record Series(String name, List<SolverResults> solvers) {
  public static List<Series> perSolver(List<SolverResults> solvers) {
    return solvers.stream().map(solver -> new Series(solver.label(), List.of(solver))).toList();
  }

  public void forEachTrial(BiConsumer<SolverResults, Trial> action) {
    solvers.forEach(solver -> solver.trials().forEach(trial -> action.accept(solver, trial)));
  }

  public Stream<Trial> trials() {
    return solvers.stream().flatMap(solver -> solver.trials().stream());
  }
}
