package dev.gauntlet.experiment.plan;

import static java.util.stream.Collectors.joining;

import dev.gauntlet.settings.Assignment;
import dev.gauntlet.settings.ValueSyntax;
import java.util.List;
import java.util.stream.Stream;

/**
 * One way to pick a value for each of some options. A user gives several values with bars between
 * them, as in {@code width=300|3000}, or as a range of whole numbers.
 *
 * @param values the value picked for each option
 * @param swept those of the values whose options have several
 */
record Sweep(List<Assignment> values, List<Assignment> swept) {
  /** Every way to pick the values, with the last option varying fastest. */
  static List<Sweep> of(List<Assignment> options) {
    List<List<Assignment>> combinations = List.of(List.of());
    for (Assignment option : options) {
      List<String> alternatives = ValueSyntax.swept(option);
      PlanLimits.requireSolvers((long) combinations.size() * alternatives.size());
      combinations =
          combinations.stream()
              .flatMap(
                  start ->
                      alternatives.stream()
                          .map(
                              value ->
                                  Stream.concat(
                                          start.stream(),
                                          Stream.of(new Assignment(option.key(), value)))
                                      .toList()))
              .toList();
    }
    return combinations.stream()
        .map(
            values ->
                new Sweep(
                    values, values.stream().filter(value -> !options.contains(value)).toList()))
        .toList();
  }

  /** A label with the swept values behind it, if there are any. */
  String label(String base, String separator) {
    return swept.isEmpty() ? base : base + separator + joined(swept);
  }

  static String joined(List<Assignment> values) {
    return values.stream().map(Assignment::toString).collect(joining(","));
  }
}
