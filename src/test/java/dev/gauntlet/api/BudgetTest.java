package dev.gauntlet.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class BudgetTest {
  private static Budget ofNodes(long nodes) {
    return new Budget(Budget.UNLIMITED, nodes);
  }

  private static long spendAll(Budget budget) {
    long spent = 0;
    while (budget.spend()) {
      spent++;
    }
    return spent;
  }

  @Property(seed = "1", tries = 100)
  void grantsWhatAPlainCounterWould(@ForAll @IntRange(max = 50_000) int limit, @ForAll long seed) {
    Budget budget = ofNodes(limit);
    Random random = new Random(seed);
    long counted = 0;
    int step = random.nextInt(100);
    for (; counted + step <= limit; step = random.nextInt(100)) {
      assertThat(budget.spend(step)).isTrue();
      counted += step;
    }
    assertThat(budget.spend(step)).isFalse();
    assertThat(budget.nodes()).isEqualTo(counted);
    assertThat(budget.stopCause()).isEqualTo(StopCause.NODES);
  }

  @Test
  void usingTheLastNodeIsNoStop() {
    Budget budget = ofNodes(5);
    assertThat(budget.spend(5)).isTrue();
    assertThat(budget.nodesLeft()).isZero();
    assertThat(budget.stopCause()).isEqualTo(StopCause.DONE);
  }

  @Test
  void grantsNothingOnceTimeIsUp() {
    Budget budget = new Budget(0, Budget.UNLIMITED);
    assertThat(spendAll(budget)).isZero();
    assertThat(budget.stopCause()).isEqualTo(StopCause.TIME);
    assertThat(budget.nanosLeft()).isZero();
    assertThat(budget.limitsNodes()).isFalse();
  }

  @Test
  void aStopRefusesEverythingAndKeepsItsFirstCause() {
    Budget budget = ofNodes(100);
    budget.spend(3);
    budget.stop(StopCause.TARGET);
    budget.stop(StopCause.MEMORY);
    assertThat(budget.spend()).isFalse();
    assertThat(budget.spend(0)).isFalse();
    assertThat(budget.nodes()).isEqualTo(3);
    assertThat(budget.stopCause()).isEqualTo(StopCause.TARGET);
  }

  @Test
  void aStageSpendsItsShareAndLeavesTheRest() {
    Budget budget = ofNodes(100);
    budget.spend();
    long inStages =
        budget.within(30, () -> 100 * budget.within(10, () -> spendAll(budget)) + spendAll(budget));
    assertThat(inStages).isEqualTo(100 * 10 + 20);
    assertThat(budget.stopCause()).isEqualTo(StopCause.DONE);
    assertThat(budget.within(1000, () -> spendAll(budget))).isEqualTo(69);
    assertThat(budget.stopCause()).isEqualTo(StopCause.NODES);
  }

  @Test
  void aStageDoesNotReviveAStoppedBudget() {
    Budget budget = ofNodes(100);
    budget.spend(101);
    assertThat(budget.within(10, () -> spendAll(budget))).isZero();
    assertThat(budget.stopCause()).isEqualTo(StopCause.NODES);
  }

  @Test
  void aTargetReachedAfterAStageRanOutStopsTheRun() {
    Budget budget = ofNodes(100);
    budget.within(
        10,
        () -> {
          long spent = spendAll(budget);
          budget.stop(StopCause.TARGET);
          return spent;
        });
    assertThat(budget.stopCause()).isEqualTo(StopCause.TARGET);
  }
}
