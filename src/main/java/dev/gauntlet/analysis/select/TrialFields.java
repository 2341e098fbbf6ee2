package dev.gauntlet.analysis.select;

import dev.gauntlet.analysis.Analysis;
import dev.gauntlet.analysis.Gap;
import dev.gauntlet.analysis.References;
import dev.gauntlet.analysis.SolverResults;
import dev.gauntlet.analysis.Trial;
import dev.gauntlet.results.RunRow;
import dev.gauntlet.text.Names;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/**
 * Finds any column, feature, metric or solver option of some results by its name.
 *
 * <p>A name that several of them have means the first in that order. The forms {@code
 * feature.NAME}, {@code metric.NAME} and {@code option.NAME} always work.
 */
public final class TrialFields {
  private static final Map<String, String> SYNONYMS = Map.of("time", "wall_ms");

  private final List<SolverResults> solvers;
  private final References references;
  private final List<TrialField> columns = new ArrayList<>();
  private final Map<SolverResults, Map<String, String>> options = new ConcurrentHashMap<>();

  /** Takes the fields of all solvers that an analysis shows. */
  public TrialFields(Analysis analysis) {
    this(analysis.solvers(), analysis.references());
  }

  public TrialFields(List<SolverResults> solvers, References references) {
    this.solvers = solvers;
    this.references = references;
    addPlannedColumns();
    addOutcomeColumns();
  }

  private void addPlannedColumns() {
    addText("run", TrialField.Source.PLAN, trial -> trial.best().id());
    addText("domain", TrialField.Source.INSTANCE, trial -> trial.instance().key().domain());
    addText("set", TrialField.Source.INSTANCE, trial -> trial.instance().key().set());
    addNumber("instance", TrialField.Source.INSTANCE, trial -> trial.instance().key().number());
    addText("name", TrialField.Source.INSTANCE, trial -> trial.instance().name());
    addNumber("best_known", TrialField.Source.INSTANCE, references::bestKnown);
    addNumber("reference", TrialField.Source.INSTANCE, references::score);
    columns.add(
        TrialField.ofText("solver", TrialField.Source.PLAN, (solver, trial) -> solver.label()));
    addNumber("seed", TrialField.Source.PLAN, Trial::seed);
    addNumber(
        "time_limit_ms", TrialField.Source.PLAN, trial -> trial.totalLimit(RunRow::timeLimitMs));
    addNumber("node_limit", TrialField.Source.PLAN, trial -> trial.totalLimit(RunRow::nodeLimit));
    addText("host", TrialField.Source.PLAN, trial -> trial.best().host());
  }

  private void addOutcomeColumns() {
    addText("status", TrialField.Source.OUTCOME, trial -> trial.result().status().toString());
    addText(
        "stopped_by",
        TrialField.Source.OUTCOME,
        trial -> trial.result().stoppedBy().map(Names::typed).orElse(""));
    addNumber("solved", TrialField.Source.OUTCOME, trial -> trial.isSolved() ? 1 : 0);
    addNumber("failed", TrialField.Source.OUTCOME, trial -> references.isFailure(trial) ? 1 : 0);
    addNumber("relative", TrialField.Source.OUTCOME, references::relative);
    addNumber("gap", TrialField.Source.OUTCOME, trial -> gap(references, trial));
    for (String name :
        List.of(
            "score",
            "violations",
            "bound",
            "proven",
            "round",
            "nodes",
            "wall_ms",
            "cpu_ms",
            "setup_ms",
            "peak_mb")) {
      addNumber(name, TrialField.Source.OUTCOME, trial -> trial.value(name));
    }
    addText("message", TrialField.Source.OUTCOME, trial -> trial.result().message());
  }

  /** The gap of a trial's score to the reference, in percent; NaN for a failure. */
  public static double gap(References references, Trial trial) {
    return references.isFailure(trial) || !trial.hasAnswer()
        ? Double.NaN
        : Gap.percent(trial.result().score(), references.score(trial), trial.instance().sense());
  }

  private void addText(String name, TrialField.Source source, Function<Trial, String> text) {
    columns.add(TrialField.ofText(name, source, (solver, trial) -> text.apply(trial)));
  }

  private void addNumber(String name, TrialField.Source source, ToDoubleFunction<Trial> number) {
    columns.add(TrialField.ofNumber(name, source, (solver, trial) -> number.applyAsDouble(trial)));
  }

  /**
   * The field of a name, in either case.
   *
   * @throws InputException if there is none; the message lists the names
   */
  public TrialField find(String name) {
    String wanted = name.strip();
    // Columns and features come first, because listing the metrics reads a file.
    return Stream.<Supplier<List<TrialField>>>of(
            () -> columns, this::features, this::metrics, this::options)
        .flatMap(kind -> kind.get().stream())
        .filter(field -> field.name().equals(wanted) || qualifiedName(field).equals(wanted))
        .findFirst()
        .map(field -> field.named(wanted))
        .orElseGet(
            () ->
                Names.find(
                    "column", SYNONYMS.getOrDefault(wanted, wanted), all(), TrialField::name));
  }

  /** Every field, each under a name of its own: columns, features, metrics and solver options. */
  public List<TrialField> all() {
    Set<String> taken = new HashSet<>();
    return Stream.of(columns, features(), metrics(), options())
        .flatMap(List::stream)
        .map(field -> taken.add(field.name()) ? field : field.named(qualifiedName(field)))
        .toList();
  }

  private static String qualifiedName(TrialField field) {
    return switch (field.source()) {
      case FEATURE, METRIC, OPTION -> Names.typed(field.source()) + "." + field.name();
      case INSTANCE, PLAN, OUTCOME -> field.name();
    };
  }

  private List<TrialField> features() {
    return storedTexts(
        TrialField.Source.FEATURE,
        solvers.stream()
            .flatMap(solver -> solver.trials().stream())
            .map(trial -> trial.instance().features()),
        (solver, trial) -> trial.instance().features());
  }

  private List<TrialField> options() {
    return storedTexts(
        TrialField.Source.OPTION,
        solvers.stream().map(this::optionsOf),
        (solver, trial) -> optionsOf(solver));
  }

  private Map<String, String> optionsOf(SolverResults solver) {
    return options.computeIfAbsent(solver, SolverResults::options);
  }

  private static List<TrialField> storedTexts(
      TrialField.Source source,
      Stream<Map<String, String>> stored,
      BiFunction<SolverResults, Trial, Map<String, String>> valuesOf) {
    Map<String, Set<String>> values = new LinkedHashMap<>();
    stored.forEach(
        each ->
            each.forEach(
                (name, value) -> values.computeIfAbsent(name, any -> new HashSet<>()).add(value)));
    return values.entrySet().stream()
        .map(
            each ->
                TrialField.ofStoredText(
                    each.getKey(),
                    source,
                    each.getValue(),
                    (solver, trial) ->
                        valuesOf.apply(solver, trial).getOrDefault(each.getKey(), "")))
        .toList();
  }

  private List<TrialField> metrics() {
    return solvers.stream()
        .map(SolverResults::folder)
        .distinct()
        .flatMap(folder -> folder.metrics().names().stream())
        .distinct()
        .sorted(Names.NATURAL_ORDER)
        .map(
            name ->
                TrialField.ofNumber(
                    name,
                    TrialField.Source.METRIC,
                    (solver, trial) -> trial.folder().metrics().of(name, trial.best())))
        .toList();
  }
}
