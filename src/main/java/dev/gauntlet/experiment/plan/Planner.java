package dev.gauntlet.experiment.plan;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import dev.gauntlet.api.Domain;
import dev.gauntlet.api.InputException;
import dev.gauntlet.catalogue.Catalogue;
import dev.gauntlet.experiment.Batch;
import dev.gauntlet.experiment.Contender;
import dev.gauntlet.experiment.Experiment;
import dev.gauntlet.experiment.Machine;
import dev.gauntlet.experiment.Match;
import dev.gauntlet.experiment.Status;
import dev.gauntlet.output.Inputs;
import dev.gauntlet.plugin.Registry;
import dev.gauntlet.problems.EarlierResults;
import dev.gauntlet.problems.Instance;
import dev.gauntlet.problems.InstanceSet;
import dev.gauntlet.problems.Selection;
import dev.gauntlet.problems.SetLoader;
import dev.gauntlet.problems.StoredPlan;
import dev.gauntlet.problems.UserFiles;
import dev.gauntlet.process.Commands;
import dev.gauntlet.settings.Setting;
import dev.gauntlet.settings.SettingValue;
import dev.gauntlet.settings.Settings;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Numbers;
import dev.gauntlet.text.TextFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Resolves flags, and perhaps an experiment file under them, into an {@link Experiment}. */
public final class Planner {

  private final Registry registry;
  private final Machine machine;
  private final SetLoader loader;
  private final EarlierResults earlier;
  private final Set<String> built = new HashSet<>();
  private final Set<String> notes = new LinkedHashSet<>();

  public Planner(Registry registry, Machine machine) {
    this(registry, machine, EarlierResults.NONE);
  }

  public Planner(Registry registry, Machine machine, EarlierResults earlier) {
    this.earlier = earlier;
    this.registry = registry;
    this.machine = machine;
    loader = new SetLoader(registry);
  }

  /**
   * One batch or match.
   *
   * @param settings its settings
   * @param solvers the solvers that it enters
   * @param stored its sets, if they come from a results folder and not from {@code --problems}
   * @param inheritsLimits whether the limits that it lacks come from the folder of {@code --out}
   */
  private record Part(
      Settings settings, List<SolverSpec> solvers, List<StoredSet> stored, boolean inheritsLimits) {
    Part(Settings settings, List<SolverSpec> solvers) {
      this(settings, solvers, List.of(), false);
    }

    static Part of(Settings settings) {
      return new Part(settings, SolverSpec.of(settings));
    }
  }

  /** An experiment file, with the name that its results folders get. */
  private record NamedFile(String name, ExperimentFile content) {
    static NamedFile find(String experiment) {
      Path path = new SettingValue(experiment, "the experiment", Path.of("")).path();
      if (Files.isRegularFile(path) || experiment.contains(".") || experiment.contains("/")) {
        TextFile file = TextFile.at(path);
        Path base = requireNonNullElse(path.getParent(), Path.of(""));
        return new NamedFile(file.stem(), ExperimentFile.read(file, base));
      }
      Catalogue.Entry bundled =
          Names.find(
              "experiment", experiment, new Catalogue().experiments(), Catalogue.Entry::name);
      return new NamedFile(
          bundled.name(), ExperimentFile.read(Catalogue.file(bundled.file()), Path.of("")));
    }
  }

  /**
   * The settings of each batch of an experiment, and then of each match. Nothing is planned or
   * built.
   */
  public static List<Settings> settingsOf(String experiment, Settings flags) {
    ExperimentFile file = NamedFile.find(experiment).content.withTopLevelAsMatch(flags);
    return Stream.concat(file.batches(flags).stream(), file.matches(flags).stream()).toList();
  }

  /** Runs the build command of some settings, unless it has parameters or has been run already. */
  public void build(Settings settings) {
    settings
        .find(Setting.BUILD)
        .filter(build -> Commands.placeholders(build.text()).isEmpty() && built.add(build.text()))
        .ifPresent(build -> Build.run(build, Map.of()));
  }

  /**
   * Plans the batch that the flags describe. If they give no limit, it has those of its results
   * folder.
   */
  public Experiment plan(Settings flags) {
    Part part =
        new Part(flags, SolverSpec.of(flags), List.of(), !InheritedLimits.isAnyGiven(flags));
    return plan(Optional.empty(), flags, List.of(part), List.of());
  }

