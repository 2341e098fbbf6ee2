package dev.gauntlet.domain.qubo.solver;

import dev.gauntlet.api.AlgorithmFamily;
import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.api.Run;
import dev.gauntlet.api.qubo.Qubo;
import dev.gauntlet.domain.qubo.kernel.MetropolisThresholds;
import dev.gauntlet.domain.qubo.kernel.Replica;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/**
 * Simulated quantum annealing by path-integral Monte Carlo. As in OpenJij, the Hamiltonian is s
 * times the problem plus (1 - s) times a transverse field, and s rises from 0 to 1 at a fixed
 * temperature. The Trotter slices are replicas in a ring. The coupling between neighbouring slices
 * grows with s.
 */
public final class SqaSolver extends QuboSolver {
  private static final Parameter<Integer> REPLICAS =
      Parameter.integer("replicas", 1, 1024, "The Trotter slices.")
          .withDefault(4)
          .withTuningRange(1, 128);

  /** The temperature of a slice at s = 1, as a multiple of the cold temperature. */
  private static final double SLICE_TEMPERATURE_FACTOR = 2;

  public SqaSolver() {
    super(
        "sqa",
        AlgorithmFamily.ANNEALING,
        "Simulated quantum annealing; hot is the transverse field, and twice cold the temperature of a slice. Anytime.",
        REPLICAS,
        AnnealingSchedule.SWEEPS,
        TemperatureRange.HOT,
        TemperatureRange.COLD);
  }

  @Override
  public Outcome<boolean[]> solve(Qubo qubo, Run run) {
    Incumbent incumbent = new Incumbent(qubo, run);
    TemperatureRange range = TemperatureRange.of(incumbent.model(), incumbent.localMinimum(), run);
    int count = run.options().get(REPLICAS);
    run.metric(REPLICAS.name(), count);
    double temperature = SLICE_TEMPERATURE_FACTOR * range.cold();
    RandomGenerator random = run.random();
    AnnealingSchedule schedule = new AnnealingSchedule(run, qubo.size(), count);
    while (schedule.nextAnneal()) {
      List<Replica> slices =
          Stream.generate(() -> Replica.random(incumbent.model(), random)).limit(count).toList();
      while (schedule.nextSweep()) {
        double progress = schedule.progress();
        double s = schedule.isQuenching() ? 1e9 : progress;
        double field = range.hot() * Math.max(1 - progress, 1e-9);
        double sliceCoupling =
            count == 1 || schedule.isQuenching()
                ? 0
                : -StrictMath.log(StrictMath.tanh(field / temperature));
        for (int slice = 0; slice < count; slice++) {
          sweep(
              slices.get(slice),
              slices.get((slice + count - 1) % count),
              slices.get((slice + 1) % count),
              2 * s / temperature,
              sliceCoupling,
              random);
          incumbent.offer(slices.get(slice));
        }
        incumbent.reportIfDue();
      }
      incumbent.report();
    }
    return incumbent.outcome(schedule);
  }

  private static void sweep(
      Replica slice,
      Replica before,
      Replica after,
      double costFactor,
      double sliceCoupling,
      RandomGenerator random) {
    long bits = 0;
    for (int spin = 0; spin < slice.size(); spin++) {
      bits = spin % 4 == 0 ? random.nextLong() : bits >>> Short.SIZE;
      double action =
          costFactor * slice.cost(spin)
              + sliceCoupling * slice.spin(spin) * (before.spin(spin) + after.spin(spin));
      if (action < MetropolisThresholds.exponential(bits)) {
        slice.flip(spin);
      }
    }
  }
}
