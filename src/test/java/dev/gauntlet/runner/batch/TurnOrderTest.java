package dev.gauntlet.runner.batch;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TurnOrderTest {
  /** The solver of each run, when each turn does a block of runs. */
  private static List<Integer> runs(int solvers, int trials, int blockSize) {
    TurnOrder order = new TurnOrder(solvers);
    List<Integer> runs = new ArrayList<>();
    while (runs.size() < solvers * trials) {
      TurnOrder.Turn turn = order.next();
      int size = (int) order.runsLeft(turn, blockSize);
      order.count(turn.solver(), size);
      runs.addAll(java.util.Collections.nCopies(size, turn.solver()));
    }
    return runs;
  }

  @ParameterizedTest
  @CsvSource({"2, 12, 1", "3, 40, 5", "50, 4, 1", "50, 100, 50"})
  void everySolverHasTheSameMeanPositionSoASteadyDriftCancels(
      int solvers, int trials, int blockSize) {
    List<Integer> runs = runs(solvers, trials, blockSize);
    long[] positions = new long[solvers];
    IntStream.range(0, runs.size()).forEach(position -> positions[runs.get(position)] += position);

    assertThat(positions).containsOnly((long) trials * (runs.size() - 1) / 2);
  }

  @Test
  void theOrderIsTheSameEveryTimeButNotInEveryPass() {
    List<Integer> runs = runs(5, 8, 1);

    assertThat(runs).isEqualTo(runs(5, 8, 1));
    assertThat(runs.subList(0, 10)).isNotEqualTo(runs.subList(10, 20));
  }

  @Test
  void aSolverThatGaveRunsBackCatchesUpInItsNextTurn() {
    TurnOrder order = new TurnOrder(2);
    int lagging = order.next().solver();
    order.count(lagging, 10);
    order.count(order.next().solver(), 10);
    order.count(lagging, -7);
    order.count(order.next().solver(), 10);

    assertThat(order.runsLeft(order.next(), 10)).isEqualTo(17);
  }
}
