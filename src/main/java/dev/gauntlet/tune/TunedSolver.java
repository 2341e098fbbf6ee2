package dev.gauntlet.tune;

import dev.gauntlet.api.Domain;
import dev.gauntlet.api.InputException;
import dev.gauntlet.api.OptionValues;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.experiment.plan.SolverSpec;
import dev.gauntlet.plugin.Registry;
import dev.gauntlet.problems.SetLoader;
import dev.gauntlet.process.Commands;
import dev.gauntlet.settings.Assignment;
import dev.gauntlet.settings.Settings;
import dev.gauntlet.settings.ValueSyntax;
import dev.gauntlet.text.Hashes;
import dev.gauntlet.text.Numbers;
import dev.gauntlet.tune.search.Candidate;
import dev.gauntlet.tune.search.Dimension;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The one solver or program that is tuned: the options that vary, those that stay, and the
 * baseline.
 */
final class TunedSolver {
  /** The label of the baseline in the results. */
  static final String BASELINE = "default";

  private static final int LABEL_DIGITS = 8;

  private final SolverSpec spec;
  private final List<Parameter<?>> declared;
  private final List<Dimension> dimensions = new ArrayList<>();
  private final Map<String, String> fixed = new LinkedHashMap<>();
  private final Map<String, String> baseline = new LinkedHashMap<>();
  private final List<String> guessed = new ArrayList<>();

  TunedSolver(TuningRequest request, Registry registry) {
    Settings settings = request.settings();
    List<SolverSpec> entered = SolverSpec.of(settings);
    if (entered.size() != 1) {
      throw new InputException("tune takes one --solver or one --program");
    }
    spec = entered.get(0);
    declared =
        spec instanceof SolverSpec.Java java ? declarationsOf(java, settings, registry) : List.of();
    Map<String, String> present =
        Baseline.of(spec, request.solversInFile(), request.starts(), keys(settings));
    spec.options().forEach(option -> dimensions.addAll(spec.origin().as(any -> read(option))));
    if (dimensions.isEmpty()) {
      declared.stream()
          .filter(parameter -> !fixed.containsKey(parameter.name()))
          .forEach(
              parameter ->
                  parameter
                      .tuningValues()
                      .filter(values -> !Baseline.isOneValue(values))
                      .ifPresent(
                          values -> dimensions.add(new Dimension(parameter.name(), values))));
    }
    if (dimensions.isEmpty()) {
      throw spec.origin()
          .error("nothing varies; give an option values such as a|b, 1..9 or 1..1000:log");
    }
    present.forEach(
        (key, value) -> {
          if (dimensions.stream().noneMatch(dimension -> dimension.key().equals(key))) {
            fixed.putIfAbsent(key, value);
          }
        });
    baseline.putAll(fixed);
    baseline.putAll(present);
    if (spec instanceof SolverSpec.Outside) {
      dimensions.stream()
          .filter(dimension -> !baseline.containsKey(dimension.key()))
          .forEach(this::guess);
    }
  }

  private static List<Parameter<?>> declarationsOf(
      SolverSpec.Java java, Settings settings, Registry registry) {
    Domain<?, ?> domain = new SetLoader(registry).domainOf(settings);
    return java.origin().as(any -> registry.solver(domain, java.name())).parameters();
  }

  private List<String> keys(Settings settings) {
    return spec instanceof SolverSpec.Outside program
        ? program.parameterNames(settings)
        : declared.stream().map(Parameter::name).toList();
  }

  /** Returns the dimension of an option, or notes the option as fixed if it has one value. */
  private List<Dimension> read(Assignment option) {
    OptionValues values = ValueSyntax.parse(option);
    List<String> examples =
        values instanceof OptionValues.Range range
            ? List.of(
                Numbers.exact(range.low()),
                Numbers.exact(range.high()),
                new Dimension("", range).valueAt(0.37))
            : ((OptionValues.Choices) values).values();
    String key = option.key();
    if (spec instanceof SolverSpec.Java) {
      for (String example : examples) {
        key = new Assignment(option.key(), example).checked(declared).key();
      }
    }
    if (Baseline.isOneValue(values)) {
      fixed.put(key, examples.get(0));
      return List.of();
    }
    return List.of(
        new Dimension(
            key,
            values instanceof OptionValues.Range
                ? values
                : new OptionValues.Choices(examples.stream().distinct().toList())));
  }

  /** A program has no defaults, so the first value of a list or the middle of a range stands in. */
  private void guess(Dimension dimension) {
    baseline.put(dimension.key(), dimension.valueAt(dimension.isCategorical() ? 0 : 0.5));
    guessed.add(dimension.key() + "=" + baseline.get(dimension.key()));
  }

  /** The baseline's values that the user has not given. */
  List<String> guessed() {
    return guessed;
  }

  List<Dimension> dimensions() {
    return dimensions;
  }

  /** The value of each dimension in the baseline; it is empty where the solver chooses its own. */
  Candidate baselineValues() {
    return new Candidate(
        dimensions.stream()
            .map(
                dimension ->
                    dimension.spelling(
                        baseline.getOrDefault(dimension.key(), defaultOf(dimension.key()))))
            .toList());
  }

  /** Whether a candidate is the baseline, in the options that stay as well as those that vary. */
  boolean isBaseline(Candidate candidate) {
    return candidate.equals(baselineValues()) && baseline.entrySet().containsAll(fixed.entrySet());
  }

  private String defaultOf(String key) {
    return declared.stream()
        .filter(parameter -> parameter.name().equals(key))
        .flatMap(parameter -> parameter.defaultValue().stream())
        .map(value -> value instanceof Boolean isOn ? (isOn ? "on" : "off") : value.toString())
        .findFirst()
        .orElse("");
  }

  /** A label depends only on the values, so a resumed tuning finds the runs of each candidate. */
  String labelOf(Candidate candidate) {
    return "c" + digest(optionsOf(candidate));
  }

  /** Names the test of a winner against the baseline. Another --start gives another name. */
  String nameOfTest(Candidate winner) {
    return labelOf(winner) + "-" + digest(baseline);
  }

  private static String digest(Map<String, String> options) {
    return Hashes.sha256(options.toString()).substring(0, LABEL_DIGITS);
  }

  Map<String, String> optionsOf(Candidate candidate) {
    Map<String, String> options = new LinkedHashMap<>(fixed);
    for (int axis = 0; axis < dimensions.size(); axis++) {
      options.put(dimensions.get(axis).key(), candidate.values().get(axis));
    }
    return options;
  }

  SolverSpec specOf(Candidate candidate) {
    return spec.with(labelOf(candidate), assignments(optionsOf(candidate)));
  }

  SolverSpec baselineSpec() {
    return spec.with(BASELINE, assignments(baseline));
  }

  /** The flags with which the user can run a candidate. */
  String flags(Candidate candidate) {
    return Commands.quoted(spec.flags(assignments(optionsOf(candidate))));
  }

  String baselineFlags() {
    return Commands.quoted(spec.flags(assignments(baseline)));
  }

  /** The values of a candidate, as in {@code width=30, weight=2}. */
  String describe(Candidate candidate) {
    return IntStream.range(0, dimensions.size())
        .mapToObj(axis -> dimensions.get(axis).key() + "=" + candidate.values().get(axis))
        .collect(Collectors.joining(", "));
  }

  private static List<Assignment> assignments(Map<String, String> values) {
    return values.entrySet().stream()
        .map(each -> new Assignment(each.getKey(), each.getValue()))
        .toList();
  }
}