  /**
   * Plans a batch for each group of stored sets. The limits that the flags lack come from the
   * folder of {@code --out}.
   */
  public Experiment planOn(List<List<StoredSet>> groups, Settings flags, List<SolverSpec> solvers) {
    return plan(
        Optional.empty(),
        flags,
        groups.stream().map(sets -> new Part(flags, solvers, sets, true)).toList(),
        List.of());
  }

  /** Plans a batch with these solvers in place of those in the flags. */
  public Experiment plan(Settings flags, List<SolverSpec> solvers) {
    return plan(Optional.empty(), flags, List.of(new Part(flags, solvers)), List.of());
  }

  /** Plans the match that the flags describe. */
  public Experiment planMatch(Settings flags) {
    return planMatch(flags, SolverSpec.of(flags));
  }

  /** Plans a match with these players in place of those in the flags. */
  public Experiment planMatch(Settings flags, List<SolverSpec> players) {
    return plan(Optional.empty(), flags, List.of(), List.of(new Part(flags, players)));
  }

  /** Plans an experiment file, or the bundled experiment of that name. Flags override it. */
  public Experiment plan(String experiment, Settings flags) {
    NamedFile named = NamedFile.find(experiment);
    ExperimentFile file = named.content.withTopLevelAsMatch(flags);
    return plan(
            Optional.of(named.name),
            file.defaults().overriddenBy(flags),
            file.batches(flags).stream().map(Part::of).toList(),
            file.matches(flags).stream().map(Part::of).toList())
        .writing(file.outputs());
  }

  private Experiment plan(
      Optional<String> name, Settings global, List<Part> batchParts, List<Part> matchParts) {
    List<Part> parts = Stream.concat(batchParts.stream(), matchParts.stream()).toList();
    Optional<Path> out = global.find(Setting.OUT).map(SettingValue::path);
    out.ifPresent(folder -> inputsOf(parts.stream().map(Part::settings)).requireOther(folder));
    parts.stream()
        .filter(part -> Build.parametersOf(part.settings, part.solvers).isEmpty())
        .flatMap(part -> part.settings.find(Setting.BUILD).stream())
        .filter(build -> built.add(build.text()))
        .forEach(build -> Build.run(build, Map.of()));
    registry.load(global.all(Setting.PLUGIN));
    int jobs = global.givenAmount(Setting.JOBS).map(Long::intValue).orElse(machine.defaultJobs());
    if (jobs > machine.cores()) {
      notes.add(
          "%d jobs share %s, so times will be too long"
              .formatted(jobs, Numbers.counted(machine.cores(), "core")));
    }

    List<Batch> batches = batchParts.stream().map(part -> batch(part, jobs)).toList();
    List<Match> matches = new ArrayList<>();
    for (Part part : matchParts) {
      matches.add(
          new MatchPlanner(part.settings, registry, notes::add)
              .plan(part.solvers, matches, loader.contents(), machine.defaultHeap(4 * jobs)));
    }
    if (jobs > machine.cores() && !matches.isEmpty()) {
      notes.add("a match plays no more games at once than there are cores");
    }
    if (!machine.system().startsWith("Linux")
        && parts.stream()
            .flatMap(part -> part.solvers.stream())
            .anyMatch(SolverSpec.Outside.class::isInstance)) {
      notes.add(
          "only on Linux do outside programs have CPU times, memory figures and a memory limit; here their orphans may also outlive them");
    }
    if (out.filter(UserFiles::isResultsFolder).isPresent()) {
      StoredPlan stored = new StoredPlan(global);
      for (Contender contender :
          Stream.concat(
                  batches.stream().map(Batch::contenders), matches.stream().map(Match::players))
              .flatMap(List::stream)
              .toList()) {
        if (contender instanceof Contender.OutsideProgram outside) {
          notes.add(outside.program().resumeNote(stored.definition(outside.label())));
        }
      }
    }
    return new Experiment(
        name.orElseGet(
            () -> batches.isEmpty() ? matches.get(0).name() + "-match" : batches.get(0).domain()),
        batches,
        matches,
        machine,
        jobs,
        out,
        global.find(Setting.NOTE).map(SettingValue::text).orElse(""),
        loader.contents(),
        registry.plugins().stream().map(plugin -> plugin.keepIn(loader.contents())).toList(),
        global.find(Setting.RETRY).map(value -> value.as(Planner::statuses)).orElse(Set.of()),
        List.copyOf(notes),
        List.of());
  }

  private static Set<Status> statuses(String text) {
    return Stream.of(text.split("[,|]", -1))
        .map(name -> Names.find("status", name.strip(), List.of(Status.values()), Status::toString))
        .collect(toSet());
  }

