package dev.gauntlet.analysis.select;

import dev.gauntlet.analysis.SolverResults;
import dev.gauntlet.analysis.Trial;
import dev.gauntlet.api.InputException;
import dev.gauntlet.settings.Assignment;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Numbers;
import java.util.List;
import java.util.Locale;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One {@code --where} condition: {@code size=3x3|4x4}, {@code n=50..100} or {@code name=G1*}. */
final class WhereCondition {
  private static final Pattern RANGE = Pattern.compile("(.*?)\\.\\.(.*)");

  private final TrialField field;
  private final List<BiPredicate<SolverResults, Trial>> alternatives;

  WhereCondition(String text, TrialFields fields) {
    Assignment assignment = Assignment.parse(text);
    field = fields.find(assignment.key());
    alternatives =
        Assignment.alternatives(assignment.value()).stream().map(this::alternative).toList();
  }

  private BiPredicate<SolverResults, Trial> alternative(String value) {
    Matcher range = RANGE.matcher(value);
    if (!field.isNumeric() || (value.contains("*") && !range.matches())) {
      Predicate<String> matches = Wildcards.matcher(value);
      return (solver, trial) -> matches.test(field.text(solver, trial));
    }
    double low = range.matches() ? end(range.group(1), Double.NEGATIVE_INFINITY) : number(value);
    double high = range.matches() ? end(range.group(2), Double.POSITIVE_INFINITY) : low;
    if (low > high) {
      throw new InputException("the range '" + value + "' ends before it begins");
    }
    return (solver, trial) -> {
      double number = field.number(solver, trial);
      return low <= number && number <= high;
    };
  }

  private static double end(String text, double open) {
    return text.isBlank() ? open : number(text);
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
