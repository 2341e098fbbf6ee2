package dev.gauntlet.domain.qubo.solver;

import dev.gauntlet.api.AlgorithmFamily;
import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.api.Run;
import dev.gauntlet.api.qubo.Qubo;
import dev.gauntlet.domain.qubo.format.QuboLimits;
import dev.gauntlet.domain.qubo.kernel.IsingModel;
import dev.gauntlet.domain.qubo.kernel.Replica;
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
              QuboLimits.MAX_VARIABLES,
              "The steps for which a flipped variable is tabu. A random number up to the same size is added. By default derived from the instance.")
          .withTuningRange(1, 1000);
  private static final int STALL_STEPS_PER_SPIN = 20;

  public TabuSolver() {
    super(
        "tabu",
        AlgorithmFamily.LOCAL_SEARCH,
        "Tabu search: makes the best flip that was not made recently, even if it is uphill. Anytime.",
        TENURE);
  }

  @Override
  public Outcome<boolean[]> solve(Qubo qubo, Run run) {
    Incumbent incumbent = new Incumbent(qubo, run);
    int size = qubo.size();
    int tenure =
        Math.min(
            run.options().find(TENURE).orElseGet(() -> defaultTenure(incumbent.model())),
            (size - 1) / 2);
    run.metric(TENURE.name(), tenure);
    RandomGenerator random = run.random();
    Replica state = incumbent.localMinimum();
    long[] tabuUntil = new long[size];
    long lowest = state.energy();
    long lastGain = 0;
    for (long step = 1; incumbent.spendSweep(1); step++) {
      long aspirationCost = Math.floorDiv(incumbent.bestEnergy() - state.energy() - 1, 2);
      int spin = choose(state, tabuUntil, step, aspirationCost, random.nextInt(size));
      if (state.cost(spin) >= 0) {
        incumbent.offer(state);
        incumbent.reportIfDue();
      }
      state.flip(spin);
      tabuUntil[spin] = step + 1 + tenure + random.nextInt(tenure + 1);
      if (state.energy() < lowest) {
        lowest = state.energy();
        lastGain = step;
      } else if (step - lastGain > (long) STALL_STEPS_PER_SPIN * size) {
        incumbent.offer(state);
        state.load(each -> incumbent.isUpInBest(each) != (random.nextInt(4) == 0));
        lowest = state.energy();
        lastGain = step;
      }
    }
    incumbent.offer(state);
    return incumbent.outcome();
  }

  /**
   * The default tenure is longer on sparse instances, because the search must cross their wide
   * plateaus.
   */
  private static int defaultTenure(IsingModel model) {
    double degree = Math.max(1.0, (double) model.neighbours.length / model.size);
    return 4 + (int) (model.size / (4 + 2 * degree));
  }

  /**
   * Chooses the cheapest flip that is not tabu, or that gives a new best state (aspiration). Ties
   * go to the first spin from {@code origin} on.
   */
  private static int choose(
      Replica state, long[] tabuUntil, long step, long aspirationCost, int origin) {
    int chosen = origin;
    int cheapest = Integer.MAX_VALUE;
    for (int part = 0; part < 2; part++) {
      for (int spin = part == 0 ? origin : 0, end = part == 0 ? tabuUntil.length : origin;
          spin < end;
          spin++) {
        int cost = state.cost(spin);
        if (cost < cheapest && (tabuUntil[spin] <= step || cost <= aspirationCost)) {
          cheapest = cost;
          chosen = spin;
        }
      }
    }
    return chosen;
  }
}
