package dev.gauntlet.cli;

import dev.gauntlet.settings.Setting;
import dev.gauntlet.settings.SettingValue;
import dev.gauntlet.settings.Settings;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/**
 * Options of a command that are keys of an experiment too, and so are declared by {@link Setting}.
 */
final class Flags {
  private final Map<Setting, OptionSpec> options = new EnumMap<>(Setting.class);

  Flags(Setting... keys) {
    for (Setting key : keys) {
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

  /** The settings that the user gave as flags. */
  Settings settings() {
    Map<Setting, List<SettingValue>> given = new EnumMap<>(Setting.class);
    options.forEach(
        (key, option) -> {
          if (!option.stringValues().isEmpty()) {
            given.put(
                key,
                option.stringValues().stream()
                    .map(text -> SettingValue.ofFlag(key, text))
                    .toList());
          }
        });
    return new Settings(given);
  }
}
