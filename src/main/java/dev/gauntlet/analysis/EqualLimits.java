package dev.gauntlet.analysis;

import dev.gauntlet.experiment.RunLimits;
import dev.gauntlet.settings.Setting;
import dev.gauntlet.text.Names;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The solvers of a section that may be ranked together: the largest group that has the same limits,
 * or the earliest of such groups. A limit that the user has swept may differ, since the labels then
 * show it.
 */
final class EqualLimits {
  private final Map<RunLimits, List<SolverResults>> groups;
  private final RunLimits shared;

  EqualLimits(List<SolverResults> solvers) {
    Set<Setting> swept =
        solvers.stream()
            .flatMap(solver -> RunLimits.sweptIn(solver.storedLabel()))
            .collect(Collectors.toSet());
    groups =
        solvers.stream()
            .collect(
                Collectors.groupingBy(
                    solver -> RunLimits.of(solver.definition()).without(swept),
                    LinkedHashMap::new,
                    Collectors.toList()));
    shared =
        Collections.max(
                groups.entrySet(), Comparator.comparingInt(group -> group.getValue().size()))
            .getKey();
  }

  List<SolverResults> solvers() {
    return groups.getOrDefault(shared, List.of());
  }

  /** A warning for each group with other limits. */
  Stream<String> warnings() {
    return groups.entrySet().stream()
        .filter(group -> !group.getKey().equals(shared))
        .map(
            group ->
                "no rank for %s, because the limits differ: %s, against %s for the ranked solvers"
                    .formatted(
                        Names.shortened(
                            group.getValue().stream()
                                .map(SolverResults::label)
                                .collect(Collectors.joining(", "))),
                        group.getKey(),
                        shared));
  }
}
