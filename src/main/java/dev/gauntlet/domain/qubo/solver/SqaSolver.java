package dev.gauntlet.domain.qubo.solver;

import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.api.Run;
import dev.gauntlet.api.qubo.Qubo;
import dev.gauntlet.domain.qubo.Replica;
import dev.gauntlet.domain.qubo.Schedule;
import dev.gauntlet.domain.qubo.Search;
import dev.gauntlet.domain.qubo.Temperatures;
import dev.gauntlet.domain.qubo.Thresholds;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/**
 * Simulated quantum annealing by path-integral Monte Carlo. As in OpenJij, the Hamiltonian is s
 * times the problem plus (1 - s) times a transverse field, and s rises from 0 to 1 at a fixed
 * temperature. The Trotter slices are replicas in a ring, which hold to their neighbours ever more
 * strongly.
 */
public final class SqaSolver extends QuboSolver {
  private static final Parameter<Integer> REPLICAS =
      Parameter.integer("replicas", 1, 1024, "The Trotter slices.").withDefault(4);

  /** At s = 1 a slice has this many times the temperature at which annealing would end. */
  private static final double WARMTH = 2;

  public SqaSolver() {
    super(
        "sqa",
        "Simulated quantum annealing; hot is the transverse field, and twice cold the temperature of a slice. Anytime.",
        REPLICAS,
        Schedule.SWEEPS,
        Temperatures.HOT,
        Temperatures.COLD);
  }

  @Override
  public Outcome<boolean[]> solve(Qubo qubo, Run run) {
    Search search = new Search(qubo, run);
    Temperatures range = Temperatures.of(search.model(), search.start(), run);
    int count = run.options().get(REPLICAS);
    run.metric(REPLICAS.name(), count);
    double temperature = WARMTH * range.cold();
    RandomGenerator random = run.random();
    Schedule schedule = new Schedule(run, qubo.size(), count);
    while (schedule.nextAnneal()) {
      List<Replica> slices =
          Stream.generate(() -> Replica.random(search.model(), random)).limit(count).toList();
      while (schedule.nextSweep()) {
        double progress = schedule.progress();
        double s = schedule.isSettling() ? 1e9 : progress;
        double field = range.hot() * Math.max(1 - progress, 1e-9);
        double bond =
            count == 1 || schedule.isSettling()
                ? 0
                : -StrictMath.log(StrictMath.tanh(field / temperature));
        for (int slice = 0; slice < count; slice++) {
          sweep(
              slices.get(slice),
              slices.get((slice + count - 1) % count),
              slices.get((slice + 1) % count),
              2 * s / temperature,
              bond,
              random);
          search.offer(slices.get(slice));
        }
        search.reportSoon();
      }
      search.report();
    }
    return search.outcome(schedule);
  }

  private static void sweep(
      Replica slice,
      Replica before,
      Replica after,
      double costFactor,
      double bond,
      RandomGenerator random) {
    long bits = 0;
    for (int spin = 0; spin < slice.size(); spin++) {
      bits = spin % 4 == 0 ? random.nextLong() : bits >>> Short.SIZE;
      double action =
          costFactor * slice.cost(spin)
              + bond * slice.spin(spin) * (before.spin(spin) + after.spin(spin));
      if (action < Thresholds.exponential(bits)) {
        slice.flip(spin);
      }
    }
  }
}
