package dev.gauntlet.tune;

import dev.gauntlet.analysis.Measure;
import dev.gauntlet.experiment.plan.SolverSpec;
import dev.gauntlet.settings.Setting;
import dev.gauntlet.settings.Settings;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Stream;

/**
 * What the user asks of a tuning.
 *
 * @param settings the batch or the match, with one solver
 * @param solversInFile the solvers of the experiment file, before flags override them
 * @param starts the values of {@code --start}
 * @param measure what candidates are ranked by
 * @param trainingShare the share of the instances or openings to search on
 * @param maxCandidates the most settings to try
 * @param maxRuns the most runs or games, those of the confirmation included
 * @param folder where the results go
 * @param command the command line, for the results folders
 */
public record TuningRequest(
    Settings settings,
    List<SolverSpec> solversInFile,
    List<String> starts,
    Measure measure,
    double trainingShare,
    int maxCandidates,
    OptionalLong maxRuns,
    Path folder,
    String command) {
  /** Whether the candidates play games against the baseline. */
  boolean isMatch() {
    return Stream.of(Setting.MOVE_TIME, Setting.MOVE_NODES, Setting.REFEREE)
            .anyMatch(key -> settings.find(key).isPresent())
        || (settings.all(Setting.PROBLEMS).isEmpty()
            && settings.find(Setting.OPENINGS).isPresent());
  }
}
