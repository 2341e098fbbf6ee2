package dev.gauntlet.tune;

import dev.gauntlet.api.InputException;
import dev.gauntlet.api.OptionValues;
import dev.gauntlet.experiment.plan.SolverSpec;
import dev.gauntlet.settings.Assignment;
import dev.gauntlet.settings.SettingValue;
import dev.gauntlet.settings.ValueSyntax;
import dev.gauntlet.text.Names;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Reads the values that the user has now, against which a tuning's winner is confirmed. */
final class Baseline {
  private Baseline() {}

  /**
   * The present value of each option that has one. The single values of an experiment file come
   * first, and {@code --start} overrides them.
   *
   * @param inFile the solvers of the experiment file, before flags override them
   */
  static Map<String, String> of(
      SolverSpec solver, List<SolverSpec> inFile, List<String> starts, List<String> keys) {
    Map<String, String> values = new LinkedHashMap<>();
    inFile.stream()
        .filter(each -> namesOf(each).get(0).equals(namesOf(solver).get(0)))
        .limit(1)
        .flatMap(each -> each.options().stream())
        .filter(option -> isOneValue(ValueSyntax.parse(option)))
        .filter(option -> keys.stream().anyMatch(option.key()::equalsIgnoreCase))
        .forEach(
            option ->
                values.put(Names.find("option", option.key(), keys, key -> key), option.value()));
    for (String start : starts) {
      values.putAll(
          new SettingValue(start, "--start", Path.of("")).as(text -> parse(text, solver, keys)));
    }
    return values;
  }

  private static Map<String, String> parse(String text, SolverSpec solver, List<String> keys) {
    Assignment whole = Assignment.parse(text);
    int colon = whole.key().lastIndexOf(':');
    if (colon >= 0) {
      Names.find("solver", whole.key().substring(0, colon), namesOf(solver), name -> name);
    }
    Map<String, String> values = new LinkedHashMap<>();
    for (Assignment option :
        new Assignment(whole.key().substring(colon + 1), whole.value()).splitAtKeys(keys)) {
      if (!isOneValue(ValueSyntax.parse(option))) {
        throw new InputException("give the one value that %s has now".formatted(option.key()));
      }
      values.put(Names.find("option", option.key(), keys, key -> key), option.value());
    }
    return values;
  }

  static boolean isOneValue(OptionValues values) {
    return values instanceof OptionValues.Choices choices && choices.values().size() == 1;
  }

  private static List<String> namesOf(SolverSpec solver) {
    return solver instanceof SolverSpec.Java java
        ? Stream.concat(Stream.of(java.name()), java.label().stream()).toList()
        : List.of(((SolverSpec.Outside) solver).label());
  }
}
