package dev.gauntlet.microbench;

import dev.gauntlet.api.InputException;
import dev.gauntlet.experiment.Batch;
import dev.gauntlet.experiment.Machine;
import dev.gauntlet.experiment.plan.Planner;
import dev.gauntlet.plugin.Registry;
import dev.gauntlet.settings.Setting;
import dev.gauntlet.settings.SettingValue;
import dev.gauntlet.settings.Settings;
import dev.gauntlet.text.Names;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/**
 * The flags of {@code run} that choose solvers and instances. They begin with two dashes, and JMH's
 * own arguments with one or none.
 *
 * @param words each flag and its value
 * @param others the remaining arguments
 */
record SolverFlags(List<String> words, List<String> others) {
  static final List<Setting> SETTINGS =
      List.of(
          Setting.DOMAIN,
          Setting.PROBLEMS,
          Setting.WITH,
          Setting.ONLY,
          Setting.WHERE,
          Setting.SOLVER,
          Setting.PLUGIN,
          Setting.NODE_LIMIT);
  static final String DEFAULT_NODE_LIMIT = "1M";

  static SolverFlags among(List<String> arguments) {
    List<String> words = new ArrayList<>();
    List<String> others = new ArrayList<>();
    for (Iterator<String> rest = arguments.iterator(); rest.hasNext(); ) {
      String argument = rest.next();
      if (!argument.startsWith("--")) {
        others.add(argument);
      } else if (argument.equals("--help")) {
        others.add("-h");
      } else if (argument.contains("=")) {
        words.addAll(List.of(argument.split("=", 2)));
      } else if (rest.hasNext()) {
        words.addAll(List.of(argument, rest.next()));
      } else {
        throw new InputException(argument + " needs a value");
      }
    }
    return new SolverFlags(words, others);
  }

  /** Plans the batch that {@code run} would do, and loads its plug-ins into the registry. */
  Batch batch(Registry registry) {
    Map<Setting, List<SettingValue>> values = new EnumMap<>(Setting.class);
    for (int index = 0; index < words.size(); index += 2) {
      Setting key = Names.find("flag", words.get(index), SETTINGS, each -> "--" + each);
      if (values.containsKey(key) && !key.repeats()) {
        throw new InputException("--" + key + " is given twice");
      }
      values
          .computeIfAbsent(key, any -> new ArrayList<>())
          .add(SettingValue.ofFlag(key, words.get(index + 1)));
    }
    values.putIfAbsent(
        Setting.NODE_LIMIT, List.of(SettingValue.ofFlag(Setting.NODE_LIMIT, DEFAULT_NODE_LIMIT)));
    return new Planner(registry, Machine.here()).plan(new Settings(values)).batches().get(0);
  }
}
