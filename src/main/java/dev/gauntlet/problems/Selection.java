package dev.gauntlet.problems;

import static java.util.Objects.requireNonNull;

import dev.gauntlet.api.InputException;
import dev.gauntlet.settings.Assignment;
import dev.gauntlet.settings.Setting;
import dev.gauntlet.settings.SettingValue;
import dev.gauntlet.settings.Settings;
import dev.gauntlet.text.Names;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Picks instances by the keys {@code only} and {@code where}. */
public final class Selection {
  private static final Pattern RANGE = Pattern.compile("(\\d{1,9})(?:\\h*(-)\\h*(\\d{1,9})?)?");

  private Selection() {}

  /** The picked instances of some sets, in order. There is at least one. */
  public static List<Instance> of(List<InstanceSet<?>> sets, Settings settings) {
    int largest = sets.stream().mapToInt(InstanceSet::size).max().orElse(0);
    Optional<BitSet> only =
        settings.find(Setting.ONLY).map(value -> value.as(text -> numbers(text, largest)));
    List<Instance> picked = new ArrayList<>();
    for (InstanceSet<?> set : sets) {
      IntStream.rangeClosed(1, set.size())
          .filter(number -> only.isEmpty() || only.get().get(number))
          .forEach(number -> picked.add(new Instance(set, number, set.bestKnown(number))));
    }
    for (SettingValue condition : settings.all(Setting.WHERE)) {
      picked.removeIf(condition.as(text -> test(Assignment.parse(text), picked)).negate());
    }
    return picked;
  }

  private static BitSet numbers(String text, int size) {
    BitSet numbers = new BitSet();
    for (String part : text.split(",", -1)) {
      Matcher range = RANGE.matcher(part.strip());
      if (!range.matches()) {
        throw new InputException("expected instance numbers such as 1-100,250, not '" + part + "'");
      }
      int first = Integer.parseInt(range.group(1));
      int openEnd = range.group(2) == null ? first : size;
      int last = range.group(3) == null ? openEnd : Integer.parseInt(range.group(3));
      if (first < 1 || first > last || last > size) {
        throw new InputException(
            "'" + part.strip() + "' is no range within the instance numbers 1 to " + size);
      }
      numbers.set(first, last + 1);
    }
    return numbers;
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
    Set<String> wanted = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    wanted.addAll(Assignment.alternatives(condition.value()));
    Set<String> values = requireNonNull(present.get(feature));
    if (values.stream().noneMatch(wanted::contains)) {
      throw new InputException(
          "no instance has %s; there are %s"
              .formatted(condition, Names.shortened(String.join(", ", values))));
    }
    return instance -> wanted.contains(instance.features().getOrDefault(feature, ""));
  }
}
