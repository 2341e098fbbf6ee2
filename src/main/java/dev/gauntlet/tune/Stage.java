package dev.gauntlet.tune;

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

/**
 * What both kinds of {@link Track} run with.
 *
 * @param settings the user's settings
 * @param space what is tuned
 * @param registry the domains and solvers
 * @param folder holds a results folder for the race, and one for the confirmation
 * @param command the command line, for the record
 */
record Stage(Settings settings, Space space, Registry registry, Path folder, String command) {
  static final String RACE = "race";
  static final String CONFIRMATION = "confirmation";

  /** The user's settings, with some candidates and other values in place. */
  Settings with(List<Space.Candidate> candidates, String part, Map<Key, String> values) {
    Map<Key, List<Value>> merged = new EnumMap<>(settings.values());
    merged.remove(Key.TOTAL_TIME);
    merged.putAll(space.entries(candidates));
    merged.put(Key.OUT, List.of(Value.ofFlag(Key.OUT, folder.resolve(part).toString())));
    values.forEach((key, text) -> merged.put(key, List.of(Value.ofFlag(key, text))));
    return new Settings(merged);
  }

  Planner planner() {
    return new Planner(registry, Machine.here());
  }

  /** Runs what is missing, and returns all results of the folder. */
  Study run(Experiment experiment) throws IOException, InterruptedException {
    try (FolderClaim claim = FolderClaim.of(experiment);
        ResultsWriter results = new ResultsWriter(claim, experiment, command)) {
      new Runner(experiment, results, new PrintWriter(Writer.nullWriter()), false).run();
    }
    return Study.of(List.of(experiment.out().orElseThrow()), registry);
  }
}
