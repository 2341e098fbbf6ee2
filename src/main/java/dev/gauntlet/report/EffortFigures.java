package dev.gauntlet.report;

import dev.gauntlet.analysis.Entrant;
import dev.gauntlet.analysis.Section;
import dev.gauntlet.analysis.Trial;
import dev.gauntlet.api.Run;
import dev.gauntlet.results.Cost;
import java.util.function.BiFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** How many instances each solver solves within a given time, nodes or memory. */
final class EffortFigures {
  private EffortFigures() {}

  static Stream<Figure> of(Section section) {
    if (section.isAllSolved() && section.isMostlyCutOff()) {
      return Stream.empty(); // The curves would show only the limit.
    }
    return Stream.of(
        figure(
            section,
            "time",
            "wall time (ms)",
            (entrant, trial) -> Math.max(0.001, trial.untilSolved(Cost::wallMs))),
        figure(
            section,
            "nodes",
            "nodes",
            (entrant, trial) -> Math.max(1, trial.untilSolved(Cost::nodes))),
        figure(
            section,
            "stored states",
            "stored states",
            (entrant, trial) ->
                Math.max(1, entrant.archive().metric(Run.STORED_STATES, trial.best()))));
  }

  private static Figure figure(
      Section section, String effort, String axis, BiFunction<Entrant, Trial, Double> effortOf) {
    return new Figure(
        "solved-by-" + effort.replace(' ', '-'),
        "Instances solved against " + effort,
        "A curve gives the instances, of %d, that a solver solves within the %s on the axis, as a mean over its seeds. Higher and further left is better; failures keep a curve below the top."
            .formatted(section.instances().size(), effort),
        Axis.log(axis + " for one instance"),
        Axis.linear("instances solved, of " + section.instances().size()),
        section.entrants().stream()
            .map(entrant -> curve(entrant, trial -> effortOf.apply(entrant, trial)))
            .toList());
  }

  private static Series curve(Entrant entrant, ToDoubleFunction<Trial> effortOf) {
    return Series.cumulative(
        entrant.label(),
        entrant.trials().stream().filter(Trial::solved).mapToDouble(effortOf),
        1.0 / entrant.seeds(),
        0);
  }
}
