package dev.gauntlet.experiment.plan;

import static java.util.stream.Collectors.joining;

import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.api.Solver;
import dev.gauntlet.experiment.Definitions;
import dev.gauntlet.settings.Assignment;
import dev.gauntlet.settings.Setting;
import dev.gauntlet.settings.SettingValue;
import dev.gauntlet.text.Hashes;
import dev.gauntlet.text.Names;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * One solver with one value for each option given: what {@code --solver} says, once swept.
 *
 * @param label what the results call it
 * @param solver the solver
 * @param options the options as given
 * @param base the folder that the path in a file option is relative to
 */
record SolverChoice(String label, Solver<?, ?> solver, Options options, Path base) {
  private static final Pattern FORM = Pattern.compile("(?:([^=:]*)=)?([^=:]*)(?::(.*))?");

  /** Reads {@code [LABEL=]NAME[:KEY=VALUE,...]}, where a value may list alternatives. */
  static List<SolverChoice> parse(String text, Function<String, Solver<?, ?>> solvers, Path base) {
    Matcher form = FORM.matcher(text);
    if (!form.matches() || !Names.printable(text).equals(text)) {
      throw new InputException(
          "expected %s on one line, not '%s'"
              .formatted(Setting.SOLVER.placeholder(), Names.printable(text)));
    }
    Optional<String> label = Optional.ofNullable(form.group(1)).map(String::strip);
    if (label.filter(String::isEmpty).isPresent()) {
      throw new InputException("the label before '=' is empty");
    }
    String name = form.group(2).strip();
    Solver<?, ?> solver = solvers.apply(name);
    List<Assignment> typed =
        form.group(3) == null
            ? List.of()
            : Stream.of(form.group(3).split(",", -1)).map(Assignment::parse).toList();

    List<SolverChoice> choices = new ArrayList<>();
    for (List<Assignment> values : combinations(typed)) {
      List<Assignment> swept = values.stream().filter(value -> !typed.contains(value)).toList();
      String fullLabel =
          swept.isEmpty()
              ? label.orElse(text)
              : label.orElse(name) + ":" + joined(label.isPresent() ? swept : values);
      choices.add(new SolverChoice(fullLabel, solver, options(values, solver), base));
    }
    return choices;
  }

  /** Leaves out what is at its default, so that a new option of a solver does not bar a resume. */
  Map<String, String> definition() {
    Map<String, String> definition =
        new LinkedHashMap<>(Map.of(Setting.SOLVER.toString(), solver.name()));
    if (solver.version() != 1) {
      definition.put("version", Integer.toString(solver.version()));
    }
    files()
        .forEach(
            (name, file) ->
                definition.put(
                    Definitions.contentKey("the file of its option " + name),
                    Hashes.shortHash(Hashes.sha256(file))));
    for (Parameter<?> parameter : solver.parameters()) {
      Optional<?> value = options.find(parameter);
      if (!value.equals(parameter.defaultValue())) {
        definition.put("option " + parameter.name(), value.orElseThrow().toString());
      }
    }
    return definition;
  }

  /** The options with the absolute path of each file, so that a worker finds it from any folder. */
  Options resolvedOptions() {
    Map<String, String> given = new HashMap<>(options.given());
    files().forEach((name, file) -> given.put(name, file.toAbsolutePath().toString()));
    return new Options(given);
  }

  private Map<String, Path> files() {
    Map<String, Path> files = new TreeMap<>();
    for (Parameter<?> parameter : solver.parameters()) {
      Optional<?> value = parameter.isFile() ? options.find(parameter) : Optional.empty();
      if (value.isPresent()) {
        SettingValue path =
            new SettingValue(
                value.get().toString(), label + ": the option " + parameter.name(), base);
        if (!Files.isRegularFile(path.path())) {
          throw path.error("there is no file '" + path.path() + "'");
        }
        files.put(parameter.name(), path.path());
      }
    }
    return files;
  }

  /** Every way to pick one alternative from each assignment, the last varying fastest. */
  static List<List<Assignment>> combinations(List<Assignment> assignments) {
    List<List<Assignment>> combinations = List.of(List.of());
    for (Assignment assignment : assignments) {
      PlanLimits.requireSolvers(
          (long) combinations.size() * Assignment.alternatives(assignment.value()).size());
      List<List<Assignment>> longer = new ArrayList<>();
      for (List<Assignment> start : combinations) {
        for (String value : Assignment.alternatives(assignment.value())) {
          longer.add(
              Stream.concat(start.stream(), Stream.of(new Assignment(assignment.key(), value)))
                  .toList());
        }
      }
      combinations = longer;
    }
    return combinations;
  }

  static String joined(List<Assignment> values) {
    return values.stream().map(Assignment::toString).collect(joining(","));
  }

  private static Options options(List<Assignment> values, Solver<?, ?> solver) {
    Map<String, String> given = new HashMap<>();
    for (Assignment value : values) {
      Assignment checked = value.checked(solver.parameters());
      if (given.put(checked.key(), checked.value()) != null) {
        throw new InputException("the option " + checked.key() + " is given twice");
      }
    }
    return new Options(given);
  }
}
