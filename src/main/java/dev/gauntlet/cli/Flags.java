package dev.gauntlet.cli;

import dev.gauntlet.experiment.Key;
import dev.gauntlet.experiment.Settings;
import dev.gauntlet.experiment.Value;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Options of a command that are keys of an experiment too, and so are declared by {@link Key}. */
final class Flags {
  private final Map<Key, OptionSpec> options = new EnumMap<>(Key.class);

  Flags(Key... keys) {
    for (Key key : keys) {
      options.put(
          key,
          OptionSpec.builder("--" + key)
              .paramLabel(key.placeholder())
              .description(key.description())
              .type(key.repeats() ? List.class : String.class)
              .auxiliaryTypes(String.class)
              .build());
    }
  }

  void addTo(CommandSpec command) {
    options.values().forEach(command::addOption);
  }

  /** What the user gave. */
  Settings settings() {
    Map<Key, List<Value>> given = new EnumMap<>(Key.class);
    options.forEach(
        (key, option) -> {
          if (!option.stringValues().isEmpty()) {
            given.put(
                key, option.stringValues().stream().map(text -> Value.ofFlag(key, text)).toList());
          }
        });
    return new Settings(given);
  }
}
