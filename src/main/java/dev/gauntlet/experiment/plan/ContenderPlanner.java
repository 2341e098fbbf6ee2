package dev.gauntlet.experiment.plan;

import dev.gauntlet.api.Budget;
import dev.gauntlet.api.Domain;
import dev.gauntlet.capability.Capabilities;
import dev.gauntlet.experiment.Contender;
import dev.gauntlet.experiment.Limits;
import dev.gauntlet.experiment.Program;
import dev.gauntlet.experiment.SolverDefinition;
import dev.gauntlet.experiment.Target;
import dev.gauntlet.plugin.PluginIdentity;
import dev.gauntlet.plugin.Registry;
import dev.gauntlet.problems.StoredPlan;
import dev.gauntlet.settings.Assignment;
import dev.gauntlet.settings.Setting;
import dev.gauntlet.settings.SettingValue;
import dev.gauntlet.settings.Settings;
import dev.gauntlet.text.Quantity;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Crosses the solvers of a batch or a match with its limits, to give its contenders. */
final class ContenderPlanner {
  private final Settings settings;
  private final Setting.Trait kind;
  private final long defaultHeap;
  private final Map<String, Contender> byLabel = new LinkedHashMap<>();

  /** Makes a contender once its label, limits and the settings that define its runs are known. */
  private interface Maker {
    Contender make(String label, Limits limits, SolverDefinition runSettings);
  }

  /** The kind is {@code BATCH} or {@code MATCH}. */
  ContenderPlanner(Settings settings, Setting.Trait kind, long defaultHeap) {
    this.settings = settings;
    this.kind = kind;
    this.defaultHeap = defaultHeap;
  }

  /** Plans the contenders. The content of programs' files goes into {@code contents}, by hash. */
  List<Contender> contenders(
      List<SolverSpec> specs,
      Domain<?, ?> domain,
      Registry registry,
      Map<String, byte[]> contents) {
    return contenders(specs, Optional.of(domain), registry, contents);
  }

  /** Plans contenders for a domain, or programs for a referee, which has no domain. */
  List<Contender> contenders(
      List<SolverSpec> specs,
      Optional<Domain<?, ?>> ofDomain,
      Registry registry,
      Map<String, byte[]> contents) {
    if (specs.isEmpty()) {
      settings.required(Setting.SOLVER);
    }
    List<String> plugins =
        registry.plugins().stream().map(plugin -> plugin.keepIn(contents)).toList();
    StoredPlan stored = new StoredPlan(settings);
    ProgramPlanner programPlanner = new ProgramPlanner(settings, specs, contents);
    List<Program> programs = new ArrayList<>();
    for (SolverSpec spec : specs) {
      if (spec instanceof SolverSpec.Java java) {
        Domain<?, ?> domain =
            ofDomain.orElseThrow(
                () ->
                    spec.origin()
                        .error("a referee starts its players itself, so each must be a --program"));
        for (SolverChoice choice : choices(java, domain, registry)) {
          enter(spec, choice.label(), javaSolver(choice, domain, registry, plugins, stored));
        }
      } else if (spec instanceof SolverSpec.Outside outside) {
        if (ofDomain.isPresent() && !Capabilities.of(ofDomain.get()).admitsPrograms()) {
          throw spec.origin()
              .error(
                  "the domain " + ofDomain.get().name() + " takes only Java solvers; see --plugin");
        }
        spec.origin()
            .as(any -> programPlanner.programsOf(outside))
            .forEach(
                (program, parameters) -> {
                  programs.add(program);
                  enter(spec, program.label(), outsideProgram(program, parameters));
                });
      }
    }
    programPlanner.requireNoneRebuilt(programs);
    return List.copyOf(byLabel.values());
  }

  /** The labels that some solvers get, before a sweep of limits adds to them. */
  static Set<String> unsweptLabels(List<SolverSpec> specs, Domain<?, ?> domain, Registry registry) {
    Set<String> labels = new HashSet<>();
    for (SolverSpec spec : specs) {
      if (spec instanceof SolverSpec.Java java) {
        choices(java, domain, registry).forEach(choice -> labels.add(choice.label()));
      } else if (spec instanceof SolverSpec.Outside outside) {
        spec.origin()
            .as(any -> Sweep.of(outside.options()))
            .forEach(sweep -> labels.add(sweep.label(outside.label(), ":")));
      }
    }
    return labels;
  }

