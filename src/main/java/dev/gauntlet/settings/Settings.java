package dev.gauntlet.settings;

import static java.util.stream.Collectors.toMap;

import dev.gauntlet.api.InputException;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The values given to the keys, by flags or by one table of an experiment file.
 *
 * @param values the values of each key that was given, in order
 */
public record Settings(Map<Setting, List<SettingValue>> values) {
  /** All values of a key. */
  public List<SettingValue> all(Setting key) {
    return values.getOrDefault(key, List.of());
  }

  /** The value of a key that does not repeat. */
  public Optional<SettingValue> find(Setting key) {
    return all(key).stream().findFirst();
  }

  /** The value that the user gave to a setting that is a number. */
  public Optional<Long> givenAmount(Setting key) {
    return find(key).map(value -> value.as(key.amount().orElseThrow()::parse));
  }

  /** The value of a setting that is a number and has a default. */
  public long amount(Setting key) {
    Amount amount = key.amount().orElseThrow();
    return givenAmount(key).orElseGet(() -> amount.parse(amount.defaultText().orElseThrow()));
  }

  /** Returns these settings with one value in place of those of a key. */
  public Settings with(Setting key, SettingValue value) {
    Map<Setting, List<SettingValue>> changed = new EnumMap<>(Setting.class);
    changed.putAll(values);
    changed.put(key, List.of(value));
    return new Settings(changed);
  }

  /** All values of a key that must be given. */
  public List<SettingValue> required(Setting key) {
    if (all(key).isEmpty()) {
      throw new InputException(
          "--%s is missing. 'gauntlet list' shows what there is to choose from.".formatted(key));
    }
    return all(key);
  }

  /**
   * Returns these settings with others laid over them. Options of the domain are overridden one by
   * one.
   */
  public Settings overriddenBy(Settings others) {
    Map<Setting, List<SettingValue>> merged = new EnumMap<>(Setting.class);
    merged.putAll(values);
    merged.putAll(others.values);
    merged.put(
        Setting.WITH,
        Stream.concat(all(Setting.WITH).stream(), others.all(Setting.WITH).stream()).toList());
    return new Settings(merged);
  }

  /** Keeps only the keys that pass a test. */
  public Settings only(Predicate<Setting> test) {
    return new Settings(
        values.entrySet().stream()
            .filter(entry -> test.test(entry.getKey()))
            .collect(toMap(Map.Entry::getKey, Map.Entry::getValue)));
  }

  /** The values as text, for the manifest. */
  public Map<String, List<String>> asText() {
    Map<String, List<String>> text = new LinkedHashMap<>();
    for (Setting key : Setting.values()) {
      if (!all(key).isEmpty()) {
        text.put(key.toString(), all(key).stream().map(SettingValue::text).toList());
      }
    }
    return text;
  }
}
