package dev.gauntlet.experiment;

import static java.util.stream.Collectors.toMap;

import dev.gauntlet.api.Options;
import dev.gauntlet.settings.Setting;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/**
 * Everything that shapes a solver's results, as the manifest stores it. A resume must find it
 * unchanged. Only this class knows the keys of the entries.
 *
 * @param entries the stored text, by key
 */
public record SolverDefinition(Map<String, String> entries) {
  private static final String OPTION_PREFIX = "option ";

  /** The name of the Java solver, or empty for a program. */
  public Optional<String> solverName() {
    return setting(Setting.SOLVER);
  }

  /** The value of a setting, such as a limit, in the form that its flag takes. */
  public Optional<String> setting(Setting setting) {
    return Optional.ofNullable(entries.get(setting.toString()));
  }

  /** The options of a Java solver that are not at their defaults. */
  public Options options() {
    return new Options(
        entries.entrySet().stream()
            .filter(entry -> entry.getKey().startsWith(OPTION_PREFIX))
            .collect(
                toMap(
                    entry -> entry.getKey().substring(OPTION_PREFIX.length()),
                    Map.Entry::getValue)));
  }

  /** The definition without an option or a limit, so that solvers can be matched on the rest. */
  public SolverDefinition without(String optionOrLimit) {
    Map<String, String> rest = new LinkedHashMap<>(entries);
    rest.remove(OPTION_PREFIX + optionOrLimit);
    rest.remove(optionOrLimit);
    return new SolverDefinition(rest);
  }

  public Optional<Target> target() {
    return setting(Setting.TARGET).map(Target::parse);
  }
}
