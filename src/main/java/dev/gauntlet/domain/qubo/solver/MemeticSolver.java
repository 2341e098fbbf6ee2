package dev.gauntlet.domain.qubo.solver;

import dev.gauntlet.api.AlgorithmFamily;
import dev.gauntlet.api.Budget;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.api.Run;
import dev.gauntlet.api.qubo.Qubo;
import dev.gauntlet.domain.qubo.kernel.Ensemble;
import dev.gauntlet.domain.qubo.kernel.IsingModel;
import dev.gauntlet.domain.qubo.kernel.MetropolisThresholds;
import dev.gauntlet.domain.qubo.kernel.Reduction;
import dev.gauntlet.domain.qubo.kernel.Replica;
import dev.gauntlet.domain.qubo.kernel.Tier;

/**
 * A memetic algorithm: uniform crossover, with simulated annealing as the local search. Children
 * are annealed from a temperature that is low enough to keep most spins on which their parents
 * agree. The search works on the {@link Reduction} of the model.
 */
public final class MemeticSolver extends QuboSolver {
  private static final Parameter<Integer> REPLICAS =
      Parameter.integer(
              "replicas", 1, 1024, "The size of the population, and the children of a generation.")
          .withDefault(64)
          .withTuningRange(2, 256);
  private static final Parameter<Integer> SWEEPS =
      Parameter.integer(
              "sweeps",
              1,
              1_000_000,
              "The sweeps that each child is annealed for. By default 600, but 200 in the first generation.")
          .withTuningRange(10, 100_000);
  private static final Parameter<Double> REHEAT =
      Parameter.decimal(
              "reheat",
              0,
              1,
              "The temperature at which a child's anneal starts, from 0 (cold) to 1 (hot).")
          .withDefault(0.55);
  private static final Parameter<Double> DIVERSITY =
      Parameter.decimal(
              "diversity",
              0,
              1,
              "The distance that members must keep at first, as a share of the mean distance in the first generation. It falls to 0 at the limit.")
          .withDefault(0.5);

  /** By default the first generation is short, so that a short run has an answer too. */
  private static final int FIRST_SWEEPS = 200;

  private static final int LATER_SWEEPS = 600;

  public MemeticSolver() {
    super(
        "memetic",
        AlgorithmFamily.LOCAL_SEARCH,
        "Evolves a population by crossover and short anneals. Anytime; the strongest in long runs, and plans for its whole limit.",
        REPLICAS,
        SWEEPS,
        REHEAT,
        DIVERSITY,
        TemperatureRange.HOT,
        TemperatureRange.COLD);
  }

  @Override
  public int version() {
    return 2;
  }

  @Override
  public void prepare(Qubo standIn, Options options) {
    Ensemble.of(IsingModel.of(standIn), options.get(REPLICAS), true).warmUp();
  }

  @Override
  public Outcome<boolean[]> solve(Qubo qubo, Run run) {
    Incumbent incumbent = new Incumbent(qubo, run);
    Reduction reduction = new Reduction(incumbent.model(), run.budget()::spend);
    IsingModel model = reduction.model();
    run.metric("reduced_variables", model.size);
    if (model.size == 0) {
      incumbent.offerState(reduction.expand(spin -> true));
      return incumbent.outcome();
    }
    Replica minimum = Incumbent.descendFromRandom(model, run);
    Options options = run.options();
    int replicas = options.get(REPLICAS);
    Ensemble ensemble = Ensemble.of(model, replicas, true);
    Annealer annealer =
        new Annealer(
            ensemble,
            new MetropolisThresholds(replicas, model, Tier.byStrength(model)),
            TemperatureRange.of(model, minimum, run),
            run.random());
    Population population = new Population(model, replicas);
    ensemble.randomise(run.random());
    double distance = 0;
    int generations = 0;
    long bestEnergy = Long.MAX_VALUE;
    while (anneal(annealer, generations == 0, model, run)) {
      population.selectSurvivors(ensemble, distance * shareLeft(run.budget()));
      if (population.bestEnergy() < bestEnergy) {
        bestEnergy = population.bestEnergy();
        incumbent.offerState(reduction.expand(population.best()));
        incumbent.report();
      }
      if (generations++ == 0) {
        distance = options.get(DIVERSITY) * population.meanDistance();
      }
      ensemble.load(group -> population.crossover(run.random()));
    }
    run.metric("generations", generations);
    return generations > 0 ? incumbent.outcome() : incumbent.unfinishedOutcome();
  }

  /**
   * Anneals one generation down to cold: the first from hot, and the others from the reheat.
   * Returns false if the budget ends.
   */
  private static boolean anneal(Annealer annealer, boolean isFirst, IsingModel model, Run run) {
    double heat = isFirst ? 1 : run.options().get(REHEAT);
    int sweeps = run.options().find(SWEEPS).orElse(isFirst ? FIRST_SWEEPS : LATER_SWEEPS);
    long nodes = (long) run.options().get(REPLICAS) * model.size;
    for (int left = sweeps; left > 0; left--) {
      if (!run.budget().spend(nodes)) {
        return false;
      }
      if (left > 2) {
        annealer.sweep(1 - heat * left / sweeps);
      } else {
        annealer.quench();
      }
    }
    return true;
  }

  /**
   * The share of the budget that is left. Under a node limit it ignores the clock, so runs repeat
   * exactly.
   */
  private static double shareLeft(Budget budget) {
    double left = (double) (budget.limitsNodes() ? budget.nodesLeft() : budget.nanosLeft());
    return left / (left + (double) (budget.limitsNodes() ? budget.nodes() : budget.elapsedNanos()));
  }
}
