package dev.gauntlet.experiment;

import static java.util.stream.Collectors.joining;

import dev.gauntlet.settings.Setting;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The limits and the target of a solver's runs, as its definition has them. Solvers are ranked
 * together only if they share these.
 *
 * @param values the value of each setting that was in force, in its standard spelling
 */
public record RunLimits(Map<Setting, String> values) {
  /** The settings that count. */
  public static final List<Setting> SETTINGS =
      Setting.with(Setting.Trait.DEFINES_RUNS).stream().filter(Setting::isForBatches).toList();

  /** The end of a label from a sweep of limits, such as {@code @time-limit=1s}. */
  private static final Pattern SWEPT =
      Pattern.compile(
          Setting.with(Setting.Trait.SWEEPS).stream()
              .map(Setting::toString)
              .collect(joining("|", "@(", ")=[^@]*$")));

  public static RunLimits of(SolverDefinition definition) {
    Map<Setting, String> values = new EnumMap<>(Setting.class);
    SETTINGS.forEach(key -> definition.setting(key).ifPresent(value -> values.put(key, value)));
    return new RunLimits(values);
  }

  /** The label of a solver without the limits that a sweep has put behind it. */
  public static String unsweptLabel(String label) {
    return SWEPT.matcher(label).replaceFirst("");
  }

  /** The limits that a sweep has put behind a label. */
  public static Stream<Setting> sweptIn(String label) {
    String sweep = label.substring(unsweptLabel(label).length());
    return SETTINGS.stream().filter(key -> sweep.contains(key + "="));
  }

  public RunLimits without(Set<Setting> keys) {
    Map<Setting, String> rest = new TreeMap<>(values);
    rest.keySet().removeAll(keys);
    return new RunLimits(rest);
  }

  /** The limits as flags, such as {@code --time-limit 1s --node-limit 5M}. */
  @Override
  public String toString() {
    return values.entrySet().stream()
        .map(limit -> "--" + limit.getKey() + " " + limit.getValue())
        .collect(joining(" "));
  }
}
