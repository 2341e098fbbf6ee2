package dev.gauntlet.experiment.plan;

import dev.gauntlet.api.Budget;
import dev.gauntlet.api.Domain;
import dev.gauntlet.api.Options;
import dev.gauntlet.capability.Capabilities;
import dev.gauntlet.experiment.Contender;
import dev.gauntlet.experiment.Definitions;
import dev.gauntlet.experiment.Limits;
import dev.gauntlet.experiment.Program;
import dev.gauntlet.experiment.Target;
import dev.gauntlet.plugin.Registry;
import dev.gauntlet.settings.Assignment;
import dev.gauntlet.settings.Setting;
import dev.gauntlet.settings.SettingValue;
import dev.gauntlet.settings.Settings;
import dev.gauntlet.text.Quantity;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Crosses the solvers of a batch or a match with its limits, to give its contenders. */
final class ContenderPlanner {
  private final Settings settings;
  private final Setting.Trait kind;
  private final long defaultHeap;
  private final Map<String, Contender> byLabel = new LinkedHashMap<>();

  /** Makes a contender once its label, limits and the settings that define its runs are known. */
  private interface Maker {
    Contender make(String label, Limits limits, Map<String, String> runSettings);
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
    if (specs.isEmpty()) {
      settings.required(Setting.SOLVER);
    }
    ProgramPlanner programPlanner = new ProgramPlanner(settings, specs, contents);
    List<Program> programs = new ArrayList<>();
    for (SolverSpec spec : specs) {
      if (spec instanceof SolverSpec.Java java) {
        for (SolverChoice choice :
            spec.origin().as(any -> SolverChoice.of(java, registry.solver(domain, java.name())))) {
          enter(spec, choice.label(), javaSolver(choice, domain, registry));
        }
      } else if (spec instanceof SolverSpec.Outside outside) {
        if (!Capabilities.of(domain).admitsPrograms()) {
          throw spec.origin()
              .error("the domain " + domain.name() + " takes only Java solvers; see --plugin");
        }
        for (Program program : spec.origin().as(any -> programPlanner.programsOf(outside))) {
          programs.add(program);
          enter(
              spec,
              program.label(),
              (label, limits, runSettings) ->
                  new Contender(
                      label,
                      "",
                      Options.DEFAULTS,
                      Optional.of(program),
                      limits,
                      joined(program.definition(), runSettings)));
        }
      }
    }
    programPlanner.requireNoneRebuilt(programs);
    return List.copyOf(byLabel.values());
  }

  private static Maker javaSolver(SolverChoice choice, Domain<?, ?> domain, Registry registry) {
    Map<String, String> definition = choice.definition();
    registry
        .pluginHash(domain, choice.solver(), choice.options())
        .ifPresent(hash -> definition.put("the hash of its plug-ins", hash));
    registry
        .classPathHash(domain, choice.solver(), choice.options())
        .ifPresent(hash -> definition.put(Definitions.contentKey("its classes"), hash));
    return (label, limits, runSettings) ->
        new Contender(
            label,
            choice.solver().name(),
            choice.resolvedOptions(),
            Optional.empty(),
            limits,
            joined(definition, runSettings));
  }

  private static Map<String, String> joined(Map<String, String> first, Map<String, String> second) {
    Map<String, String> both = new LinkedHashMap<>(first);
    both.putAll(second);
    return both;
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
  private Map<String, String> runSettings(Settings picked, Limits limits) {
    Map<String, String> texts = new LinkedHashMap<>();
    if (Setting.TIME_LIMIT.has(kind) && limits.timeNanos() != Budget.UNLIMITED) {
      texts.put(Setting.TIME_LIMIT.toString(), Quantity.TIME.exact(limits.timeNanos()));
    }
    for (Setting key : Setting.with(Setting.Trait.DEFINES_RUNS)) {
      picked
          .find(key)
          .filter(any -> key.has(kind))
          .ifPresent(
              value -> texts.put(key.toString(), value.as(text -> standardSpelling(key, text))));
    }
    return texts;
  }

  private static String standardSpelling(Setting key, String text) {
    return key == Setting.TARGET
        ? Target.parse(text).toString()
        : key.amount().map(amount -> amount.format(amount.parse(text))).orElse(text);
  }
}
