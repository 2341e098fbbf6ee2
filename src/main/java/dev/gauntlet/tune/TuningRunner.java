package dev.gauntlet.tune;

import dev.gauntlet.analysis.Analysis;
import dev.gauntlet.analysis.compare.Comparison;
import dev.gauntlet.experiment.Experiment;
import dev.gauntlet.experiment.Machine;
import dev.gauntlet.experiment.plan.Planner;
import dev.gauntlet.plugin.Registry;
import dev.gauntlet.results.folder.FolderLock;
import dev.gauntlet.runner.Runner;
import dev.gauntlet.settings.Setting;
import dev.gauntlet.settings.SettingValue;
import dev.gauntlet.settings.Settings;
import dev.gauntlet.stats.Conclusion;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What both kinds of {@link Race} plan and run with. */
final class TuningRunner {
  static final String RACE = "race";

  private final Settings settings;
  private final SearchSpace space;
  private final Registry registry;
  private final Path folder;
  private final String command;

  /** One for all plans, so that the build runs and the sets are read once. */
  private final Planner planner;

  /** The folder holds a results folder for the race, and one for each winner's confirmation. */
  TuningRunner(Settings settings, Registry registry, Path folder, String command) {
    this.settings = settings;
    this.registry = registry;
    this.folder = folder;
    this.command = command;
    space = new SearchSpace(settings);
    planner = new Planner(registry, Machine.here());
  }

  SearchSpace space() {
    return space;
  }

  Registry registry() {
    return registry;
  }

  Planner planner() {
    return planner;
  }

  /** A longer race in the same folder may have another winner. */
  static String confirmationOf(SearchSpace.Candidate winner) {
    return "confirmation-" + winner.label();
  }

  /** The user's settings, with some candidates and other values in place. */
  Settings with(List<SearchSpace.Candidate> candidates, String part, Map<Setting, String> values) {
    Map<Setting, List<SettingValue>> merged = new EnumMap<>(settings.values());
    merged.remove(Setting.TOTAL_TIME);
    merged.putAll(space.entries(candidates));
    merged.put(
        Setting.OUT, List.of(SettingValue.ofFlag(Setting.OUT, folder.resolve(part).toString())));
    values.forEach((key, text) -> merged.put(key, List.of(SettingValue.ofFlag(key, text))));
    return new Settings(merged);
  }

  /** Runs what is missing, and returns all results of the folder. */
  Analysis run(Experiment experiment) throws IOException, InterruptedException {
    try (FolderLock claim = FolderLock.of(experiment)) {
      new Runner(experiment, new PrintWriter(Writer.nullWriter()), false).run(claim, command);
    }
    return Analysis.of(List.of(experiment.out().orElseThrow()), registry);
  }

  Confirmation confirmation(
      SearchSpace.Candidate winner,
      Analysis study,
      Optional<Comparison> comparison,
      Conclusion conclusion,
      boolean hasLost) {
    return new Confirmation(
        study, comparison, conclusion, hasLost, space.flags(hasLost ? space.usual() : winner));
  }
}
