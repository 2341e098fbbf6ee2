package dev.gauntlet.domain.qubo.solver;

import static java.util.Comparator.comparingLong;

import dev.gauntlet.api.Budget;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.api.Run;
import dev.gauntlet.api.qubo.Qubo;
import dev.gauntlet.domain.qubo.Ensemble;
import dev.gauntlet.domain.qubo.Furnace;
import dev.gauntlet.domain.qubo.Ising;
import dev.gauntlet.domain.qubo.LaneWidth;
import dev.gauntlet.domain.qubo.Schedule;
import dev.gauntlet.domain.qubo.Search;
import dev.gauntlet.domain.qubo.Temperatures;
import dev.gauntlet.domain.qubo.Thresholds;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Simulated annealing (Kirkpatrick, Gelatt and Vecchi, 1983) of many replicas in step. */
public final class AnnealingSolver extends QuboSolver {
  private static final Parameter<Integer> REPLICAS =
      Parameter.integer(
          "replicas",
          1,
          4096,
          "The replicas annealed together. By default 64, 32 or 16, as the weights need 8, 16 or 32 bits; fewer if the limit is short.");
  private static final Parameter<Boolean> VECTOR =
      Parameter.toggle("vector", "Whether replicas run in vector lanes. The results are the same.")
          .withDefault(true);
  private static final Parameter<Double> HIT =
      Parameter.decimal(
          "hit",
          -1e18,
          1e18,
          "The score at which a replica counts in the metric hits; it does not steer the search. By default the run's best.");

  /** Under a node limit, replicas are given up until an anneal can have so many sweeps. */
  private static final int FEWEST_SWEEPS = 100;

  /** A cautious guess at the links that a vector sweep passes in a nanosecond. */
  private static final double LINKS_A_NANOSECOND = 0.2;

  public AnnealingSolver() {
    super(
        "annealing",
        "Simulated annealing, with a replica in each vector lane. Anytime.",
        REPLICAS,
        Schedule.SWEEPS,
        Temperatures.HOT,
        Temperatures.COLD,
        VECTOR,
        HIT);
  }

  @Override
  public void prepare(Qubo standIn, Options options) {
    Ising model = Ising.of(standIn);
    Ensemble.of(
            model,
            options.find(REPLICAS).orElse(LaneWidth.of(model).usualReplicas()),
            options.get(VECTOR))
        .warmUp();
  }

  @Override
  public Outcome<boolean[]> solve(Qubo qubo, Run run) {
    Search search = new Search(qubo, run);
    Ising model = search.model();
    Temperatures range = Temperatures.of(model, search.start(), run);
    int replicas = run.options().find(REPLICAS).orElseGet(() -> usualReplicas(model, run.budget()));
    run.metric(REPLICAS.name(), replicas);
    Ensemble ensemble = Ensemble.of(model, replicas, run.options().get(VECTOR));
    Furnace furnace =
        new Furnace(
            ensemble, new Thresholds(replicas, model.strongestField()), range, run.random());
    Schedule schedule = new Schedule(run, model.size, replicas);
    Map<Long, Long> endings = new HashMap<>();
    while (schedule.nextAnneal()) {
      ensemble.shuffle(run.random());
      anneal(furnace, schedule);
      long[] energies = ensemble.energies();
      List<Integer> ranked =
          IntStream.range(0, replicas)
              .boxed()
              .sorted(comparingLong(replica -> energies[replica]))
              .toList();
      int best = ranked.get(0);
      search.offer(energies[best], spin -> ensemble.isUp(best, spin));
      search.report();
      if (replicas > 1 && agree(ensemble, best, ranked.get(1))) {
        schedule.converged();
      }
      LongStream.of(energies).forEach(energy -> endings.merge(energy, 1L, Long::sum));
    }
    long hit = run.options().find(HIT).map(search::energyOf).orElse(search.bestEnergy());
    run.metric(
        "hits",
        (double)
            endings.entrySet().stream()
                .filter(ending -> ending.getKey() <= hit)
                .mapToLong(Map.Entry::getValue)
                .sum());
    return search.outcome(schedule);
  }

  /** Whether two replicas are in the same state, but for one spin in eight; or in opposite ones. */
  private static boolean agree(Ensemble ensemble, int one, int other) {
    long differing =
        IntStream.range(0, ensemble.size())
            .filter(spin -> ensemble.isUp(one, spin) != ensemble.isUp(other, spin))
            .count();
    return Math.min(differing, ensemble.size() - differing) <= ensemble.size() / 8;
  }

  /** Under a node limit this heeds neither the clock nor the processor. */
  private static int usualReplicas(Ising model, Budget budget) {
    int usual = LaneWidth.of(model).usualReplicas();
    if (budget.limitsNodes()) {
      return (int) Math.max(1, Math.min(usual, budget.nodesLeft() / model.size / FEWEST_SWEEPS));
    }
    double sweeps =
        LINKS_A_NANOSECOND * (double) budget.nanosLeft() / (model.size + model.neighbours.length);
    return sweeps < 10 * FEWEST_SWEEPS ? 1 : usual;
  }

  private static void anneal(Furnace furnace, Schedule schedule) {
    while (schedule.nextSweep()) {
      if (schedule.isSettling()) {
        furnace.settle();
      } else {
        furnace.sweep(schedule.progress());
      }
    }
  }
}
