package dev.gauntlet.cli;

import dev.gauntlet.api.Domain;
import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.api.SearchDomain;
import dev.gauntlet.problems.Instance;
import dev.gauntlet.problems.InstanceSet;
import dev.gauntlet.problems.Selection;
import dev.gauntlet.search.path.HeuristicCheck;
import dev.gauntlet.search.path.HeuristicChoice;
import dev.gauntlet.search.path.InformedSolver;
import dev.gauntlet.settings.Setting;
import dev.gauntlet.text.Names;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "check-heuristic",
    description =
        "Compare a heuristic's estimates with exact distances. Exits with 1 if one is too high.",
    footer = "  gauntlet check-heuristic --problems slide/graded --heuristic linear-conflict")
final class CheckHeuristicCommand extends Subcommand {
  private static final int MAX_LISTED = 5;
  private static final int MAX_NODES = 5_000_000;

  @Option(
      names = "--heuristic",
      paramLabel = "NAME",
      description = "The heuristic to check. Default: the one that the searches use by default.")
  private Optional<String> name = Optional.empty();

  @Option(names = "--option", paramLabel = "KEY=VALUE", description = "An option of the heuristic.")
  private Map<String, String> heuristicOptions = new LinkedHashMap<>();

  @Option(
      names = "--nodes",
      paramLabel = "COUNT",
      description = "The nodes of each search for exact distances. Default: 100k.")
  private String nodes = "100k";

  CheckHeuristicCommand() {
    super(Setting.DOMAIN, Setting.PROBLEMS, Setting.WITH, Setting.ONLY, Setting.WHERE);
  }

  @Override
  public Integer call() {
    return check(loadSet());
  }

  private <I> int check(InstanceSet<I> set) {
    HeuristicCheck<I, ?> check = newCheck(set.domain());
    int listed = 0;
    for (Instance instance : Selection.of(List.of(set), settings())) {
      Optional<HeuristicCheck.WrongEstimate> wrong = check.check(set.instance(instance.number()));
      if (wrong.isPresent() && listed++ < MAX_LISTED) {
        out().println(instance + ": " + describe(wrong.get()));
      }
    }
    if (check.states() == 0) {
      throw new InputException(
          "no search reached a goal, so no distance is known; raise --nodes or use easier instances");
    }
    printSummary(check);
    return check.wrongStates() == 0 ? 0 : Gauntlet.CHECK_FAILED;
  }

  private <I, A> HeuristicCheck<I, A> newCheck(Domain<I, A> domain) {
    if (!(domain instanceof SearchDomain<I, A> searchDomain)) {
      throw new InputException(
          "the domain "
              + domain.name()
              + " has no heuristics that can be checked, because it is not a puzzle whose moves all cost 1");
    }
    HeuristicChoice<I> choice =
        registry().solvers(domain).stream()
            .flatMap(
                solver ->
                    solver instanceof InformedSolver<I, A> informed
                        ? Stream.of(informed.heuristics())
                        : Stream.empty())
            .findFirst()
            .orElseThrow(
                () -> new InputException("no solver of " + domain.name() + " takes a heuristic"));
    Map<String, String> given = new HashMap<>(heuristicOptions);
    name.ifPresent(chosen -> given.put(HeuristicChoice.OPTION, chosen));
    if (choice.parameters().isEmpty() && !given.isEmpty()) {
      throw new InputException(
          "the domain "
              + domain.name()
              + " has only its own estimate; give no --heuristic or --option");
    }
    given.forEach(
        (key, value) ->
            Names.find("option", key, choice.parameters(), Parameter::name).parse(value));
    int nodeLimit = Parameter.integer("--nodes", 1, MAX_NODES, "").parse(nodes);
    return new HeuristicCheck<>(searchDomain, choice, new Options(given), nodeLimit);
  }

  private static String describe(HeuristicCheck.WrongEstimate wrong) {
    String origin = wrong.origin() == HeuristicCheck.Origin.START ? "the start" : "the goal";
    return "%s%s the estimate is %s, but the distance is %s"
        .formatted(
            wrong.swapped() ? "with start and goal swapped, " : "",
            wrong.moves().isEmpty()
                ? "at " + origin
                : "after the moves " + wrong.moves() + " from " + origin,
            wrong.estimate(),
            wrong.distance());
  }

  private void printSummary(HeuristicCheck<?, ?> check) {
    out()
        .printf(
            Locale.ROOT,
            "Checked %s on %d states. The mean estimate is %.2f, and the mean distance %.2f.%n",
            check.heuristic().name(),
            check.states(),
            check.meanEstimate(),
            check.meanDistance());
    if (check.inconsistentMoves() > 0) {
      out()
          .println(
              "It is not consistent: "
                  + check.inconsistentMoves()
                  + " moves lower the estimate by more than 1. The searches allow that.");
    }
    boolean declared = check.heuristic().isAdmissible();
    if (check.wrongStates() > 0) {
      out()
          .println(
              "It is not admissible: "
                  + check.wrongStates()
                  + " estimates are too high or negative."
                  + (declared
                      ? " It is declared admissible, so the searches make false claims with it."
                      : ""));
    } else {
      out()
          .println(
              "No estimate is too high."
                  + (declared
                      ? ""
                      : " The searches prove nothing with it until its isAdmissible() returns true."));
    }
  }
}
