package dev.gauntlet.experiment.plan;

import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.api.Solver;
import dev.gauntlet.experiment.SolverDefinition;
import dev.gauntlet.settings.Assignment;
import dev.gauntlet.settings.Setting;
import dev.gauntlet.settings.SettingValue;
import dev.gauntlet.text.Hashes;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * One solver with one value for each option given: what {@code --solver} says, once swept.
 *
 * @param label what the results call it
 * @param solver the solver
 * @param options the options as given
 * @param base the folder that the path in a file option is relative to
 */
record SolverChoice(String label, Solver<?, ?> solver, Options options, Path base) {
  /**
   * Expands the sweeps of a solver. A solver with no label of its own is labelled as it was typed.
   */
  static List<SolverChoice> of(SolverSpec.Java spec, Solver<?, ?> solver) {
    List<SolverChoice> choices = new ArrayList<>();
    for (Sweep sweep : Sweep.of(spec.options())) {
      String label =
          spec.label()
              .map(own -> sweep.label(own, ":"))
              .orElse(
                  sweep.swept().isEmpty()
                      ? spec.origin().text().strip()
                      : spec.name() + ":" + Sweep.joined(sweep.values()));
      choices.add(
          new SolverChoice(label, solver, options(sweep.values(), solver), spec.origin().base()));
    }
    return choices;
  }

  /**
   * The definition. It leaves out the options at their defaults, so a new option bars no resume.
   */
  SolverDefinition definition() {
    SolverDefinition definition =
        SolverDefinition.EMPTY.with(Setting.SOLVER, solver.name()).withVersion(solver.version());
    for (Map.Entry<String, Path> file : files().entrySet()) {
      definition =
          definition.withContentHash(
              "the file of its option " + file.getKey(),
              Hashes.shortHash(Hashes.sha256(file.getValue())));
    }
    for (Parameter<?> parameter : solver.parameters()) {
      Optional<?> value = options.find(parameter);
      if (!value.equals(parameter.defaultValue())) {
        definition = definition.withOption(parameter.name(), value.orElseThrow().toString());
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
