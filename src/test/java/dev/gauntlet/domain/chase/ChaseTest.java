package dev.gauntlet.domain.chase;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.api.Budget;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.chase.Controls;
import dev.gauntlet.api.chase.Pursuit;
import dev.gauntlet.api.chase.Tank;
import dev.gauntlet.catalogue.Catalogue;
import dev.gauntlet.domain.Trials;
import dev.gauntlet.text.TextFile;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ChaseTest {
  private static final String CORRIDOR =
      "#".repeat(30) + "\n#S" + ".".repeat(26) + "G#\n" + "#".repeat(30);

  private final ChaseDomain domain = new ChaseDomain();

  private Pursuit pursuit(String text, String options) {
    return domain
        .read(TextFile.of("f", text), Trials.options(options))
        .problems()
        .get(0)
        .instance();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "bfs",
        "a-star",
        "a-star:open=heap",
        "a-star:open=buckets",
        "replan",
        "sight-first"
      })
  void everyPolicyWithAPathCatchesEveryEnemyOfTheArena(String policy) {
    assertThat(domain.read(Catalogue.file("grid/arena.txt"), Options.DEFAULTS).problems())
        .allSatisfy(
            problem ->
                assertThat(
                        Trials.solve(domain, problem.instance(), policy, Budget.UNLIMITED).score())
                    .isLessThan(600));
  }

  @Test
  void theFirstTickCostsWhatTheModelSays() {
    // Two calls, 27 expansions and queue steps, 28 cells stored and in the path, and an angle.
    assertThat(Trials.solve(domain, pursuit(CORRIDOR, ""), "bfs", 1).metrics)
        .containsEntry("tick_1", 20 + 27 * 6 + 28 * 3 + 20.0);
    assertThat(Trials.solve(domain, pursuit(CORRIDOR, ""), "line-of-sight", 1).metrics)
        .containsEntry("tick_1", 20 + 28 * 4 + 20.0);
  }

  @Test
  void anOverrunHoldsThePreviousInputAndTheFourthStopsTheTank() {
    Pursuit pursuit = pursuit(CORRIDOR, "operations=100");
    Trials run = Trials.solve(domain, pursuit, "bfs", Budget.UNLIMITED);
    Function<Tank, Controls> policy =
        tank ->
            tank.tick() == 0 || tank.bfs(tank.position().cell(), tank.enemy().cell()).isEmpty()
                ? new Controls(0.5, 0)
                : new Controls(1, 0);

    List<Controls> inputs = pursuit.play(policy, run).answer().orElseThrow();
    assertThat(inputs.subList(0, 4)).containsOnly(new Controls(0.5, 0));
    assertThat(inputs.subList(4, inputs.size())).containsOnly(Controls.STOP);
    assertThat(run.metrics).containsEntry("overruns", 4.0);
  }

  @Test
  void withNoPathTheTankStopsAndGivesUp() {
    Trials run =
        Trials.solve(
            domain,
            pursuit("#######\n#S.#.G#\n#######", "max-ticks=20"),
            "a-star",
            Budget.UNLIMITED);

    assertThat(run.outcome.answer()).isEmpty();
    assertThat(run.outcome.message()).isEqualTo("no catch in 20 ticks");
  }

  @Test
  void effortIsTheMeanCostOfATick() {
    Map<String, Double> metrics = Trials.solve(domain, pursuit(CORRIDOR, ""), "bfs", 2).metrics;
    assertThat(metrics)
        .containsEntry(domain.effortMetric(), (metrics.get("tick_1") + metrics.get("tick_2")) / 2);
  }
}
