package dev.gauntlet.tune;

import dev.gauntlet.analysis.Comparison;
import dev.gauntlet.analysis.Study;
import dev.gauntlet.experiment.Experiment;
import dev.gauntlet.experiment.Key;
import dev.gauntlet.experiment.Machine;
import dev.gauntlet.experiment.Planner;
import dev.gauntlet.experiment.Registry;
import dev.gauntlet.experiment.Settings;
import dev.gauntlet.experiment.Value;
import dev.gauntlet.results.FolderClaim;
import dev.gauntlet.results.ResultsWriter;
import dev.gauntlet.runner.Runner;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What both kinds of {@link Track} plan and run with. */
final class Stage {
  static final String RACE = "race";

  private final Settings settings;
  private final Space space;
  private final Registry registry;
  private final Path folder;
  private final String command;

  /** One for all plans, so that the build runs and the sets are read once. */
  private final Planner planner;

  /** The folder holds a results folder for the race, and one for each winner's confirmation. */
  Stage(Settings settings, Registry registry, Path folder, String command) {
    this.settings = settings;
    this.registry = registry;
    this.folder = folder;
    this.command = command;
    space = new Space(settings);
    planner = new Planner(registry, Machine.here());
  }

  Space space() {
    return space;
  }

  Planner planner() {
    return planner;
  }

  /** A longer race in the same folder may have another winner. */
  static String confirmationOf(Space.Candidate winner) {
    return "confirmation-" + winner.label();
  }

  /** The user's settings, with some candidates and other values in place. */
  Settings with(List<Space.Candidate> candidates, String part, Map<Key, String> values) {
    Map<Key, List<Value>> merged = new EnumMap<>(settings.values());
    merged.remove(Key.TOTAL_TIME);
    merged.putAll(space.entries(candidates));
    merged.put(Key.OUT, List.of(Value.ofFlag(Key.OUT, folder.resolve(part).toString())));
    values.forEach((key, text) -> merged.put(key, List.of(Value.ofFlag(key, text))));
    return new Settings(merged);
  }

  /** Runs what is missing, and returns all results of the folder. */
  Study run(Experiment experiment) throws IOException, InterruptedException {
    try (FolderClaim claim = FolderClaim.of(experiment);
        ResultsWriter results = new ResultsWriter(claim, experiment, command)) {
      new Runner(experiment, results, new PrintWriter(Writer.nullWriter()), false).run();
    }
    return Study.of(List.of(experiment.out().orElseThrow()), registry);
  }

  Confirmation confirmation(
      Space.Candidate winner, Study study, Optional<Comparison> comparison, int verdict) {
    return new Confirmation(
        study, comparison, verdict, space.flags(verdict < 0 ? space.usual() : winner));
  }
}
