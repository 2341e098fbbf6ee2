package dev.gauntlet.launch;

import dev.gauntlet.api.InputException;
import dev.gauntlet.experiment.Experiment;
import dev.gauntlet.experiment.Machine;
import dev.gauntlet.experiment.RunLimits;
import dev.gauntlet.experiment.SolverDefinition;
import dev.gauntlet.experiment.plan.Planner;
import dev.gauntlet.experiment.plan.SolverSpec;
import dev.gauntlet.experiment.plan.StoredSet;
import dev.gauntlet.plugin.Registry;
import dev.gauntlet.process.Commands;
import dev.gauntlet.results.folder.Manifest;
import dev.gauntlet.results.folder.ResultsFolder;
import dev.gauntlet.settings.Assignment;
import dev.gauntlet.settings.Setting;
import dev.gauntlet.settings.SettingValue;
import dev.gauntlet.settings.Settings;
import dev.gauntlet.text.Hashes;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/**
 * Plans one solver of a results folder again, from its definition and from the folder's copies of
 * its files.
 */
final class StoredSolver {
  private final Rerun.Version version;
  private final Path folder;
  private final SolverDefinition definition;

  StoredSolver(Rerun.Version version, Manifest.SetEntry set) {
    this.version = version;
    folder = version.folder().path();
    definition = set.definition(version.storedLabel());
  }

  /**
   * Plans the solver alone. It has its own registry, so that two versions of a plug-in do not
   * clash.
   */
  Experiment planOn(StoredSet problems, Settings common) {
    try {
      Map<Setting, List<SettingValue>> values = new HashMap<>(common.values());
      RunLimits.of(definition)
          .values()
          .forEach((key, text) -> values.put(key, List.of(value(text, Path.of("")))));
      values.put(Setting.PLUGIN, plugins());
      Experiment plan =
          new Planner(new Registry(), Machine.here())
              .planOn(List.of(List.of(problems)), new Settings(values), List.of(spec()));
      requireSameAs(plan.contenders().get(0).definition());
      return plan;
    } catch (InputException e) {
      throw e.at("%s: '%s' cannot be run again".formatted(folder, version.storedLabel()));
    }
  }

  private static SettingValue value(String text, Path base) {
    return new SettingValue(text, "the manifest", base);
  }

  /** The last command that entered the solver. */
  private Manifest.Launch launch() {
    return version.folder().manifest().launches().stream()
        .filter(launch -> launch.heapMb().containsKey(version.storedLabel()))
        .reduce((earlier, later) -> later)
        .orElseThrow(() -> new InputException("the manifest lists no command that ran it"));
  }

  private List<SettingValue> plugins() {
    if (definition.pluginHash().isPresent() && launch().plugins().isEmpty()) {
      throw new InputException(
          "the manifest does not list its plug-ins; resume the folder once to add them");
    }
    return launch().plugins().stream()
        .map(hash -> value(hash, ResultsFolder.inputsOf(folder)))
        .toList();
  }

  private SolverSpec spec() {
    Optional<String> name = definition.solverName();
    if (name.isEmpty()) {
      Path copies = programCopies().toAbsolutePath();
      List<String> words =
          Commands.split(definition.setting(Setting.PROGRAM).orElseThrow()).stream()
              .map(word -> copyOf(word, copies).orElse(word))
              .toList();
      return new SolverSpec.Outside(
          value(version.label(), copies), version.label(), Commands.quoted(words), List.of());
    }
    if (definition.pluginHash().isEmpty()
        && !launch().version().equals(Manifest.gauntletVersion())) {
      throw new InputException(
          "it was a part of Gauntlet %s, and this is %s"
              .formatted(launch().version(), Manifest.gauntletVersion()));
    }
    List<Assignment> options =
        definition.options().given().entrySet().stream()
            .map(option -> new Assignment(option.getKey(), option.getValue()))
            .toList();
    return new SolverSpec.Java(
        value(version.label(), Path.of("")), Optional.of(version.label()), name.get(), options);
  }

  /** The folder that has an intact copy of each file of the program. */
  private Path programCopies() {
    Map<String, String> hashes = definition.hashesOfCopies();
    if (hashes.isEmpty()) {
      return folder;
    }
    return Stream.ofNullable(ResultsFolder.programsOf(folder).toFile().listFiles())
        .flatMap(Stream::of)
        .map(File::toPath)
        .filter(
            copies ->
                hashes.entrySet().stream()
                    .allMatch(file -> hasHash(copies.resolve(file.getKey()), file.getValue())))
        .findFirst()
        .orElseThrow(
            () -> new InputException("the copies of its files are missing or have been changed"));
  }

  private static boolean hasHash(Path file, String firstDigits) {
    return Files.isRegularFile(file) && Hashes.sha256(file).startsWith(firstDigits);
  }

  /**
   * Finds the copy of a file that a word names by an absolute path, or by a path that leads
   * upwards. Other paths are found among the copies as they are.
   */
  private Optional<String> copyOf(String word, Path copies) {
    if (!new File(word).isAbsolute() && !word.startsWith("..")) {
      return Optional.empty();
    }
    String path = "/" + FilenameUtils.separatorsToUnix(word).replaceFirst("^(\\.\\./|/)+", "");
    return definition.hashesOfCopies().keySet().stream()
        .filter(
            name -> {
              String stored = "/" + FilenameUtils.separatorsToUnix(name);
              return path.endsWith(stored) || stored.endsWith(path);
            })
        .max(Comparator.comparingInt(String::length))
        .map(name -> copies.resolve(name).toString());
  }

  /** Refuses a plan in which something differs of which the folder has no copy. */
  private void requireSameAs(SolverDefinition planned) {
    Map<String, String> now = planned.uncopied();
    definition
        .uncopied()
        .forEach(
            (key, stored) -> {
              if (!stored.equals(now.get(key))) {
                throw new InputException(
                    key
                        + " has changed, and the folder has no copy of it; a program's files are kept if --source names them");
              }
            });
  }
}
