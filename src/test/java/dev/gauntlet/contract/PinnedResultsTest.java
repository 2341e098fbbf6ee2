package dev.gauntlet.contract;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.api.Budget;
import dev.gauntlet.api.Domain;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.Problem;
import dev.gauntlet.api.Run;
import dev.gauntlet.api.Solver;
import dev.gauntlet.capability.Capabilities;
import dev.gauntlet.catalogue.Catalogue;
import dev.gauntlet.plugin.Registry;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/**
 * Pins the answers, claims and node counts of the built-in solvers, so that no change alters them
 * unnoticed.
 *
 * <p>Each line of {@code pinned-results.txt} names a run, and gives its result after an arrow. To
 * pin another run, add a line without a result. A failing test writes the present results to {@code
 * target/pinned-results.txt}. If the change is intended, copy that file and raise the solver's
 * {@link Solver#version}.
 */
class PinnedResultsTest {
  private static final String FILE = "pinned-results.txt";
  private static final String ARROW = " -> ";
  private static final int SEED = 1;

  private final Registry registry = new Registry();
  private final Map<String, List<?>> instancesBySet = new HashMap<>();

  /** A run as a line names it: problem set, instance number, node limit, solver and options. */
  private record PinnedRun(
      Catalogue.Entry set, int number, long nodeLimit, String solver, Options options) {
    static PinnedRun parse(String line) {
      List<String> words = List.of(line.split(ARROW, -1)[0].split(" ", -1));
      return new PinnedRun(
          (Catalogue.Entry) new Catalogue().set(words.get(0)).orElseThrow(),
          Integer.parseInt(words.get(1)),
          Long.parseLong(words.get(2)),
          words.get(3),
          new Options(
              words.stream()
                  .skip(4)
                  .map(option -> option.split("=", 2))
                  .collect(toMap(option -> option[0], option -> option[1]))));
    }
  }

  @Test
  void everySolverGivesItsPinnedResults() throws IOException {
    List<String> pinned = pinnedLines();
    List<String> actual = pinned.stream().map(this::withPresentResult).toList();
    if (!actual.equals(pinned)) {
      Files.write(Path.of("target", FILE), actual);
    }
    assertThat(actual.stream().filter(line -> !pinned.contains(line)))
        .as("the results that differ from " + FILE)
        .isEmpty();
  }

  @Test
  void everyBuiltInSolverIsPinned() throws IOException {
    List<String> pinned =
        pinnedLines().stream()
            .map(PinnedRun::parse)
            .map(run -> run.set().domain() + " " + run.solver())
            .toList();
    assertThat(pinned)
        .containsAll(
            new Catalogue()
                .sets().stream()
                    .map(Catalogue.Entry::domain)
                    .distinct()
                    .flatMap(domain -> registry.solvers(registry.domain(domain)).stream())
                    .map(solver -> solver.domain() + " " + solver.name())
                    .toList());
  }

  private static List<String> pinnedLines() throws IOException {
    try (InputStream in = PinnedResultsTest.class.getResourceAsStream("/" + FILE)) {
      return new String(in.readAllBytes(), UTF_8).lines().toList();
    }
  }

  private String withPresentResult(String line) {
    PinnedRun run = PinnedRun.parse(line);
    return line.split(ARROW, -1)[0] + ARROW + result(registry.domain(run.set().domain()), run);
  }

  private <I, A> String result(Domain<I, A> domain, PinnedRun run) {
    I instance = instances(domain, run.set()).get(run.number() - 1).instance();
    Solver<I, A> solver = registry.solver(domain, run.solver());
    solver.check(instance, run.options());
    domain.standIn(instance).ifPresent(standIn -> solver.prepare(standIn, run.options()));
    Budget budget = new Budget(Budget.UNLIMITED, run.nodeLimit());
    Outcome<String> outcome =
        solver
            .solve(Capabilities.of(domain).forSolver(instance), Run.of(run.options(), budget, SEED))
            .map(domain::answerText);
    return "nodes=%s claim=%s bound=%s answer=%s"
        .formatted(
            budget.nodes(),
            outcome.claim(),
            outcome.bound().isPresent() ? outcome.bound().getAsDouble() : "none",
            outcome.answer().map(answer -> Integer.toHexString(answer.hashCode())).orElse("none"));
  }

  @SuppressWarnings("unchecked") // A set is always read by the same domain.
  private <I> List<Problem<I>> instances(Domain<I, ?> domain, Catalogue.Entry set) {
    return (List<Problem<I>>)
        instancesBySet.computeIfAbsent(
            set.name(),
            name -> domain.read(Catalogue.file(set.file()), new Options(set.with())).problems());
  }
}
