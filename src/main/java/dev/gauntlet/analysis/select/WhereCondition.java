package dev.gauntlet.analysis.select;

import dev.gauntlet.analysis.SolverResults;
import dev.gauntlet.analysis.Trial;
import dev.gauntlet.settings.Assignment;
import dev.gauntlet.settings.NumberRange;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Numbers;
import java.util.List;
import java.util.Locale;
import java.util.function.BiPredicate;
import java.util.function.Predicate;

/** One {@code --where} condition: {@code size=3x3|4x4}, {@code n=50..100} or {@code name=G1*}. */
final class WhereCondition {

  private final TrialField field;
  private final List<BiPredicate<SolverResults, Trial>> alternatives;

  WhereCondition(String text, TrialFields fields) {
    Assignment assignment = Assignment.parse(text);
    field = fields.find(assignment.key());
    alternatives =
        Assignment.alternatives(assignment.value()).stream().map(this::alternative).toList();
  }

  private BiPredicate<SolverResults, Trial> alternative(String value) {
    if (!field.isNumeric() || (value.contains("*") && !value.contains(".."))) {
      Predicate<String> matches = Wildcards.matcher(value);
      return (solver, trial) -> matches.test(field.text(solver, trial));
    }
    NumberRange range =
        NumberRange.parse(value).orElseGet(() -> new NumberRange(number(value), number(value)));
    return (solver, trial) -> range.contains(field.number(solver, trial));
  }

  /** Reads a number. Columns such as {@code solved} hold 1 for true and 0 for false. */
  private static double number(String text) {
    return switch (text.strip().toLowerCase(Locale.ROOT)) {
      case "true" -> 1;
      case "false" -> 0;
      default -> Numbers.parse(text.strip(), false);
    };
  }

  TrialField field() {
    return field;
  }

  boolean holds(SolverResults solver, Trial trial) {
    for (BiPredicate<SolverResults, Trial> alternative : alternatives) {
      if (alternative.test(solver, trial)) {
        return true;
      }
    }
    return false;
  }

  /** Says which values the field has among the trials of some solvers. */
  String describeValues(List<SolverResults> solvers) {
    List<String> values =
        solvers.stream()
            .flatMap(solver -> solver.trials().stream().map(trial -> field.text(solver, trial)))
            .filter(value -> !value.isEmpty())
            .distinct()
            .sorted(field.order())
            .toList();
    if (values.isEmpty()) {
      return "none has a value for " + field.name();
    }
    return field.isNumeric() && values.size() > 1
        ? "%s goes from %s to %s"
            .formatted(field.name(), values.get(0), values.get(values.size() - 1))
        : "the values are " + Names.shortened(String.join(", ", values));
  }
}