  private static List<SolverChoice> choices(
      SolverSpec.Java spec, Domain<?, ?> domain, Registry registry) {
    return spec.origin().as(any -> SolverChoice.of(spec, registry.solver(domain, spec.name())));
  }

  private static Maker javaSolver(
      SolverChoice choice,
      Domain<?, ?> domain,
      Registry registry,
      List<String> plugins,
      StoredPlan stored) {
    SolverDefinition own = choice.definition();
    SolverDefinition withClasses =
        registry
            .classPathHash(domain, choice.solver(), choice.options())
            .map(hash -> own.withContentHash("its classes", hash))
            .orElse(own);
    Optional<PluginIdentity> identity =
        registry.pluginIdentity(domain, choice.solver(), choice.options());
    return (label, limits, runSettings) -> {
      Optional<String> storedHash = new SolverDefinition(stored.definition(label)).pluginHash();
      SolverDefinition definition =
          identity
              .map(code -> storedHash.filter(code::matches).orElseGet(code::hash))
              .map(withClasses::withPluginHash)
              .orElse(withClasses);
      return new Contender.JavaSolver(
          label, choice.resolvedOptions(), limits, definition.and(runSettings), plugins);
    };
  }

  private static Maker outsideProgram(Program program, List<Assignment> parameters) {
    SolverDefinition definition =
        parameters.stream()
            .map(each -> SolverDefinition.EMPTY.withParameter(each.key(), each.value()))
            .reduce(program.definition(), SolverDefinition::and);
    return (label, limits, runSettings) ->
        new Contender.OutsideProgram(label, program, limits, definition.and(runSettings));
  }

  /** Enters a solver once for each combination of the limits that are swept. */
  private void enter(SolverSpec spec, String baseLabel, Maker maker) {
    List<Setting> sweepable =
        Setting.with(Setting.Trait.SWEEPS).stream()
            .filter(key -> settings.find(key).isPresent())
            .toList();
    for (Sweep sweep :
        Sweep.of(
            sweepable.stream()
                .map(key -> new Assignment(key.toString(), settings.all(key).get(0).text().strip()))
                .toList())) {
      PlanLimits.requireSolvers(byLabel.size() + 1L);
      Settings picked = settings;
      for (int index = 0; index < sweepable.size(); index++) {
        SettingValue given = settings.all(sweepable.get(index)).get(0);
        picked =
            picked.with(
                sweepable.get(index),
                new SettingValue(sweep.values().get(index).value(), given.origin(), given.base()));
      }
      String label = sweep.label(baseLabel, "@");
      Limits limits = limits(picked);
      if (byLabel.put(label, maker.make(label, limits, runSettings(picked, limits))) != null) {
        throw spec.origin().error("two solvers are labelled '" + label + "'; name one with LABEL=");
      }
    }
  }

  private Limits limits(Settings picked) {
    Optional<Long> nodes = picked.givenAmount(Setting.NODE_LIMIT);
    long defaultTime =
        nodes.isPresent() ? Limits.SAFETY_STOP_NANOS : picked.amount(Setting.TIME_LIMIT);
    return new Limits(
        picked
            .givenAmount(Setting.TIME_LIMIT)
            .orElse(picked.find(Setting.TOTAL_TIME).isPresent() ? Budget.UNLIMITED : defaultTime),
        nodes.orElse(Budget.UNLIMITED),
        picked.givenAmount(Setting.MEMORY_LIMIT).orElse(defaultHeap),
        picked.amount(Setting.SETUP_LIMIT));
  }

  /** The settings that define a solver's runs, each in one standard spelling. */
  private SolverDefinition runSettings(Settings picked, Limits limits) {
    SolverDefinition definition = SolverDefinition.EMPTY;
    if (Setting.TIME_LIMIT.has(kind) && limits.timeNanos() != Budget.UNLIMITED) {
      definition = definition.with(Setting.TIME_LIMIT, Quantity.TIME.exact(limits.timeNanos()));
    }
    for (Setting key : Setting.with(Setting.Trait.DEFINES_RUNS)) {
      Optional<SettingValue> value = picked.find(key);
      if (value.isPresent() && key.has(kind)) {
        definition = definition.with(key, value.get().as(text -> standardSpelling(key, text)));
      }
    }
    return definition;
  }

  static String standardSpelling(Setting key, String text) {
    return key == Setting.TARGET
        ? Target.parse(text).toString()
        : key.amount().map(amount -> amount.format(amount.parse(text))).orElse(text);
  }
}
