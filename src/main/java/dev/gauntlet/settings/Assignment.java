package dev.gauntlet.settings;

import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.process.CommandPaths;
import dev.gauntlet.process.Commands;
import dev.gauntlet.text.Names;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * A text of the form {@code KEY=VALUE}.
 *
 * @param key what stands before the first equals sign
 * @param value what stands after it
 */
public record Assignment(String key, String value) {
  /** Splits a text at its first equals sign. */
  public static Assignment parse(String text) {
    int equals = text.indexOf('=');
    if (equals <= 0) {
      throw new InputException("expected KEY=VALUE, not '" + Names.shortened(text) + "'");
    }
    return new Assignment(text.substring(0, equals).strip(), text.substring(equals + 1).strip());
  }

  /**
   * Splits this at each comma that is followed by one of some keys and an equals sign. Any other
   * comma is part of a value.
   */
  public List<Assignment> splitAtKeys(Collection<String> keys) {
    List<Assignment> all = new ArrayList<>();
    for (String part : toString().split(",", -1)) {
      if (all.isEmpty()
          || (part.contains("=")
              && keys.contains(StringUtils.substringBefore(part, "=").strip()))) {
        all.add(parse(part));
      } else {
        Assignment last = all.remove(all.size() - 1);
        all.add(new Assignment(last.key, last.value + "," + part));
      }
    }
    return all;
  }

  /** Checks assignments against declarations. Of two values for one option, the later holds. */
  public static Options options(List<SettingValue> assignments, List<Parameter<?>> parameters) {
    Map<String, String> given = new HashMap<>();
    for (SettingValue value : assignments) {
      Assignment checked = value.as(text -> parse(text).checked(parameters));
      Parameter<?> parameter =
          Names.<Parameter<?>>find("option", checked.key, parameters, Parameter::name);
      if (parameter.isCommand()) {
        // A command runs in the folder where it was given.
        given.put(parameter.folderKey(), value.base().toAbsolutePath().normalize().toString());
      }
      String text = parameter.isFile() ? checked.existingFile(value) : checked.value;
      given.put(
          checked.key,
          parameter.isCommand()
              ? value.as(
                  any -> Commands.quoted(CommandPaths.resolve(Commands.split(text), value.base())))
              : text);
    }
    return new Options(given);
  }

  private String existingFile(SettingValue origin) {
    Path file = new SettingValue(value, origin.origin(), origin.base()).path();
    if (!Files.isRegularFile(file)) {
      throw origin.error("there is no file '" + file + "'");
    }
    return file.toAbsolutePath().toString();
  }

  /** The values between the bars of a text, as in {@code 300|3000}. */
  public static List<String> alternatives(String text) {
    return Stream.of(text.split("\\|", -1)).map(String::strip).toList();
  }

  /** Checks this against the declared options, and spells its key and value as they do. */
  public Assignment checked(List<Parameter<?>> parameters) {
    Parameter<?> parameter = Names.<Parameter<?>>find("option", key, parameters, Parameter::name);
    return new Assignment(parameter.name(), parameter.parse(value).toString());
  }

  @Override
  public String toString() {
    return key + "=" + value;
  }
}
