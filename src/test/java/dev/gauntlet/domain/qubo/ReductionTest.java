package dev.gauntlet.domain.qubo;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.api.Sense;
import dev.gauntlet.api.qubo.Qubo;
import dev.gauntlet.api.qubo.QuboBuilder;
import dev.gauntlet.domain.Trials;
import dev.gauntlet.domain.qubo.kernel.Ensemble;
import dev.gauntlet.domain.qubo.kernel.IsingModel;
import dev.gauntlet.domain.qubo.kernel.LaneWidth;
import dev.gauntlet.domain.qubo.kernel.MetropolisThresholds;
import dev.gauntlet.domain.qubo.kernel.PartitionCrossover;
import dev.gauntlet.domain.qubo.kernel.Reduction;
import dev.gauntlet.domain.qubo.kernel.Replica;
import dev.gauntlet.domain.qubo.kernel.Tier;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The steps of the memetic solver, against brute force. */
class ReductionTest {
  private static IsingModel sparse(Random random, int size, int couplers, int maxWeight) {
    QuboBuilder builder = new QuboBuilder(Qubo.Vartype.SPIN, Sense.MIN).atLeast(size);
    for (int coupler = 0; coupler < couplers; coupler++) {
      int weight = (1 + random.nextInt(maxWeight)) * (random.nextBoolean() ? 1 : -1);
      builder.add(random.nextInt(size), random.nextInt(size), weight);
    }
    for (int bias = random.nextInt(3); bias > 0; bias--) {
      builder.add(random.nextInt(size), 1 + random.nextInt(maxWeight));
    }
    return IsingModel.of(builder.build());
  }

  private static IntPredicate bits(long state) {
    return spin -> (state >> spin) % 2 != 0;
  }

  private static long energy(IsingModel model, IntPredicate isUp) {
    Replica replica = Replica.random(model, new Random(1));
    replica.load(isUp);
    return replica.energy();
  }

  private static int groundState(IsingModel model) {
    return IntStream.range(0, 1 << model.size)
        .reduce((one, other) -> energy(model, bits(other)) < energy(model, bits(one)) ? other : one)
        .orElseThrow();
  }

  @Test
  void aGroundStateOfTheReducedModelExpandsToAGroundState() {
    Random random = new Random(1);
    int partlyReduced = 0;
    for (int trial = 0; trial < 150; trial++) {
      IsingModel model = sparse(random, 10, 15 + random.nextInt(30), 1 + 3 * random.nextInt(2));
      Reduction reduction = new Reduction(model, left -> true);

      assertThat(energy(model, reduction.expand(bits(groundState(reduction.model())))))
          .as("trial " + trial)
          .isEqualTo(energy(model, bits(groundState(model))));
      partlyReduced += reduction.model().size % model.size > 0 ? 1 : 0;
    }
    assertThat(partlyReduced).isGreaterThan(20);
  }

  @Test
  void aRingIsReducedToNothingAndSolvedAtOnce() {
    QuboBuilder ring = new QuboBuilder(Qubo.Vartype.SPIN, Sense.MIN).atLeast(1001);
    IntStream.range(0, 1001).forEach(spin -> ring.add(spin, (spin + 1) % 1001, 1));

    Trials run = Trials.solve(new QuboDomain(), ring.build(), "memetic", 100_000);

    assertThat(run.metrics).containsEntry("reduced_variables", 0.0);
    assertThat(run.score()).isEqualTo(-999);
  }

  @Test
  void partitionCrossoverIsNoWorseThanEitherParentAndReportsItsGain() {
    Random random = new Random(1);
    int betterThanBoth = 0;
    for (int trial = 0; trial < 200; trial++) {
      IsingModel model = sparse(random, 40, 50, 3);
      long own = random.nextLong() >>> 24;
      long donor = random.nextLong() >>> 24;
      boolean inverted = random.nextBoolean();
      long[] child = {own};

      long change = new PartitionCrossover(model).improve(child, new long[] {donor}, inverted);

      long reached = energy(model, bits(child[0]));
      long parents =
          Math.min(energy(model, bits(own)), energy(model, bits(inverted ? ~donor : donor)));
      assertThat(reached).isEqualTo(energy(model, bits(own)) + change).isLessThanOrEqualTo(parents);
      betterThanBoth += reached < parents ? 1 : 0;
    }
    assertThat(betterThanBoth).isGreaterThan(100);
  }

  @Test
  void byteLanesAndTheScalarPathAgreeOnHubsAndTiers() {
    Random random = new Random(1);
    QuboBuilder builder = new QuboBuilder(Qubo.Vartype.SPIN, Sense.MIN).atLeast(400);
    for (int spin = 2; spin < 400; spin++) {
      builder.add(0, spin, 1).add(1, spin, -1);
      for (int link = 0; link < 8; link++) {
        builder.add(spin, random.nextInt(spin), random.nextInt(4) == 0 ? -2 : 1);
      }
    }
    IsingModel model = new Reduction(IsingModel.of(builder.build()), left -> true).model();
    List<Tier> tiers = Tier.byStrength(model);
    assertThat(LaneWidth.of(model)).isEqualTo(LaneWidth.BYTE);
    assertThat(model.maxField()).isGreaterThan(Byte.MAX_VALUE);
    assertThat(tiers).hasSizeGreaterThan(2);
    assertThat(tiers.stream().mapToInt(tier -> tier.to() - tier.from()).sum())
        .isEqualTo(model.size);

    List<long[]> energies = new ArrayList<>();
    for (boolean lanes : List.of(true, false)) {
      Random choices = new Random(2);
      Ensemble ensemble = Ensemble.of(model, 70, lanes);
      MetropolisThresholds thresholds = new MetropolisThresholds(70, model, tiers);
      ensemble.randomise(choices);
      for (double temperature : new double[] {50, 5, 1}) {
        thresholds.resample(temperature, 0.8, choices);
        ensemble.setThresholds(thresholds);
        ensemble.sweep(choices.nextInt());
      }
      energies.add(ensemble.energies());
    }
    assertThat(energies.get(0)).containsExactly(energies.get(1));
  }
}
