package dev.gauntlet.domain.qubo.format;

import static java.util.stream.Collectors.joining;

import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.api.Problem;
import dev.gauntlet.api.ProblemSet;
import dev.gauntlet.api.Sense;
import dev.gauntlet.api.Source;
import dev.gauntlet.api.qubo.Qubo;
import dev.gauntlet.domain.qubo.pokemon.BattleRules;
import dev.gauntlet.text.Names;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The reading of one problem file: the user's options, and what the user is told about it. */
public final class QuboReader {
  static final Parameter<String> FORMAT =
      Parameter.choice(
          "format",
          Stream.of(Format.values()).map(Names::typed).toList(),
          "The file's format. By default it is detected.");
  static final Parameter<String> SENSE =
      Parameter.choice(
          "sense",
          List.of("min", "max"),
          "Which way to optimise. By default the format's own way.");
  static final Parameter<String> VARTYPE =
      Parameter.choice(
          "vartype",
          List.of("binary", "spin"),
          "The variables of a COO file that does not state them.");
  public static final List<Parameter<?>> PARAMETERS = List.of(FORMAT, SENSE, VARTYPE);

  private final Source source;
  private final Options options;
  private final Set<String> remarks = new LinkedHashSet<>();
  private final List<Problem<Qubo>> problems = new ArrayList<>();

  public QuboReader(Source source, Options options) {
    this.source = source;
    this.options = options;
  }

  public ProblemSet<Qubo> read() {
    Format format =
        options
            .find(FORMAT)
            .map(name -> Names.find("format", name, List.of(Format.values()), Names::typed))
            .orElseGet(() -> Format.of(source, options));
    refuseStrangers(format);
    switch (format) {
      case MAX_CUT, BQP, BIQ_MAC -> new BlockFile(this, format).read();
      case QBSOLV -> QbsolvFile.read(this);
      case COO -> new CooFile(this).read();
      case JSON -> new DimodJsonFile(this).read();
      case POKEMON -> OpponentsFile.read(this);
    }
    String senses =
        problems.stream()
            .map(problem -> problem.instance().sense() == Sense.MIN ? "minimised" : "maximised")
            .distinct()
            .collect(joining(" or "));
    List<String> notes =
        Stream.concat(
                Stream.of("read as " + format.description() + "; " + senses), remarks.stream())
            .map(note -> source.path() + ": " + note)
            .toList();
    return new ProblemSet<>(
        IntStream.range(0, problems.size()).mapToObj(this::named).toList(),
        problems.isEmpty() ? List.of() : notes);
  }

  /** An option that the format has no use for is a mistake. */
  private void refuseStrangers(Format format) {
    List<Parameter<?>> strangers =
        new ArrayList<>(format == Format.POKEMON ? List.of(SENSE) : BattleRules.PARAMETERS);
    if (format != Format.COO) {
      strangers.add(VARTYPE);
    }
    for (Parameter<?> option : strangers) {
      if (options.given().containsKey(option.name())) {
        throw new InputException(
                "the option %s does not apply to %s".formatted(option.name(), format.description()))
            .at(source.path());
      }
    }
  }

  private Problem<Qubo> named(int index) {
    Problem<Qubo> problem = problems.get(index);
    String byFile = source.stem() + (problems.size() == 1 ? "" : "-" + (index + 1));
    return problem.name().isEmpty()
        ? new Problem<>(byFile, problem.instance(), problem.bestKnown())
        : problem;
  }

  Source source() {
    return source;
  }

  Options options() {
    return options;
  }

  /** The sense that the user asks for, or else the file's. */
  Sense sense(Sense ofFile) {
    return options
        .find(SENSE)
        .map(name -> name.equals("min") ? Sense.MIN : Sense.MAX)
        .orElse(ofFile);
  }

  /** Adds an instance. One with no name is called after the file. */
  void add(Problem<Qubo> problem) {
    problems.add(problem);
  }

  void remark(String remark) {
    remarks.add(remark);
  }

  /** Tells the user if fewer couplers came of an instance than it lists. */
  void remarkOnRepeats(Qubo qubo, int listedPairs) {
    if (qubo.couplers() < listedPairs) {
      remark("some pairs are listed more than once, and their weights are added up");
    }
  }
}
