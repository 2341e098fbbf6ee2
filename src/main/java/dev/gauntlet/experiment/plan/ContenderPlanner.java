package dev.gauntlet.experiment.plan;

import dev.gauntlet.api.Budget;
import dev.gauntlet.api.Domain;
import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Solver;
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
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Quantity;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;

/** Crosses a batch's solvers with its limits, to give its contenders. */
final class ContenderPlanner {
  private static final long DEFAULT_TIME = TimeUnit.SECONDS.toNanos(10);

  private static final long DEFAULT_SETUP = TimeUnit.MINUTES.toNanos(5);
  private static final long MIN_HEAP_BYTES = 16L << 20;

  private final Settings settings;
  private final long defaultHeap;

  private final Map<String, Contender> byLabel = new LinkedHashMap<>();

  /** A contender before it has limits. */
  private record Entry(
      String label,
      String solver,
      Options options,
      Optional<Program> program,
      Map<String, String> definition) {}

  ContenderPlanner(Settings settings, long defaultHeap) {
    this.settings = settings;
    this.defaultHeap = defaultHeap;
  }

  /** The content of programs' files goes into {@code contents}, under its hash. */
  List<Contender> contenders(Domain<?, ?> domain, Registry registry, Map<String, byte[]> contents) {
    Function<String, Solver<?, ?>> solvers = name -> registry.solver(domain, name);
    if (!Capabilities.of(domain).admitsPrograms() && !settings.all(Setting.PROGRAM).isEmpty()) {
      throw settings
          .all(Setting.PROGRAM)
          .get(0)
          .error("the domain " + domain.name() + " takes only Java solvers; see --plugin");
    }
    if (settings.all(Setting.PROGRAM).isEmpty()) {
      settings.required(Setting.SOLVER);
    }
    for (SettingValue value : settings.all(Setting.SOLVER)) {
      for (SolverChoice choice :
          value.as(text -> SolverChoice.parse(text, solvers, value.base()))) {
        Map<String, String> definition = choice.definition();
        registry
            .pluginHash(domain, choice.solver(), choice.options())
            .ifPresent(hash -> definition.put("the hash of its plug-ins", hash));
        registry
            .classPathHash(domain, choice.solver(), choice.options())
            .ifPresent(hash -> definition.put(Definitions.contentKey("its classes"), hash));
        enter(
            value,
            new Entry(
                choice.label(),
                choice.solver().name(),
                choice.resolvedOptions(),
                Optional.empty(),
                definition));
      }
    }
    for (Program program : new ProgramPlanner(settings, contents).read()) {
      enter(
          settings.all(Setting.PROGRAM).get(0),
          new Entry(
              program.label(), "", Options.DEFAULTS, Optional.of(program), program.definition()));
    }
    return List.copyOf(byLabel.values());
  }

  private void enter(SettingValue origin, Entry entry) {
    List<Assignment> limits = givenLimits();
    for (List<Assignment> picked : SolverChoice.combinations(limits)) {
      PlanLimits.requireSolvers(byLabel.size() + 1L);
      List<Assignment> swept = picked.stream().filter(limit -> !limits.contains(limit)).toList();
      String label = entry.label + (swept.isEmpty() ? "" : "@" + SolverChoice.joined(swept));
      if (byLabel.put(label, contender(label, entry, picked)) != null) {
        throw origin.error("two solvers are labelled '" + label + "'; name one with LABEL=");
      }
    }
  }

  private List<Assignment> givenLimits() {
    List<Assignment> limits = new ArrayList<>();
    for (Setting key : Setting.values()) {
      Optional<SettingValue> value = key.sweeps() ? settings.find(key) : Optional.empty();
      if (value.isPresent()) {
        limits.add(value.get().as(text -> checkedLimit(key, text)));
      }
    }
    return limits;
  }

  private static Assignment checkedLimit(Setting key, String text) {
    for (String alternative : Assignment.alternatives(text)) {
      if (quantity(key).parse(alternative) < MIN_HEAP_BYTES && key == Setting.MEMORY_LIMIT) {
        throw new InputException(
            "a worker needs at least " + Quantity.MEMORY.format(MIN_HEAP_BYTES));
      }
    }
    return new Assignment(key.toString(), text);
  }

  private static Quantity quantity(Setting key) {
    return switch (key) {
      case NODE_LIMIT -> Quantity.COUNT;
      case MEMORY_LIMIT -> Quantity.MEMORY;
      default -> Quantity.TIME;
    };
  }

  private Contender contender(String label, Entry entry, List<Assignment> picked) {
    Map<Setting, Long> amounts = new EnumMap<>(Setting.class);
    for (Assignment limit : picked) {
      Setting key = Names.find("limit", limit.key(), List.of(Setting.values()), Setting::toString);
      amounts.put(key, quantity(key).parse(limit.value()));
    }
    time(Setting.TOTAL_TIME).ifPresent(total -> amounts.put(Setting.TOTAL_TIME, total));
    if (!amounts.containsKey(Setting.TOTAL_TIME)) {
      amounts.putIfAbsent(
          Setting.TIME_LIMIT,
          amounts.containsKey(Setting.NODE_LIMIT) ? Limits.SAFETY_STOP_NANOS : DEFAULT_TIME);
    }
    Limits limits =
        new Limits(
            amounts.getOrDefault(Setting.TIME_LIMIT, Budget.UNLIMITED),
            amounts.getOrDefault(Setting.NODE_LIMIT, Budget.UNLIMITED),
            amounts.getOrDefault(Setting.MEMORY_LIMIT, defaultHeap),
            time(Setting.SETUP_LIMIT).orElse(DEFAULT_SETUP));
    return new Contender(
        label, entry.solver, entry.options, entry.program, limits, definition(entry, amounts));
  }

  private Map<String, String> definition(Entry entry, Map<Setting, Long> amounts) {
    Map<String, String> definition = new LinkedHashMap<>(entry.definition);
    amounts.forEach((key, amount) -> definition.put(key.toString(), quantity(key).exact(amount)));
    settings
        .find(Setting.TARGET)
        .ifPresent(
            target ->
                definition.put(Setting.TARGET.toString(), target.as(Target::parse).toString()));
    return definition;
  }

  private Optional<Long> time(Setting key) {
    return settings.find(key).map(value -> value.as(Quantity.TIME::parse));
  }
}
