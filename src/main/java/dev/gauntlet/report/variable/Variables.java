package dev.gauntlet.report.variable;

import dev.gauntlet.analysis.Measure;
import dev.gauntlet.analysis.ScoreTimeline;
import dev.gauntlet.analysis.Section;
import dev.gauntlet.analysis.SolverResults;
import dev.gauntlet.analysis.Trial;
import dev.gauntlet.analysis.select.TrialField;
import dev.gauntlet.analysis.select.TrialFields;
import dev.gauntlet.api.Sense;
import dev.gauntlet.results.Cost;
import dev.gauntlet.results.folder.Traces;
import dev.gauntlet.text.Numbers;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToDoubleFunction;

/**
 * Finds the variables of a section by name: all fields of its trials, and a few that only charts
 * have.
 */
public final class Variables {
  static final String ANSWER_MS = "answer_ms";
  static final String ANSWER_NODES = "answer_nodes";

  private static final Map<String, Title> TITLES =
      Map.ofEntries(
          Map.entry(ANSWER_MS, new Title("time", "ms")),
          Map.entry(ANSWER_NODES, new Title("nodes", "")),
          Map.entry("wall_ms", new Title("wall time", "ms")),
          Map.entry("cpu_ms", new Title("CPU time", "ms")),
          Map.entry("setup_ms", new Title("set-up time", "ms")),
          Map.entry("peak_mb", new Title("peak memory", "MB")),
          Map.entry("time-limit", new Title("time limit", "ms")),
          Map.entry("time_limit_ms", new Title("time limit", "ms")),
          Map.entry("memory-limit", new Title("memory limit", "MB")),
          Map.entry("relative", new Title("relative score", "%")),
          Map.entry("gap", new Title("gap", "%")),
          Map.entry("solved", new Title("share solved", "%")),
          Map.entry("failed", new Title("share failed", "%")),
          Map.entry("proven", new Title("share proven", "%")));
  private static final Map<String, String> SCORES =
      Map.of(
          "score",
          "score",
          "bound",
          "bound",
          "best_known",
          "best-known score",
          "reference",
          "reference score");
  private static final Set<String> SHARES = Set.of("solved", "failed", "proven");

  private final Section section;
  private final TrialFields fields;

  private record Title(String words, String unit) {}

  public Variables(Section section) {
    this.section = section;
    fields = new TrialFields(section.solvers(), section.references());
  }

  /**
   * The variable of a name.
   *
   * @throws InputException if there is none; the message lists the names
   */
  public Variable find(String name) {
    TrialField field =
        switch (name.strip().toLowerCase(Locale.ROOT)) {
          case "time", ANSWER_MS -> answerField(ANSWER_MS, Traces.Step::ms, Cost::wallMs);
          case ANSWER_NODES -> answerField(ANSWER_NODES, Traces.Step::nodes, Cost::nodes);
          default -> Sweeps.limit(name).orElseGet(() -> fields.find(name));
        };
    Title title = title(field);
    return new Variable(
        field, title.words, title.unit, kind(field), sense(field), section.references());
  }

  /** The variable of a name, where time and nodes are counted only up to the answer. */
  public Variable findEffort(String name) {
    Variable variable = find(name);
    return switch (variable.name()) {
      case "wall_ms" -> find(ANSWER_MS);
      case "nodes" -> find(ANSWER_NODES);
      default -> variable;
    };
  }

  /**
   * Makes the field of what a trial had spent when it found the answer that was judged. An anytime
   * solver may have found it long before its limit. A proven answer counts with its proof.
   */
  private static TrialField answerField(
      String name, ToDoubleFunction<Traces.Step> atStep, ToDoubleFunction<Cost> inAll) {
    return numberField(
        name,
        TrialField.Source.OUTCOME,
        (solver, trial) -> {
          if (!trial.hasAnswer() && !trial.isSolved()) {
            return Double.NaN;
          }
          double whole = inAll.applyAsDouble(trial.cost());
          List<Traces.Step> steps =
              trial.isProven() || Double.isNaN(whole)
                  ? List.of()
                  : new ScoreTimeline(trial).steps();
          double atAnswer =
              steps.isEmpty() ? Double.NaN : atStep.applyAsDouble(steps.get(steps.size() - 1));
          return Double.isNaN(atAnswer) ? whole : atAnswer;
        });
  }

  public static TrialField numberField(
      String name, TrialField.Source source, ToDoubleBiFunction<SolverResults, Trial> numbers) {
    return new TrialField(
        name,
        source,
        true,
        numbers,
        (solver, trial) -> Numbers.exact(numbers.applyAsDouble(solver, trial)));
  }

  private Title title(TrialField field) {
    String name = field.name();
    if (SCORES.containsKey(name)) {
      return new Title(
          SCORES.get(name), section.scoreUnit().equals("score") ? "" : section.scoreUnit());
    }
    return TITLES.getOrDefault(name, new Title(name.replace('_', ' '), ""));
  }

  private static Variable.Kind kind(TrialField field) {
    if (!field.source().isMeasured()) {
      return Variable.Kind.GIVEN;
    }
    if (SHARES.contains(field.name())) {
      return Variable.Kind.SHARE;
    }
    return switch (field.name()) {
      case "relative" -> Variable.Kind.PERCENT;
      case "violations" -> Variable.Kind.MEASURED_FOR_FAILURES;
      default -> Variable.Kind.MEASURED;
    };
  }

  /** A metric is taken to be a cost, unless the batch was ranked by its maximum. */
  private Sense sense(TrialField field) {
    if (SCORES.containsKey(field.name())) {
      return section.instances().get(0).sense();
    }
    boolean isRankedByMaximum =
        section.solvers().stream()
            .flatMap(solver -> solver.sets().stream())
            .anyMatch(
                set -> Measure.parse(set.rankBy()).equals(new Measure(field.name(), Sense.MAX)));
    return isRankedByMaximum || Set.of("relative", "solved", "proven").contains(field.name())
        ? Sense.MAX
        : Sense.MIN;
  }
}
