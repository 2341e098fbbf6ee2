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
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.random.RandomGenerator;

/** A run in progress: what the solver is told, and what it has reported. */
final class LiveRun implements Run {
  private static final int LONGEST_TRACE = 4096;

  private final Task task;
  private final Options options;
  private final Sense sense;
  private final RandomGenerator random;
  private final Map<String, Double> metrics = new LinkedHashMap<>();
  private final List<Improvement> trace = new ArrayList<>();
  private final Budget budget;

  /** Starts the clock. */
  LiveRun(Task task, Options options, Sense sense) {
    this.task = task;
    this.options = options;
    this.sense = sense;
    random = Task.random(task.seed(), task.round());
    budget = new Budget(task.timeNanos(), task.nodes());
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
    return Double.isNaN(task.bestSoFar())
        ? OptionalDouble.empty()
        : OptionalDouble.of(task.bestSoFar());
  }

  @Override
  public boolean continuesGame() {
    return task.isMove() && task.round() > 1;
  }

  @Override
  public void improved(double score) {
    if (!Double.isFinite(score)
        || (!trace.isEmpty() && sense.shortfall(score, trace.get(trace.size() - 1).score()) >= 0)) {
      return;
    }
    if (trace.size() == LONGEST_TRACE) {
      thinTrace();
    }
    trace.add(new Improvement(budget.elapsedNanos(), budget.nodes(), score));
    if (sense.reaches(score, task.target())) {
      budget.stop(StopCause.TARGET);
    }
  }

  /** Drops every second improvement. */
  private void thinTrace() {
    for (int kept = 0; kept < LONGEST_TRACE / 2; kept++) {
      trace.set(kept, trace.get(2 * kept));
    }
    trace.subList(LONGEST_TRACE / 2, LONGEST_TRACE).clear();
  }

  @Override
  public void metric(String name, double value) {
    metrics.put(requireNonNull(name), value);
  }

  Reply reply(Reply.Ending ending, Outcome<String> outcome, Cost cost) {
    return new Reply(ending, outcome, budget.stopCause(), cost, metrics, trace);
  }
}
