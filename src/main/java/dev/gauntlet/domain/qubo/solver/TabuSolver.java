package dev.gauntlet.domain.qubo.solver;

import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.api.Run;
import dev.gauntlet.api.qubo.Qubo;
import dev.gauntlet.domain.qubo.Entries;
import dev.gauntlet.domain.qubo.Ising;
import dev.gauntlet.domain.qubo.Replica;
import dev.gauntlet.domain.qubo.Search;
import java.util.random.RandomGenerator;

/**
 * One-flip tabu search (Glover, Kochenberger and Alidaee, 1998). When it stalls, it starts again
 * from the best state with some spins flipped at random.
 */
public final class TabuSolver extends QuboSolver {
  private static final Parameter<Integer> TENURE =
      Parameter.integer(
          "tenure",
          0,
          Entries.MOST_VARIABLES,
          "The steps for which a flipped variable stays put, plus up to as many at random. By default derived from the instance.");
  private static final int PATIENCE_PER_SPIN = 20;

  public TabuSolver() {
    super("tabu", "Makes the best flip that was not made lately, even uphill. Anytime.", TENURE);
  }

  @Override
  public Outcome<boolean[]> solve(Qubo qubo, Run run) {
    Search search = new Search(qubo, run);
    int size = qubo.size();
    int tenure =
        Math.min(
            run.options().find(TENURE).orElseGet(() -> usualTenure(search.model())),
            (size - 1) / 2);
    run.metric(TENURE.name(), tenure);
    RandomGenerator random = run.random();
    Replica state = search.start();
    long[] freeFrom = new long[size];
    long lowest = state.energy();
    long lastGain = 0;
    for (long step = 1; search.spendSweep(1); step++) {
      long recordCost = Math.floorDiv(search.bestEnergy() - state.energy() - 1, 2);
      int spin = choose(state, freeFrom, step, recordCost, random.nextInt(size));
      if (state.cost(spin) >= 0) {
        search.offer(state);
        search.reportSoon();
      }
      state.flip(spin);
      freeFrom[spin] = step + 1 + tenure + random.nextInt(tenure + 1);
      if (state.energy() < lowest) {
        lowest = state.energy();
        lastGain = step;
      } else if (step - lastGain > (long) PATIENCE_PER_SPIN * size) {
        search.offer(state);
        state.load(each -> search.isUpInBest(each) != (random.nextInt(4) == 0));
        lowest = state.energy();
        lastGain = step;
      }
    }
    search.offer(state);
    return search.outcome();
  }

  /** Sparse instances have wide plateaus, which only a long memory gets across. */
  private static int usualTenure(Ising model) {
    double degree = Math.max(1.0, (double) model.neighbours.length / model.size);
    return 4 + (int) (model.size / (4 + 2 * degree));
  }

  /** The cheapest flip that is free or sets a record. Of ties, the first from {@code origin} on. */
  private static int choose(
      Replica state, long[] freeFrom, long step, long recordCost, int origin) {
    int chosen = origin;
    int cheapest = Integer.MAX_VALUE;
    for (int part = 0; part < 2; part++) {
      for (int spin = part == 0 ? origin : 0, end = part == 0 ? freeFrom.length : origin;
          spin < end;
          spin++) {
        int cost = state.cost(spin);
        if (cost < cheapest && (freeFrom[spin] <= step || cost <= recordCost)) {
          cheapest = cost;
          chosen = spin;
        }
      }
    }
    return chosen;
  }
}
