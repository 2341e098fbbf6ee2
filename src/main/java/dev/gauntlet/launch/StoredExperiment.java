package dev.gauntlet.launch;

import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Solver;
import dev.gauntlet.experiment.Experiment;
import dev.gauntlet.experiment.plan.Planner;
import dev.gauntlet.experiment.plan.SolverSpec;
import dev.gauntlet.experiment.plan.StoredSet;
import dev.gauntlet.plugin.Registry;
import dev.gauntlet.problems.SetSource;
import dev.gauntlet.results.RunKey;
import dev.gauntlet.results.RunRow;
import dev.gauntlet.results.folder.Manifest;
import dev.gauntlet.results.folder.ResultsFolder;
import dev.gauntlet.results.folder.TypedCommands;
import dev.gauntlet.settings.Setting;
import dev.gauntlet.settings.SettingValue;
import dev.gauntlet.settings.Settings;
import dev.gauntlet.text.Names;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** Plans further runs on the problems of a results folder, from the folder's own copies of them. */
public final class StoredExperiment {
  /**
   * The settings that are in no solver's definition, but that shape its times. They stay as they
   * were last given.
   */
  private static final List<Setting> KEPT_SETTINGS = List.of(Setting.JOBS, Setting.SETUP_LIMIT);

  private final ResultsFolder folder;

  StoredExperiment(ResultsFolder folder) {
    this.folder = folder;
    folder.requireCopies();
  }

  /** Whether some flags add solvers to a results folder, and leave the problems to it. */
  public static boolean isExtendedBy(Settings flags) {
    return flags.all(Setting.PROBLEMS).isEmpty()
        && flags.find(Setting.OUT).map(SettingValue::path).filter(ResultsFolder::isAt).isPresent();
  }

  /**
   * Plans the solvers of the flags on the instances, seeds and limits of the folder of {@code
   * --out}. Flags override these.
   */
  public static Experiment extend(Settings flags, Planner planner, Registry registry)
      throws IOException {
    StoredExperiment stored =
        new StoredExperiment(ResultsFolder.read(flags.all(Setting.OUT).get(0).path()));
    List<SolverSpec> solvers = SolverSpec.of(flags);
    if (solvers.isEmpty()) {
      throw new InputException("name the solvers to run in this folder, with --solver or --program")
          .at(stored.folder.path().toString());
    }
    List<Manifest.SetEntry> sets = stored.setsFor(flags, solvers, registry);
    for (Manifest.SetEntry set : sets) {
      TypedCommands.require(
          stored.folder.path(), set.source(), registry.domain(set.source().domain()), flags);
    }
    return planner.planOn(
        stored.batchesOf(sets), stored.keptSettings().overriddenBy(flags), solvers);
  }

  /**
   * The sets of the domain that the flags name, or else of each domain that has all the solvers.
   */
  private List<Manifest.SetEntry> setsFor(
      Settings flags, List<SolverSpec> solvers, Registry registry) {
    List<String> stored =
        folder.manifest().sets().stream().map(set -> set.source().domain()).distinct().toList();
    if (stored.isEmpty()) {
      throw new InputException("this folder has no problems yet; give --problems")
          .at(folder.path().toString());
    }
    List<String> domains =
        flags
            .find(Setting.DOMAIN)
            .map(
                value ->
                    value.<String>as(
                        name -> Names.find("domain of this folder", name, stored, each -> each)))
            .map(List::of)
            .orElseGet(
                () ->
                    stored.stream()
                        .filter(domain -> stored.size() == 1 || hasAll(domain, solvers, registry))
                        .toList());
    if (domains.isEmpty()) {
      throw new InputException(
              "this folder has several domains; choose one with --domain: "
                  + String.join(", ", stored))
          .at(folder.path().toString());
    }
    return folder.manifest().sets().stream()
        .filter(set -> domains.contains(set.source().domain()))
        .toList();
  }

  private static boolean hasAll(String domain, List<SolverSpec> specs, Registry registry) {
    List<String> names =
        registry.domains().stream()
            .filter(each -> each.name().equals(domain))
            .flatMap(each -> registry.solvers(each).stream().map(Solver::name))
            .toList();
    return specs.stream()
        .allMatch(spec -> spec instanceof SolverSpec.Java java && names.contains(java.name()));
  }

  /** Groups the sets that have been run together: with the same solvers, limits and seeds. */
  List<List<StoredSet>> batchesOf(List<Manifest.SetEntry> sets) {
    Map<List<Object>, List<StoredSet>> batches = new LinkedHashMap<>();
    for (Manifest.SetEntry entry : sets) {
      StoredSet set = storedSet(entry.source());
      batches
          .computeIfAbsent(
              List.of(entry.source().domain(), entry.solvers(), set.seeds()),
              any -> new ArrayList<>())
          .add(set);
    }
    return List.copyOf(batches.values());
  }

  StoredSet storedSet(SetSource source) {
    SortedMap<Integer, Double> bestKnown = new TreeMap<>();
    folder.instances().values().stream()
        .filter(row -> row.key().isIn(source))
        .forEach(row -> bestKnown.put(row.key().number(), row.bestKnown()));
    int seeds =
        folder.runs().stream()
            .map(RunRow::key)
            .filter(key -> key.instance().isIn(source))
            .mapToInt(RunKey::seed)
            .max()
            .orElse(1);
    return new StoredSet(source, ResultsFolder.inputsOf(folder.path()), bestKnown, seeds);
  }

  Settings keptSettings() {
    Settings settings = new Settings(Map.of());
    for (Manifest.Launch launch : folder.manifest().launches()) {
      for (Map<String, List<String>> typed : launch.batches()) {
        for (Setting key : KEPT_SETTINGS) {
          for (String text : typed.getOrDefault(key.toString(), List.of())) {
            settings =
                settings.with(key, new SettingValue(text, folder.path() + ": " + key, Path.of("")));
          }
        }
      }
    }
    return settings;
  }
}