  /** The files and folders that some batches or matches read their problems and sources from. */
  public static Inputs inputsOf(Stream<Settings> tables) {
    return Inputs.of(
        tables
            .flatMap(
                table ->
                    Stream.of(Setting.PROBLEMS, Setting.SOURCE, Setting.OPENINGS)
                        .flatMap(key -> table.all(key).stream()))
            .map(SettingValue::path)
            .toList());
  }

  private Batch batch(Part part, int jobs) {
    List<InstanceSet<?>> sets =
        part.stored.isEmpty()
            ? loader.load(part.settings)
            : part.stored.stream()
                .<InstanceSet<?>>map(
                    set -> loader.reload(set.source(), set.copies(), part.settings))
                .toList();
    Settings settings = TargetPlanner.withFolderAsBestKnown(withInherited(part, sets));
    for (InstanceSet<?> set : sets) {
      notes.addAll(set.notes());
      notes.addAll(set.warnings());
    }
    List<Instance> instances = instances(part, sets, settings);
    Domain<?, ?> domain = sets.get(0).domain();
    List<Contender> contenders =
        new ContenderPlanner(settings, Setting.Trait.BATCH, machine.defaultHeap(jobs))
            .contenders(part.solvers, domain, registry, loader.contents());
    int seeds =
        part.stored.isEmpty() || settings.find(Setting.SEEDS).isPresent()
            ? (int) settings.amount(Setting.SEEDS)
            : part.stored.get(0).seeds();
    PlanLimits.requireRuns((double) instances.size() * contenders.size() * seeds);
    if (settings.find(Setting.TOTAL_TIME).isPresent()) {
      PlanLimits.requireTrialsInRounds((double) instances.size() * seeds);
    }
    for (Contender contender : contenders) {
      if (contender instanceof Contender.JavaSolver solver) {
        check(solver, instances);
      } else if (contender instanceof Contender.OutsideProgram outside) {
        outside
            .program()
            .uncheckedFolders()
            .forEach(
                path ->
                    notes.add(
                        "a change in "
                            + path
                            + " would go unnoticed; if it holds code, name it with --source"));
      }
    }
    if (contenders.stream()
        .anyMatch(each -> jobs * (each.limits().heapBytes() >> 20) > machine.memoryMb())) {
      notes.add(
          "the heaps of " + Numbers.counted(jobs, "job") + " may not fit this machine's memory");
    }
    return new Batch(
        settings,
        sets,
        instances,
        contenders,
        seeds,
        settings.find(Setting.TARGET).map(value -> TargetPlanner.target(value, instances)),
        settings.givenAmount(Setting.TOTAL_TIME));
  }

  /**
   * A batch that names its problems keeps the default limits if the folder's solvers have several.
   */
  private Settings withInherited(Part part, List<InstanceSet<?>> sets) {
    if (!part.inheritsLimits) {
      return part.settings;
    }
    InheritedLimits limits =
        new InheritedLimits(
            part.settings,
            sets,
            ContenderPlanner.unsweptLabels(part.solvers, sets.get(0).domain(), registry));
    return part.stored.isEmpty() && !limits.areClear()
        ? part.settings
        : limits.settings(notes::add);
  }

  private void check(Contender.JavaSolver contender, List<Instance> instances) {
    for (Instance instance : instances) {
      try {
        instance.set().check(instance.number(), contender.name(), contender.options(), registry);
      } catch (InputException e) {
        throw e.at("the solver '" + contender.label() + "' does not suit " + instance);
      }
    }
  }

  private List<Instance> instances(Part part, List<InstanceSet<?>> sets, Settings settings) {
    List<Instance> picked =
        part.stored.isEmpty()
            ? Selection.of(sets, settings)
            : StoredSet.instances(part.stored, sets, settings);
    boolean inheritsTarget =
        part.settings.find(Setting.TARGET).isEmpty() && settings.find(Setting.TARGET).isPresent();
    if (inheritsTarget && part.stored.isEmpty() && settings.find(Setting.BEST_KNOWN).isEmpty()) {
      return TargetPlanner.withScores(picked, earlier.bestKnown(settings.all(Setting.OUT).get(0)));
    }
    return settings
        .find(Setting.BEST_KNOWN)
        .map(file -> TargetPlanner.withBestKnown(file, sets, picked, earlier, notes::add))
        .orElse(picked);
  }
}
