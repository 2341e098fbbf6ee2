package dev.gauntlet.domain.qubo;

import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.Run;
import dev.gauntlet.api.qubo.Qubo;
import java.util.function.IntPredicate;

/**
 * What each heuristic solver starts from: the model, a local minimum, and the best state so far.
 */
public final class Search {
  private final Qubo qubo;
  private final Run run;
  private final Ising model;
  private final Replica start;
  private final boolean[] best;
  private long bestEnergy = Long.MAX_VALUE;
  private long reportedEnergy = Long.MAX_VALUE;
  private long nodesAtReport;

  /** Descends from a random state, as far as the budget lets it. */
  public Search(Qubo qubo, Run run) {
    this.qubo = qubo;
    this.run = run;
    model = Ising.of(qubo);
    best = new boolean[model.size];
    start = Replica.random(model, run.random());
    boolean descending = true;
    while (descending && spendSweep(1)) {
      descending = start.descend();
    }
    offer(start);
    report();
  }

  public Ising model() {
    return model;
  }

  /** The local minimum, which the solver may go on from. */
  public Replica start() {
    return start;
  }

  public long bestEnergy() {
    return bestEnergy;
  }

  public boolean isUpInBest(int spin) {
    return best[spin];
  }

  /** Counts a flip considered for every spin of so many replicas. */
  public boolean spendSweep(int replicas) {
    return run.budget().spend((long) replicas * model.size);
  }

  public void offer(Replica replica) {
    if (replica.energy() < bestEnergy) {
      offer(replica.energy(), replica::isUp);
    }
  }

  /** Keeps a state if it is the best so far. */
  public void offer(long energy, IntPredicate isUp) {
    if (energy < bestEnergy) {
      bestEnergy = energy;
      for (int spin = 0; spin < best.length; spin++) {
        best[spin] = isUp.test(spin);
      }
    }
  }

  /** Reports a new best, but so seldom that working out its true score costs little. */
  public void reportSoon() {
    if (run.budget().nodes() - nodesAtReport > 8L * (model.size + model.neighbours.length)) {
      report();
    }
  }

  /** Puts the best state into the run's trace, if it is new. */
  public void report() {
    if (bestEnergy < reportedEnergy) {
      reportedEnergy = bestEnergy;
      nodesAtReport = run.budget().nodes();
      run.improved(bestScore());
    }
  }

  private double bestScore() {
    return Objective.value(qubo, best);
  }

  /** The highest energy at which a state scores as well as this. */
  public long energyOf(double score) {
    return bestEnergy
        + (long) Math.floor(qubo.sense().shortfall(score, bestScore()) / model.unit() + 1e-6);
  }

  public Outcome<boolean[]> outcome() {
    report();
    return Outcome.of(best)
        .withMessage(
            model.losesWeights()
                ? "the weights span more than 30 bits, so the smallest were taken for 0"
                : "");
  }

  /** The same for a solver that anneals. */
  public Outcome<boolean[]> outcome(Schedule schedule) {
    return schedule.hasFinishedOne() ? outcome() : unfinishedOutcome();
  }

  public Outcome<boolean[]> unfinishedOutcome() {
    return outcome()
        .withMessage("no anneal finished within the limit; ask for fewer sweeps or replicas");
  }
}
