package dev.gauntlet.domain.qubo;

import static java.util.stream.Collectors.joining;

import dev.gauntlet.api.Sense;
import dev.gauntlet.api.qubo.Qubo;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Numbers;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** Describes instances and answers as text, for {@code show}. */
final class QuboPicture {
  private static final int BITS_PER_LINE = 80;

  private QuboPicture() {}

  static String draw(Qubo qubo) {
    return "%s over %s and %s\n%s"
        .formatted(
            qubo.sense() == Sense.MIN ? "Minimise" : "Maximise",
            Numbers.counted(qubo.size(), Names.typed(qubo.vartype()) + " variable"),
            Numbers.counted(qubo.couplers(), "coupler"),
            qubo.description());
  }

  /**
   * Lists the variables that are 1 by name, or all bits if they have no names. Then lists the
   * broken constraints.
   */
  static String decode(Qubo qubo, boolean[] assignment) {
    StringBuilder text =
        new StringBuilder(
            qubo.names().isEmpty() ? bits(assignment) : groups(qubo.names(), assignment));
    QuboJudge.brokenConstraints(qubo, assignment)
        .forEach(constraint -> text.append("BROKEN: ").append(constraint.name()).append('\n'));
    return text.toString();
  }

  private static String bits(boolean[] assignment) {
    StringBuilder text = new StringBuilder();
    for (int variable = 0; variable < assignment.length; variable++) {
      boolean endsLine = (variable + 1) % BITS_PER_LINE == 0 || variable + 1 == assignment.length;
      text.append(assignment[variable] ? '1' : '0').append(endsLine ? "\n" : "");
    }
    return text.toString();
  }

  private static String groups(List<String> names, boolean[] assignment) {
    Map<String, StringJoiner> groups = new LinkedHashMap<>();
    for (int variable = 0; variable < assignment.length; variable++) {
      String name = names.get(variable);
      int equals = name.indexOf('=');
      StringJoiner group =
          groups.computeIfAbsent(
              equals < 0 ? "set to 1" : name.substring(0, equals),
              key -> new StringJoiner(" ").setEmptyValue("none"));
      if (assignment[variable]) {
        group.add(name.substring(equals + 1));
      }
    }
    return groups.entrySet().stream()
        .map(group -> group.getKey() + ": " + group.getValue() + "\n")
        .collect(joining());
  }
}
