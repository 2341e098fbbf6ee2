package dev.gauntlet.domain.qubo.solver;

import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.Run;
import dev.gauntlet.api.qubo.Qubo;
import dev.gauntlet.domain.qubo.QuboJudge;
import dev.gauntlet.domain.qubo.kernel.IsingModel;
import dev.gauntlet.domain.qubo.kernel.Replica;
import java.util.function.IntPredicate;

/**
 * The best state that a heuristic solver has found so far. It also holds the run's {@link
 * IsingModel}, and reports improvements to the trace.
 */
final class Incumbent {
  private final Qubo qubo;
  private final Run run;
  private final IsingModel model;
  private final Replica localMinimum;
  private final boolean[] best;
  private long bestEnergy = Long.MAX_VALUE;
  private long reportedEnergy = Long.MAX_VALUE;
  private long nodesAtReport;

  /** Starts with a greedy descent. */
  Incumbent(Qubo qubo, Run run) {
    this.qubo = qubo;
    this.run = run;
    model = IsingModel.of(qubo);
    best = new boolean[model.size];
    localMinimum = descendFromRandom(model, run);
    offer(localMinimum);
    report();
  }

  /** Descends from a random state to a local minimum, or until the budget ends. */
  static Replica descendFromRandom(IsingModel model, Run run) {
    Replica replica = Replica.random(model, run.random());
    boolean descending = true;
    while (descending && run.budget().spend(model.size)) {
      descending = replica.descend();
    }
    return replica;
  }

  IsingModel model() {
    return model;
  }

  /** The result of the first descent. A solver may continue from it and change it. */
  Replica localMinimum() {
    return localMinimum;
  }

  long bestEnergy() {
    return bestEnergy;
  }

  boolean isUpInBest(int spin) {
    return best[spin];
  }

  /**
   * Spends the nodes for one sweep of this many replicas. Returns false if the budget has ended.
   */
  boolean spendSweep(int replicas) {
    return run.budget().spend((long) replicas * model.size);
  }

  void offer(Replica replica) {
    if (replica.energy() < bestEnergy) {
      offer(replica.energy(), replica::isUp);
    }
  }

  /** Offers a state whose energy is not known. It overwrites {@link #localMinimum}. */
  void offerState(IntPredicate isUp) {
    localMinimum.load(isUp);
    offer(localMinimum);
  }

  /** Keeps a state if it is the best so far. */
  void offer(long energy, IntPredicate isUp) {
    if (energy < bestEnergy) {
      bestEnergy = energy;
      for (int spin = 0; spin < best.length; spin++) {
        best[spin] = isUp.test(spin);
      }
    }
  }

  /**
   * Reports the best state if enough nodes have passed since the last report. A report computes the
   * true score, which takes a pass over all couplers.
   */
  void reportIfDue() {
    if (run.budget().nodes() - nodesAtReport > 8L * (model.size + model.neighbours.length)) {
      report();
    }
  }

  /** Adds the best state's score to the run's trace, if it has improved since the last report. */
  void report() {
    if (bestEnergy < reportedEnergy) {
      reportedEnergy = bestEnergy;
      nodesAtReport = run.budget().nodes();
      run.improved(bestScore());
    }
  }

  private double bestScore() {
    return QuboJudge.value(qubo, best);
  }

  /** Converts a score to the highest energy at which a state reaches that score. */
  long energyOf(double score) {
    return bestEnergy
        + (long) Math.floor(qubo.sense().shortfall(score, bestScore()) / model.energyUnit() + 1e-6);
  }

  Outcome<boolean[]> outcome() {
    report();
    return Outcome.of(best)
        .withMessage(
            model.losesWeights()
                ? "the weights span more than 30 bits, so the smallest were taken for 0"
                : "");
  }

  /** Returns the outcome, with a message if the schedule never finished an anneal. */
  Outcome<boolean[]> outcome(AnnealingSchedule schedule) {
    return schedule.hasFinishedOne() ? outcome() : unfinishedOutcome();
  }

  Outcome<boolean[]> unfinishedOutcome() {
    return outcome()
        .withMessage("no anneal finished within the limit; ask for fewer sweeps or replicas");
  }
}
