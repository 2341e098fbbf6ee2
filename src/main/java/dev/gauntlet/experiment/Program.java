package dev.gauntlet.experiment;

import static java.util.stream.Collectors.toMap;

import dev.gauntlet.api.InputException;
import dev.gauntlet.text.Commands;
import dev.gauntlet.text.Hashes;
import dev.gauntlet.text.Names;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;

/**
 * An outside program with one value for each of its parameters: what {@code --program} says, once
 * swept.
 *
 * @param label what the results call it
 * @param typed its words as the user gave them, with the parameters filled in
 * @param command the same words, made to work from any folder
 */
record Program(String label, List<String> typed, List<String> command) {
  /** What the harness fills in for each run. */
  private static final Set<String> PER_RUN = Set.of("input", "seed", "time_limit_ms", "node_limit");

  /** The programs of a batch or a match. */
  static List<Program> of(Settings settings) {
    Map<String, List<Assignment>> parameters = new LinkedHashMap<>();
    List<String> labels =
        settings.all(Key.PROGRAM).stream().map(value -> value.as(Program::labelled).key()).toList();
    for (Value value : settings.all(Key.PARAM)) {
      Assignment parameter = value.as(Assignment::parse);
      int colon = parameter.key().lastIndexOf(':');
      if (colon < 0) {
        throw value.error(
            "expected "
                + Key.PARAM.placeholder()
                + ", not '"
                + Names.shortened(value.text())
                + "'");
      }
      String label =
          value.as(
              text ->
                  Names.find("program", parameter.key().substring(0, colon), labels, each -> each));
      parameters
          .computeIfAbsent(label, key -> new ArrayList<>())
          .add(new Assignment(parameter.key().substring(colon + 1), parameter.value()));
    }
    return settings.all(Key.PROGRAM).stream()
        .flatMap(
            value -> value.as(text -> swept(labelled(text), parameters, value.base())).stream())
        .toList();
  }

  private static Assignment labelled(String text) {
    if (!text.matches("(?s)[^=]*\\S[^=]*=.*")) {
      throw new InputException(
          "expected " + Key.PROGRAM.placeholder() + ", not '" + Names.shortened(text) + "'");
    }
    Assignment program = Assignment.parse(text);
    return new Assignment(Names.printable(program.key()), program.value());
  }

  private static List<Program> swept(
      Assignment program, Map<String, List<Assignment>> allParameters, Path base) {
    List<String> words = Commands.split(program.value());
    List<Assignment> parameters = allParameters.getOrDefault(program.key(), List.of());
    for (Assignment parameter : parameters) {
      if (PER_RUN.contains(parameter.key())
          || !program.value().contains("{" + parameter.key() + "}")) {
        throw new InputException(
            "the command has no {" + parameter.key() + "} for --param to fill");
      }
    }
    requireValues(words, parameters);
    return SolverChoice.combinations(parameters).stream()
        .map(
            values -> {
              List<Assignment> swept =
                  values.stream().filter(value -> !parameters.contains(value)).toList();
              Map<String, String> byName =
                  values.stream()
                      .collect(
                          toMap(Assignment::key, Assignment::value, (earlier, later) -> later));
              List<String> filled = Commands.fill(words, byName);
              return new Program(
                  program.key() + (swept.isEmpty() ? "" : ":" + SolverChoice.joined(swept)),
                  filled,
                  Commands.resolve(filled, base));
            })
        .toList();
  }

  /** Braces within a script for an interpreter are the script's own business. */
  private static void requireValues(List<String> words, List<Assignment> parameters) {
    Set<String> known = new TreeSet<>(PER_RUN);
    parameters.forEach(parameter -> known.add(parameter.key()));
    words.stream()
        .filter(word -> !word.contains(" "))
        .flatMap(word -> Commands.placeholders(word).stream())
        .filter(name -> !known.contains(name))
        .findFirst()
        .ifPresent(
            name -> {
              throw new InputException(
                  "nothing fills {"
                      + name
                      + "}; give it a value with --param."
                      + Names.suggestion(name, known));
            });
  }

  /** The command, and the hash of each file that it names, but for a program on the PATH. */
  Map<String, String> definition() {
    Map<String, String> definition =
        new LinkedHashMap<>(Map.of(Key.PROGRAM.toString(), String.join(" ", typed)));
    for (int place : ownFiles().toArray()) {
      definition.put("file " + typed.get(place), Hashes.sha256(Path.of(command.get(place))));
    }
    return definition;
  }

  /** The places of the words that are the user's own files. */
  IntStream ownFiles() {
    return IntStream.range(0, command.size())
        .filter(
            place ->
                (place > 0 || typed.get(0).contains("/"))
                    && new File(command.get(place)).isAbsolute()
                    && new File(command.get(place)).isFile());
  }
}
