package dev.gauntlet.experiment.plan;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.gauntlet.api.InputException;
import dev.gauntlet.experiment.RunLimits;
import dev.gauntlet.experiment.SolverDefinition;
import dev.gauntlet.problems.InstanceSet;
import dev.gauntlet.problems.StoredPlan;
import dev.gauntlet.settings.Assignment;
import dev.gauntlet.settings.Setting;
import dev.gauntlet.settings.SettingValue;
import dev.gauntlet.settings.Settings;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Gives a batch the limits that the solvers of its results folder have on the same sets, so that an
 * added solver competes on equal terms.
 */
final class InheritedLimits {
  private final Settings given;
  private final StoredPlan stored;
  private final boolean isResumed;

  /** The limits of each stored solver. A sweep gives a solver several. */
  private final Map<String, Set<RunLimits>> byLabel = new LinkedHashMap<>();

  /**
   * If the folder has some of the entered labels already, only their limits count, so that these
   * solvers resume. Otherwise those of the most solvers count, which are the ones that have a rank.
   */
  InheritedLimits(Settings given, List<InstanceSet<?>> sets, Set<String> enteredLabels) {
    this.given = given;
    stored = new StoredPlan(given);
    for (InstanceSet<?> set : sets) {
      stored
          .definitions(set.source())
          .forEach(
              (label, definition) ->
                  byLabel
                      .computeIfAbsent(RunLimits.unsweptLabel(label), any -> new LinkedHashSet<>())
                      .add(notGiven(new SolverDefinition(definition))));
    }
    isResumed = enteredLabels.stream().anyMatch(byLabel::containsKey);
    if (isResumed) {
      byLabel.keySet().retainAll(enteredLabels);
    } else if (!byLabel.isEmpty()) {
      Set<RunLimits> ofRanked =
          Collections.max(
              byLabel.values(),
              Comparator.comparingInt(limits -> Collections.frequency(byLabel.values(), limits)));
      byLabel.values().removeIf(limits -> !limits.equals(ofRanked));
    }
  }

  private RunLimits notGiven(SolverDefinition definition) {
    Map<Setting, String> values = new EnumMap<>(RunLimits.of(definition).values());
    values.keySet().removeIf(key -> given.find(key).isPresent());
    return new RunLimits(values);
  }

  /** Whether some settings give any limit. */
  static boolean isAnyGiven(Settings settings) {
    return RunLimits.SETTINGS.stream().anyMatch(key -> settings.find(key).isPresent());
  }

  /** Whether the stored solvers leave no doubt about the limits. */
  boolean areClear() {
    return Set.copyOf(byLabel.values()).size() <= 1
        && RunLimits.SETTINGS.stream().allMatch(this::isClear);
  }

  private boolean isClear(Setting key) {
    List<Optional<String>> values =
        allLimits()
            .map(limits -> Optional.ofNullable(limits.values().get(key)))
            .distinct()
            .toList();
    return values.size() <= 1
        || (key.has(Setting.Trait.SWEEPS) && !values.contains(Optional.<String>empty()));
  }

  private Stream<RunLimits> allLimits() {
    return byLabel.values().stream().flatMap(Set::stream).distinct();
  }

  /** Returns the given settings with each limit that they lack, and says which were added. */
  Settings settings(Consumer<String> notes) {
    if (!areClear()) {
      throw new InputException(
              "the solvers in this folder have different limits (%s); give --problems and the limits that you want"
                  .formatted(allLimits().map(RunLimits::toString).collect(joining("; "))))
          .at(given.all(Setting.OUT).get(0).text());
    }
    Map<Setting, String> inherited = new EnumMap<>(Setting.class);
    allLimits()
        .forEach(
            limits ->
                limits
                    .values()
                    .keySet()
                    .forEach(key -> inherited.computeIfAbsent(key, this::sweepOf)));
    if (!inherited.isEmpty()) {
      notes.accept(
          (isResumed
                  ? "these solvers keep the limits that they have in the results folder: "
                  : "the limits are those of the results folder: ")
              + new RunLimits(inherited));
    }
    Settings settings = given;
    for (Map.Entry<Setting, String> limit : inherited.entrySet()) {
      settings =
          settings.with(
              limit.getKey(),
              new SettingValue(
                  limit.getValue(), "the results folder's " + limit.getKey(), Path.of("")));
    }
    return settings;
  }

  private String sweepOf(Setting key) {
    return allLimits()
        .map(limits -> requireNonNull(limits.values().get(key)))
        .distinct()
        .map(value -> asTyped(key, value))
        .collect(joining("|"));
  }

  /** A swept value goes into the label, so it must be spelt as it was before. */
  private String asTyped(Setting key, String value) {
    return stored.typed(key).stream()
        .filter(text -> key.has(Setting.Trait.SWEEPS))
        .flatMap(text -> Assignment.alternatives(text).stream())
        .filter(text -> ContenderPlanner.standardSpelling(key, text).equals(value))
        .findFirst()
        .orElse(value);
  }
}
