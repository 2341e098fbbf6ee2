package dev.gauntlet.domain.qubo.solver;

import dev.gauntlet.api.Budget;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.api.Run;
import dev.gauntlet.api.qubo.Qubo;
import dev.gauntlet.domain.qubo.Ensemble;
import dev.gauntlet.domain.qubo.Furnace;
import dev.gauntlet.domain.qubo.Ising;
import dev.gauntlet.domain.qubo.Population;
import dev.gauntlet.domain.qubo.Search;
import dev.gauntlet.domain.qubo.Temperatures;
import dev.gauntlet.domain.qubo.Thresholds;

/**
 * A population of annealed states. Children mix two parents, and are annealed in vector lanes from
 * a temperature low enough to keep much of what the parents agree on.
 */
public final class MemeticSolver extends QuboSolver {
  private static final Parameter<Integer> REPLICAS =
      Parameter.integer(
              "replicas", 1, 1024, "The size of the population, and the children of a generation.")
          .withDefault(64);
  private static final Parameter<Integer> SWEEPS =
      Parameter.integer("sweeps", 1, 1_000_000, "The sweeps that each child is annealed for.")
          .withDefault(200);
  private static final Parameter<Double> REHEAT =
      Parameter.decimal("reheat", 0, 1, "How far back from cold towards hot a child is heated.")
          .withDefault(0.5);
  private static final Parameter<Double> DIVERSITY =
      Parameter.decimal(
              "diversity",
              0,
              1,
              "The distance that members must keep at first, as a share of that of unrelated ones. It falls to 0 at the limit.")
          .withDefault(0.5);

  public MemeticSolver() {
    super(
        "memetic",
        "Evolves a population by crossover and short anneals. Anytime; the strongest in long runs, and paced to its limit.",
        REPLICAS,
        SWEEPS,
        REHEAT,
        DIVERSITY,
        Temperatures.HOT,
        Temperatures.COLD);
  }

  @Override
  public void prepare(Qubo standIn, Options options) {
    Ensemble.of(Ising.of(standIn), options.get(REPLICAS), true).warmUp();
  }

  @Override
  public Outcome<boolean[]> solve(Qubo qubo, Run run) {
    Search search = new Search(qubo, run);
    Ising model = search.model();
    Options options = run.options();
    int replicas = options.get(REPLICAS);
    Ensemble ensemble = Ensemble.of(model, replicas, true);
    Furnace furnace =
        new Furnace(
            ensemble,
            new Thresholds(replicas, model.strongestField()),
            Temperatures.of(model, search.start(), run),
            run.random());
    Population population = new Population(model, replicas);
    ensemble.shuffle(run.random());
    double distance = 0;
    int generations = 0;
    while (anneal(furnace, generations == 0 ? 1 : options.get(REHEAT), options, search)) {
      population.admit(ensemble, distance * shareLeft(run.budget()));
      population.offerBest(search);
      search.report();
      if (generations++ == 0) {
        distance = options.get(DIVERSITY) * population.spread();
      }
      ensemble.load(group -> population.breed(run.random()));
    }
    run.metric("generations", generations);
    return generations > 0 ? search.outcome() : search.unfinishedOutcome();
  }

  /** Returns false if the budget ends. */
  private static boolean anneal(Furnace furnace, double heat, Options options, Search search) {
    int sweeps = options.get(SWEEPS);
    int replicas = options.get(REPLICAS);
    for (int left = sweeps; left > 0; left--) {
      if (!search.spendSweep(replicas)) {
        return false;
      }
      if (left > 2) {
        furnace.sweep(1 - heat * left / sweeps);
      } else {
        furnace.settle();
      }
    }
    return true;
  }

  /** Under a node limit this does not heed the clock. */
  private static double shareLeft(Budget budget) {
    double left = (double) (budget.limitsNodes() ? budget.nodesLeft() : budget.nanosLeft());
    return left / (left + (double) (budget.limitsNodes() ? budget.nodes() : budget.elapsedNanos()));
  }
}
