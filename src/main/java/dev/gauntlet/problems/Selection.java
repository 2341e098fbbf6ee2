package dev.gauntlet.problems;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.gauntlet.api.InputException;
import dev.gauntlet.settings.Assignment;
import dev.gauntlet.settings.NumberRange;
import dev.gauntlet.settings.Setting;
import dev.gauntlet.settings.SettingValue;
import dev.gauntlet.settings.Settings;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Numbers;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Picks instances by the keys {@code only} and {@code where}. */
public final class Selection {

  private Selection() {}

  /** The picked instances of some sets, in order. There is at least one. */
  public static List<Instance> of(List<InstanceSet<?>> sets, Settings settings) {
    Optional<InstanceList> only =
        settings.find(Setting.ONLY).map(value -> value.as(text -> new InstanceList(text, sets)));
    List<Instance> picked = new ArrayList<>();
    for (InstanceSet<?> set : sets) {
      IntStream.rangeClosed(1, set.size())
          .filter(number -> only.isEmpty() || only.get().contains(set, number))
          .forEach(number -> picked.add(new Instance(set, number, set.bestKnown(number))));
    }
    for (SettingValue condition : settings.all(Setting.WHERE)) {
      picked.removeIf(condition.as(text -> test(Assignment.parse(text), picked)).negate());
    }
    return picked;
  }

  private static Predicate<Instance> test(Assignment condition, List<Instance> instances) {
    Map<String, Set<String>> present = new LinkedHashMap<>();
    for (Instance instance : instances) {
      instance
          .features()
          .forEach(
              (name, value) ->
                  present
                      .computeIfAbsent(name, key -> new TreeSet<>(Names.NATURAL_ORDER))
                      .add(value));
    }
    String feature = Names.find("feature", condition.key(), present.keySet(), name -> name);
    Set<String> values = requireNonNull(present.get(feature));
    Set<String> wanted =
        Assignment.alternatives(condition.value()).stream()
            .flatMap(alternative -> matching(alternative, values))
            .collect(toSet());
    if (wanted.isEmpty()) {
      throw new InputException(
          "no instance has %s; there are %s"
              .formatted(condition, Names.shortened(String.join(", ", values))));
    }
    return instance -> wanted.contains(instance.features().getOrDefault(feature, ""));
  }

  /**
   * The values that equal a text in either case, or else those in the range that the text gives.
   */
  private static Stream<String> matching(String text, Set<String> values) {
    List<String> equal = values.stream().filter(text::equalsIgnoreCase).toList();
    if (!equal.isEmpty()) {
      return equal.stream();
    }
    return NumberRange.parse(text).stream()
        .flatMap(range -> values.stream().filter(value -> isIn(range, value)));
  }

  private static boolean isIn(NumberRange range, String value) {
    try {
      return range.contains(Numbers.parse(value, false));
    } catch (InputException e) {
      return false; // A value that is no number is in no range.
    }
  }
}
