package dev.gauntlet.report.gallery;

import dev.gauntlet.analysis.Section;
import dev.gauntlet.analysis.SolverResults;
import dev.gauntlet.analysis.Trial;
import dev.gauntlet.api.Run;
import dev.gauntlet.report.chart.Axis;
import dev.gauntlet.report.chart.Chart;
import dev.gauntlet.report.chart.Series;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Numbers;
import java.util.List;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** How many instances each solver solves within a given time, nodes or memory. */
public final class EffortCharts {
  private EffortCharts() {}

  /** What a solved trial took, in words and as a number. */
  private record Effort(
      String name, String axis, ToDoubleBiFunction<SolverResults, Trial> amount) {}

  public static Stream<Chart> of(Section section) {
    if (section.isAnytime()) {
      return Stream.empty();
    }
    boolean isSingle =
        section.instances().size() == 1
            && section.solvers().stream().allMatch(each -> each.seeds() == 1);
    return Stream.of(
            new Effort(
                "time",
                "wall time (ms)",
                (entrant, trial) -> Math.max(Axis.SHORTEST_MS, trial.costUntilAnswer().wallMs())),
            new Effort(
                "nodes", "nodes", (entrant, trial) -> Math.max(1, trial.costUntilAnswer().nodes())),
            new Effort(
                "stored states",
                "stored states",
                (entrant, trial) -> Math.max(1, trial.value(Run.STORED_STATES))))
        .map(effort -> isSingle ? bars(section, effort) : curves(section, effort));
  }

  private static Chart curves(Section section, Effort effort) {
    return new Chart(
        fileName(effort),
        "Instances solved against " + effort.name,
        "The instances that a solver solves within the %s on the axis, as a mean over its seeds. Higher and further left is better."
            .formatted(effort.name),
        Axis.log(effort.axis + " for one instance"),
        Axis.linear("instances solved, of " + Numbers.readable(section.instances().size())),
        Series.levelled(
            section.solvers().stream()
                .map(
                    entrant ->
                        Series.cumulative(
                            entrant.label(), amounts(entrant, effort), 1.0 / entrant.seeds()))
                .toList(),
            0));
  }

  /** A curve of one trial would be a lone step. */
  private static Chart bars(Section section, Effort effort) {
    return new Chart(
        fileName(effort),
        StringUtils.capitalize(effort.name) + " to solve the instance",
        "Lower is better. A solver that does not solve it has no bar.",
        Axis.categories("instance", List.of(Names.shortened(section.instances().get(0).name()))),
        Axis.linear(effort.axis),
        section.solvers().stream()
            .map(
                entrant ->
                    Series.of(
                        entrant.label(),
                        Series.Mark.BARS,
                        amounts(entrant, effort).mapToObj(amount -> new Series.Point(0, amount))))
            .toList());
  }

  private static String fileName(Effort effort) {
    return "solved-by-" + effort.name.replace(' ', '-');
  }

  private static DoubleStream amounts(SolverResults entrant, Effort effort) {
    return entrant.trials().stream()
        .filter(Trial::isSolved)
        .mapToDouble(trial -> effort.amount.applyAsDouble(entrant, trial));
  }
}
