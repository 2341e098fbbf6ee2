package dev.gauntlet.api;

import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * The values that the user gave to the parameters of a solver, domain or generator.
 *
 * @param given the values as text, by parameter name
 */
public record Options(Map<String, String> given) {
  /** The options in which every parameter has its default. */
  public static final Options DEFAULTS = new Options(Map.of());

  /** Keeps a copy of the values, sorted by name. */
  public Options {
    given = Collections.unmodifiableMap(new TreeMap<>(given));
  }

  /**
   * Returns the given value, or else the default. Throws an {@link InputException} if neither
   * exists.
   */
  public <T> T get(Parameter<T> parameter) {
    return find(parameter)
        .orElseThrow(() -> new InputException("the option " + parameter.name() + " needs a value"));
  }

  /** Returns the given value, or else the default, or else nothing. */
  public <T> Optional<T> find(Parameter<T> parameter) {
    String text = given.get(parameter.name());
    return text == null ? parameter.defaultValue() : Optional.of(parameter.parse(text));
  }
}
