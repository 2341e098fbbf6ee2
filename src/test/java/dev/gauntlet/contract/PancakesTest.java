package dev.gauntlet.contract;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.api.AlgorithmFamily;
import dev.gauntlet.api.Budget;
import dev.gauntlet.api.Domain;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.Run;
import dev.gauntlet.api.Solver;
import dev.gauntlet.api.Verdict;
import dev.gauntlet.plugin.Registry;
import dev.gauntlet.settings.SettingValue;
import dev.gauntlet.text.TextFile;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/**
 * Tests that the example of a plug-in search domain gets a working solver of each classic family.
 */
class PancakesTest {
  @Test
  void allSixFamiliesSortAStackInTheFewestFlips() {
    Registry registry = new Registry();
    registry.load(List.of(new SettingValue("examples/Pancakes.java", "--plugin", Path.of(""))));

    assertAllFamiliesSolve(registry, registry.domain("pancakes"));
  }

  private static <I, A> void assertAllFamiliesSolve(Registry registry, Domain<I, A> domain) {
    // Sorting this stack takes 7 flips, the most of any stack of six.
    I stack =
        domain
            .read(TextFile.of("stack", "4 6 2 5 1 3"), Options.DEFAULTS)
            .problems()
            .get(0)
            .instance();
    List<Solver<I, A>> solvers =
        registry.solvers(domain).stream()
            .filter(solver -> AlgorithmFamily.CLASSIC.contains(solver.family()))
            .toList();

    assertThat(solvers).extracting(Solver::family).containsAll(AlgorithmFamily.CLASSIC);
    for (Solver<I, A> solver : solvers) {
      solver.check(stack, Options.DEFAULTS);
      Outcome<A> outcome =
          solver.solve(stack, Run.of(Options.DEFAULTS, new Budget(Budget.UNLIMITED, 200_000), 1));
      assertThat(outcome.answer().map(flips -> domain.judge(stack, domain.answerText(flips))))
          .as(solver.name())
          .hasValue(Verdict.valid(7));
    }
  }
}
