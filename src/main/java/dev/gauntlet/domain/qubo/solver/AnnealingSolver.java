package dev.gauntlet.domain.qubo.solver;

import static java.util.Comparator.comparingLong;

import dev.gauntlet.api.AlgorithmFamily;
import dev.gauntlet.api.Budget;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.api.Run;
import dev.gauntlet.api.qubo.Qubo;
import dev.gauntlet.domain.qubo.kernel.Ensemble;
import dev.gauntlet.domain.qubo.kernel.IsingModel;
import dev.gauntlet.domain.qubo.kernel.LaneWidth;
import dev.gauntlet.domain.qubo.kernel.MetropolisThresholds;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Simulated annealing (Kirkpatrick, Gelatt and Vecchi, 1983) of many replicas at once, with
 * restarts. {@link Annealer} has the loop.
 */
public final class AnnealingSolver extends QuboSolver {
  private static final Parameter<Integer> REPLICAS =
      Parameter.integer(
              "replicas",
              1,
              4096,
              "The replicas annealed together. By default 64, 32 or 16, as the weights need 8, 16 or 32 bits; fewer if the limit is short.")
          .withTuningRange(1, 256);
  private static final Parameter<Boolean> VECTOR =
      Parameter.toggle("vector", "Whether replicas run in vector lanes. The results are the same.")
          .withDefault(true)
          .withoutTuning();
  private static final Parameter<Double> HIT =
      Parameter.decimal(
              "hit",
              -1e18,
              1e18,
              "The score at which a replica counts in the metric hits; it does not steer the search. By default the run's best.")
          .withoutTuning();

  /**
   * Under a node limit, the default number of replicas is reduced until an anneal can have this
   * many sweeps.
   */
  private static final int MIN_SWEEPS = 100;

  /** A low estimate of the speed of a vector sweep. */
  private static final double LINKS_PER_NANOSECOND = 0.2;

  public AnnealingSolver() {
    super(
        "annealing",
        AlgorithmFamily.ANNEALING,
        "Simulated annealing, with a replica in each vector lane. Anytime.",
        REPLICAS,
        AnnealingSchedule.SWEEPS,
        TemperatureRange.HOT,
        TemperatureRange.COLD,
        VECTOR,
        HIT);
  }

  @Override
  public void prepare(Qubo standIn, Options options) {
    IsingModel model = IsingModel.of(standIn);
    Ensemble.of(
            model,
            options.find(REPLICAS).orElse(LaneWidth.of(model).defaultReplicas()),
            options.get(VECTOR))
        .warmUp();
  }

  @Override
  public Outcome<boolean[]> solve(Qubo qubo, Run run) {
    Incumbent incumbent = new Incumbent(qubo, run);
    IsingModel model = incumbent.model();
    TemperatureRange range = TemperatureRange.of(model, incumbent.localMinimum(), run);
    int replicas =
        run.options().find(REPLICAS).orElseGet(() -> defaultReplicas(model, run.budget()));
    run.metric(REPLICAS.name(), replicas);
    Ensemble ensemble = Ensemble.of(model, replicas, run.options().get(VECTOR));
    Annealer annealer =
        new Annealer(ensemble, new MetropolisThresholds(replicas, model), range, run.random());
    AnnealingSchedule schedule = new AnnealingSchedule(run, model.size, replicas);
    Map<Long, Long> finalEnergyCounts = new HashMap<>();
    while (schedule.nextAnneal()) {
      ensemble.randomise(run.random());
      annealer.anneal(schedule);
      long[] energies = ensemble.energies();
      List<Integer> ranked =
          IntStream.range(0, replicas)
              .boxed()
              .sorted(comparingLong(replica -> energies[replica]))
              .toList();
      int best = ranked.get(0);
      incumbent.offer(energies[best], spin -> ensemble.isUp(best, spin));
      incumbent.report();
      if (replicas > 1 && areInSameBasin(ensemble, best, ranked.get(1))) {
        schedule.converged();
      }
      LongStream.of(energies).forEach(energy -> finalEnergyCounts.merge(energy, 1L, Long::sum));
    }
    long hit = run.options().find(HIT).map(incumbent::energyOf).orElse(incumbent.bestEnergy());
    run.metric(
        "hits",
        (double)
            finalEnergyCounts.entrySet().stream()
                .filter(ending -> ending.getKey() <= hit)
                .mapToLong(Map.Entry::getValue)
                .sum());
    return incumbent.outcome(schedule);
  }

  /**
   * Whether two replicas differ in at most one spin in eight. A state and its opposite count as
   * equal.
   */
  private static boolean areInSameBasin(Ensemble ensemble, int one, int other) {
    long differing =
        IntStream.range(0, ensemble.size())
            .filter(spin -> ensemble.isUp(one, spin) != ensemble.isUp(other, spin))
            .count();
    return Math.min(differing, ensemble.size() - differing) <= ensemble.size() / 8;
  }

  /**
   * Chooses the number of replicas. Under a node limit it does not depend on the clock or the
   * processor, so runs repeat exactly.
   */
  private static int defaultReplicas(IsingModel model, Budget budget) {
    int fullCount = LaneWidth.of(model).defaultReplicas();
    if (budget.limitsNodes()) {
      return (int) Math.max(1, Math.min(fullCount, budget.nodesLeft() / model.size / MIN_SWEEPS));
    }
    double sweeps =
        LINKS_PER_NANOSECOND * (double) budget.nanosLeft() / (model.size + model.neighbours.length);
    return sweeps < 10 * MIN_SWEEPS ? 1 : fullCount;
  }
}
