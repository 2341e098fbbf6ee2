package dev.gauntlet.report.family;

import dev.gauntlet.analysis.Section;
import dev.gauntlet.api.AlgorithmFamily;
import dev.gauntlet.api.Display;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One problem set in the comparison of the families.
 *
 * @param name the name of the set
 * @param section the trials on that set alone
 * @param results the best solver of each family that ran on it
 */
record SetColumn(String name, Section section, Map<AlgorithmFamily, FamilyResult> results) {
  /** Makes a column for each set of a section that has trials. */
  static Stream<SetColumn> of(Section section) {
    return section.setNames().stream()
        .flatMap(
            name ->
                section
                    .withTrials((solver, trial) -> trial.instance().key().set().equals(name))
                    .map(part -> new SetColumn(name, part, bestByFamily(part)))
                    .stream());
  }

  private static Map<AlgorithmFamily, FamilyResult> bestByFamily(Section section) {
    return section.solvers().stream()
        .map(solver -> FamilyResult.of(solver, section.references()))
        .collect(
            Collectors.toMap(
                FamilyResult::family,
                result -> result,
                BinaryOperator.minBy(FamilyResult.BEST_FIRST),
                LinkedHashMap::new));
  }

  Optional<FamilyResult> result(AlgorithmFamily family) {
    return Optional.ofNullable(results.get(family));
  }

  /** The domain's reason for having no solver of a family, if it gives one and none has run. */
  Optional<String> whyMissing(AlgorithmFamily family) {
    return section.displays(Display.MissingFamily.class).stream()
        .filter(missing -> missing.family().equals(family) && !results.containsKey(family))
        .map(Display.MissingFamily::reason)
        .findFirst();
  }

  /** The limit of its solvers in words. */
  String limit() {
    List<String> limits = results.values().stream().map(FamilyResult::limit).distinct().toList();
    return limits.size() == 1 ? "limit " + limits.get(0) : "unequal limits";
  }
}
