package dev.gauntlet.experiment.plan;

import dev.gauntlet.api.Sense;
import dev.gauntlet.experiment.Target;
import dev.gauntlet.problems.BestKnown;
import dev.gauntlet.problems.EarlierResults;
import dev.gauntlet.problems.Instance;
import dev.gauntlet.problems.InstanceSet;
import dev.gauntlet.problems.UserFiles;
import dev.gauntlet.settings.Setting;
import dev.gauntlet.settings.SettingValue;
import dev.gauntlet.settings.Settings;
import dev.gauntlet.text.Numbers;
import dev.gauntlet.text.TextFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads {@code --best-known} and {@code --target}. Each may name an earlier results folder. */
final class TargetPlanner {
  private static final Pattern WITH_DISTANCE = Pattern.compile("(.+?)(\\s*[-+]\\s*[\\d.,]+\\s*%?)");
  private static final Set<String> FOLDER_WORDS = Set.of("last", "best");

  private static final Pattern BELOW_BEST_KNOWN =
      Pattern.compile("(?i)" + Target.BEST_KNOWN + "\\s*-");

  private TargetPlanner() {}

  /**
   * Returns the settings with {@code --target FOLDER} written out as {@code --target best-known
   * --best-known FOLDER}.
   */
  static Settings withFolderAsBestKnown(Settings settings) {
    Optional<SettingValue> given = settings.find(Setting.TARGET);
    if (given.isEmpty()) {
      return settings;
    }
    SettingValue target = given.get();
    Set<SettingValue> folders = new HashSet<>();
    StringJoiner levels = new StringJoiner("|");
    for (String typed : target.text().split("\\|", -1)) {
      String level = typed.strip();
      Matcher parts = WITH_DISTANCE.matcher(level);
      String name = !namesFolder(target, level) && parts.matches() ? parts.group(1) : level;
      if (namesFolder(target, name)) {
        folders.add(withText(target, name));
        level = Target.BEST_KNOWN + level.substring(name.length());
      }
      levels.add(level);
    }
    if (folders.isEmpty()) {
      return settings;
    }
    if (folders.size() > 1
        || settings.find(Setting.BEST_KNOWN).isPresent()
        || target
            .text()
            .toLowerCase(Locale.ROOT)
            .matches("(.*\\|)?\\s*" + Target.BEST_KNOWN + ".*")) {
      throw target.error(
          "a results folder here gives the best-known scores, so it cannot go with another folder, with best-known or with --best-known");
    }
    return settings
        .with(Setting.TARGET, withText(target, levels.toString()))
        .with(Setting.BEST_KNOWN, folders.iterator().next());
  }

  /** Whether a part of a target is a results folder. A number is always a score. */
  private static boolean namesFolder(SettingValue target, String name) {
    return FOLDER_WORDS.contains(name)
        || (!name.matches("[-+]?[\\d.,]*")
            && !name.equalsIgnoreCase(Target.BEST_KNOWN)
            && UserFiles.isResultsFolder(withText(target, name).path()));
  }

  private static SettingValue withText(SettingValue value, String text) {
    return new SettingValue(text, value.origin(), value.base());
  }

  /** Gives instances the scores of {@code --best-known}: a table, a folder or its runs.csv. */
  static List<Instance> withBestKnown(
      SettingValue given,
      List<InstanceSet<?>> sets,
      List<Instance> instances,
      EarlierResults earlier,
      Consumer<String> notes) {
    Path path = given.path();
    Path parent = path.toAbsolutePath().resolveSibling("");
    boolean isRunsFile = path.endsWith("runs.csv") && UserFiles.isResultsFolder(parent);
    boolean isFolder =
        Files.isDirectory(path)
            || (!Files.exists(path)
                && (FOLDER_WORDS.contains(given.text()) || given.text().matches("\\d+")));
    if (!isRunsFile && !isFolder) {
      return BestKnown.apply(TextFile.at(path), sets, instances, notes);
    }
    Map<EarlierResults.Content, Double> scores =
        earlier.bestScores(isRunsFile ? withText(given, parent.toString()) : given);
    long missing =
        instances.stream()
            .map(EarlierResults.Content::of)
            .filter(Predicate.not(scores::containsKey))
            .count();
    if (missing == instances.size()) {
      throw given.error("'" + given.text() + "' has no answer to any instance of these problems");
    }
    if (missing > 0) {
      notes.accept(
          "%s has no answer to %s, whose best-known scores stay as they are"
              .formatted(given.text(), Numbers.counted(missing, "instance")));
    }
    long beaten =
        instances.stream()
            .filter(
                each ->
                    each.sense()
                            .shortfall(
                                scores.getOrDefault(EarlierResults.Content.of(each), Double.NaN),
                                each.bestKnown())
                        > 0)
            .count();
    if (beaten > 0) {
      notes.accept(
          "in these results, 'best known' means the best in %s, which is worse than the published score on %s"
              .formatted(given.text(), Numbers.counted(beaten, "instance")));
    }
    return withScores(instances, scores);
  }

  /** Gives instances the best-known scores that a map has for them. */
  static List<Instance> withScores(
      List<Instance> instances, Map<EarlierResults.Content, Double> scores) {
    return instances.stream()
        .map(
            instance ->
                new Instance(
                    instance.set(),
                    instance.number(),
                    scores.getOrDefault(EarlierResults.Content.of(instance), instance.bestKnown())))
        .toList();
  }

  /** Reads the target, and checks that it gives every instance a score. */
  static Target target(SettingValue value, List<Instance> instances) {
    Target target = value.as(Target::parse);
    boolean isBelow = BELOW_BEST_KNOWN.matcher(value.text()).find();
    for (Instance instance : instances) {
      if (isBelow && instance.sense() == Sense.MIN) {
        throw value.error(
            "lower is better on %s, so write a distance with +; to beat the best-known score, give a number"
                .formatted(instance));
      }
      if (target.needsBestKnown() && Double.isNaN(instance.bestKnown())) {
        throw value.error(instance + " has no best-known score; give one with --best-known");
      }
    }
    return target;
  }
}
