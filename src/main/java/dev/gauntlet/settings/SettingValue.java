package dev.gauntlet.settings;

import dev.gauntlet.api.InputException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.function.Function;

/**
 * A value of a setting, which remembers where it was given.
 *
 * @param text the value
 * @param origin the flag, or the file and line, to name in an error
 * @param base the folder that a path in it is relative to
 */
public record SettingValue(String text, String origin, Path base) {
  /** A value from the command line. */
  public static SettingValue ofFlag(Setting key, String text) {
    return new SettingValue(text, "--" + key, Path.of(""));
  }

  /** Reads the value, and puts its origin in front of any fault. */
  public <T> T as(Function<String, T> parser) {
    try {
      return parser.apply(text.strip());
    } catch (InputException e) {
      throw e.at(origin);
    }
  }

  /** The value as a path. */
  public Path path() {
    if (text.isBlank()) {
      throw error("the path is empty");
    }
    try {
      return base.resolve(text);
    } catch (InvalidPathException e) {
      throw error("this system cannot use the path '" + text + "': " + e.getReason());
    }
  }

  /** Returns, for the caller to throw, an error that names the origin. */
  public InputException error(String cause) {
    return new InputException(cause).at(origin);
  }
}
