package dev.gauntlet.domain.qubo.format;

import static java.util.stream.Collectors.joining;

import dev.gauntlet.api.Line;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.api.Problem;
import dev.gauntlet.api.ProblemSet;
import dev.gauntlet.api.Sense;
import dev.gauntlet.api.Source;
import dev.gauntlet.api.qubo.Qubo;
import dev.gauntlet.api.qubo.QuboBuilder;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Collects the instances, notes and warnings of one file while a reader works through it. */
final class InstanceCollector {
  static final Parameter<String> SENSE =
      Parameter.choice(
          "sense",
          List.of("min", "max"),
          "Whether to minimise or maximise. By default the format decides.");
  static final Parameter<String> VARTYPE =
      Parameter.choice(
          "vartype",
          List.of("binary", "spin"),
          "The kind of variables in a coo, triples, dense or matrix-market file that does not state it.");

  private final Source source;
  private final Options options;
  private final boolean isFormatNamed;
  private final List<Problem<Qubo>> problems = new ArrayList<>();
  private final Set<String> notes = new LinkedHashSet<>();
  private final Map<String, String> warningsByTopic = new LinkedHashMap<>();
  private int variables;

  InstanceCollector(Source source, Options options, boolean isFormatNamed) {
    this.source = source;
    this.options = options;
    this.isFormatNamed = isFormatNamed;
  }

  Source source() {
    return source;
  }

  Options options() {
    return options;
  }

  /** Whether the user chose the format with {@code --with format=}. */
  boolean isFormatNamed() {
    return isFormatNamed;
  }

  /** The sense that the user gave, or else the file's own. */
  Sense sense(Sense ofFile) {
    return options
        .find(SENSE)
        .map(name -> name.equals("min") ? Sense.MIN : Sense.MAX)
        .orElse(ofFile);
  }

  /** The kind of variables that the user gave, if any. */
  Optional<Qubo.Vartype> givenVartype() {
    return options.find(VARTYPE).map(InstanceCollector::vartype);
  }

  static Qubo.Vartype vartype(String name) {
    return Qubo.Vartype.valueOf(name.toUpperCase(Locale.ROOT));
  }

  /** Starts a model of this size, if the file's limits leave room for it. */
  QuboBuilder newModel(Line header, Qubo.Vartype vartype, Sense ofFile, int size) {
    requireRoom(header, size);
    return new QuboBuilder(vartype, sense(ofFile)).atLeast(size);
  }

  /** Refuses the file if one more instance of this size would pass its limits. */
  void requireRoom(Line line, int size) {
    if (variables + size > QuboLimits.MAX_VARIABLES_PER_FILE) {
      throw line.error(
          QuboLimits.exceeded("a file", QuboLimits.MAX_VARIABLES_PER_FILE, "variables in all"));
    }
    if (problems.size() == QuboLimits.MAX_INSTANCES_PER_FILE) {
      throw line.error(
          QuboLimits.exceeded("a file", QuboLimits.MAX_INSTANCES_PER_FILE, "instances"));
    }
  }

  /** Adds an instance that is named after the file. */
  void add(Qubo qubo) {
    add(new Problem<>("", qubo));
  }

  /** Adds an instance. If its name is empty, it is named after the file. */
  void add(Problem<Qubo> problem) {
    problems.add(problem);
    variables += problem.instance().size();
  }

  /** Tells the user how the file was read. A repeated note is shown once. */
  void note(String note) {
    notes.add(note);
  }

  /** Adds a note if the file listed more pairs than there are different ones. */
  void noteRepeats(int listedPairs, int differentPairs) {
    if (differentPairs < listedPairs) {
      note("some pairs are listed more than once, and their weights are added up");
    }
  }

  /** Warns that a part of the file is not used. Only the first warning on a topic is kept. */
  void warn(String topic, Line line, String warning) {
    warningsByTopic.putIfAbsent(topic, line.error(warning).getMessage());
  }

  ProblemSet<Qubo> toProblemSet(String format) {
    if (problems.isEmpty()) {
      return ProblemSet.of(List.of());
    }
    String senses =
        problems.stream()
            .map(problem -> problem.instance().sense() == Sense.MIN ? "minimised" : "maximised")
            .distinct()
            .collect(joining(" or "));
    return new ProblemSet<>(
        IntStream.range(0, problems.size()).mapToObj(this::named).toList(),
        Stream.concat(Stream.of("read as " + format + "; " + senses), notes.stream())
            .map(note -> source.path() + ": " + note)
            .toList(),
        List.copyOf(warningsByTopic.values()));
  }

  private Problem<Qubo> named(int index) {
    Problem<Qubo> problem = problems.get(index);
    String afterFile = source.stem() + (problems.size() == 1 ? "" : "-" + (index + 1));
    return problem.name().isEmpty()
        ? new Problem<>(afterFile, problem.instance(), problem.bestKnown())
        : problem;
  }
}
