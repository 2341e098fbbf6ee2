package dev.gauntlet.cli;

import dev.gauntlet.analysis.History;
import dev.gauntlet.experiment.plan.Planner;
import dev.gauntlet.plugin.Registry;
import dev.gauntlet.results.folder.Manifest;
import dev.gauntlet.results.folder.ResultsFolder;
import dev.gauntlet.settings.Setting;
import dev.gauntlet.settings.Settings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * Finds the scorer that the user has now for a numbered results folder. It stands in the experiment
 * file of the folder's name, in the current folder. The stored scorer may be an older one, or may
 * lie where the project no longer is.
 */
final class PresentJudge {
  private PresentJudge() {}

  /**
   * The options of the domain and the build command of that file; none if there is no such file
   * with a scorer.
   */
  static Settings of(ResultsFolder results, Registry registry) {
    String folder = String.valueOf(results.path().getFileName());
    String file = History.experimentOf(folder) + ".toml";
    Settings none = new Settings(Map.of());
    if (file.startsWith(folder) || !Files.isRegularFile(Path.of(file))) {
      return none;
    }
    boolean hasJudge =
        results.manifest().sets().stream()
            .map(Manifest.SetEntry::source)
            .allMatch(
                set ->
                    registry.domains().stream()
                        .anyMatch(
                            domain ->
                                domain.name().equals(set.domain())
                                    && !set.judgeCommands(domain).isEmpty()));
    List<Settings> batches = hasJudge ? Planner.settingsOf(file, none) : List.of();
    return batches.size() == 1
        ? batches.get(0).only(key -> key == Setting.WITH || key == Setting.BUILD)
        : none;
  }
}
