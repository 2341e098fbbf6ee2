package dev.gauntlet.worker;

import static java.util.Objects.requireNonNull;

import dev.gauntlet.api.Budget;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.Run;
import dev.gauntlet.api.Sense;
import dev.gauntlet.api.StopCause;
import dev.gauntlet.results.Cost;
import dev.gauntlet.results.Improvement;
import dev.gauntlet.worker.protocol.Reply;
import dev.gauntlet.worker.protocol.Task;
import dev.gauntlet.worker.protocol.WorkerSetup;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.random.RandomGenerator;

/** A run in progress: what the solver is told, and what it has reported. */
final class LiveRun implements Run {
  private static final int MAX_TRACE_LENGTH = 4096;

  private final Options options;
  private final Sense sense;
  private final RandomGenerator random;
  private final OptionalDouble target;
  private final OptionalDouble bestSoFar;
  private final boolean continuesGame;
  private final Map<String, Double> metrics = new LinkedHashMap<>();
  private final List<Improvement> trace = new ArrayList<>();
  private final Budget budget;

  /**
   * Starts the clock. A solver in a newly started worker never continues a game, because it has not
   * seen the earlier moves.
   */
  LiveRun(Task task, WorkerSetup setup, Sense sense, boolean isFirstTask) {
    options = setup.options();
    this.sense = sense;
    if (task instanceof Task.Solve solve) {
      random = Task.random(solve.seed(), solve.round());
      target = solve.target();
      bestSoFar = solve.bestSoFar();
      continuesGame = false;
    } else {
      int turn = ((Task.Move) task).turn();
      random = Task.random(task.seed(), turn);
      target = OptionalDouble.empty();
      bestSoFar = OptionalDouble.empty();
      continuesGame = turn > 1 && !isFirstTask;
    }
    budget = new Budget(task.allowance().timeNanos(), task.allowance().nodes());
  }

  @Override
  public Options options() {
    return options;
  }

  @Override
  public Budget budget() {
    return budget;
  }

  @Override
  public RandomGenerator random() {
    return random;
  }

  @Override
  public OptionalDouble bestSoFar() {
    return bestSoFar;
  }

  @Override
  public boolean continuesGame() {
    return continuesGame;
  }

  @Override
  public void improved(double score) {
    if (!Double.isFinite(score)
        || (!trace.isEmpty() && sense.shortfall(score, trace.get(trace.size() - 1).score()) >= 0)) {
      return;
    }
    if (trace.size() == MAX_TRACE_LENGTH) {
      thinTrace();
    }
    trace.add(new Improvement(budget.elapsedNanos(), budget.nodes(), score));
    if (target.isPresent() && sense.reaches(score, target.getAsDouble())) {
      budget.stop(StopCause.TARGET);
    }
  }

  /** Drops every second improvement. */
  private void thinTrace() {
    for (int kept = 0; kept < MAX_TRACE_LENGTH / 2; kept++) {
      trace.set(kept, trace.get(2 * kept));
    }
    trace.subList(MAX_TRACE_LENGTH / 2, MAX_TRACE_LENGTH).clear();
  }

  @Override
  public void metric(String name, double value) {
    metrics.put(requireNonNull(name), value);
  }

  Reply reply(Reply.Ending ending, Outcome<String> outcome, Cost cost, double chargedMs) {
    return new Reply(ending, outcome, budget.stopCause(), cost, chargedMs, metrics, trace);
  }
}
