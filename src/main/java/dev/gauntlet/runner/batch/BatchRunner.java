package dev.gauntlet.runner.batch;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import dev.gauntlet.experiment.Batch;
import dev.gauntlet.experiment.Contender;
import dev.gauntlet.experiment.Experiment;
import dev.gauntlet.problems.Instance;
import dev.gauntlet.process.HarnessClock;
import dev.gauntlet.results.InstanceKey;
import dev.gauntlet.results.RunKey;
import dev.gauntlet.results.RunRow;
import dev.gauntlet.runner.progress.RunCounter;
import dev.gauntlet.runner.progress.RunLines;
import dev.gauntlet.runner.shard.ShardWork;
import dev.gauntlet.runner.shard.Sharding;
import dev.gauntlet.runner.workers.RunContext;
import dev.gauntlet.runner.workers.WorkerPool;
import dev.gauntlet.text.Numbers;
import dev.gauntlet.text.Quantity;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.DoubleStream;

/** Does those runs of one batch that its results folder does not have yet. */
public final class BatchRunner {
  private final Experiment experiment;
  private final Batch batch;
  private final RunContext context;
  private final PrintWriter err;
  private final boolean onTerminal;
  private final Optional<Consumer<String>> stops;

  /**
   * Progress goes to {@code err}.
   *
   * @param stops if it is given, a new solver whose runs all crash alike is stopped, and this gets
   *     the cause
   */
  public BatchRunner(
      Experiment experiment,
      Batch batch,
      RunContext context,
      PrintWriter err,
      boolean onTerminal,
      Optional<Consumer<String>> stops) {
    this.stops = stops;
    this.experiment = experiment;
    this.batch = batch;
    this.context = context;
    this.err = err;
    this.onTerminal = onTerminal;
  }

  /** Runs this process's part of the batch. */
  public void run(ShardWork work) throws IOException, InterruptedException {
    if (batch.totalNanos().isEmpty()) {
      runEachTrial(work);
      return;
    }
    Map<String, List<RunRow>> earlier =
        context.results().rows().stream().collect(groupingBy(row -> row.key().solver()));
    for (Contender contender : batch.contenders()) {
      runInRounds(
          contender, batch.totalNanos().get(), earlier.getOrDefault(contender.label(), List.of()));
    }
  }

  private void runEachTrial(ShardWork work) throws IOException, InterruptedException {
    Set<RunKey> done = new HashSet<>(work.runsElsewhere());
    context.results().rows().forEach(row -> done.add(row.key()));
    Map<Contender, Backlog> backlogs = new LinkedHashMap<>();
    long missing = 0;
    long maxMissing = 0;
    long planned = 0;
    for (Sharding.Runs runs : work.sharding().runsOf(batch)) {
      FixedBacklog backlog = new FixedBacklog(runs, work, done);
      if (backlog.missing() > 0) {
        backlogs.put(runs.contender(), backlog);
      }
      missing += backlog.missing();
      maxMissing = Math.max(maxMissing, backlog.missing());
      planned += runs.slice().sizeOf(work.shard());
    }
    announce(
        Numbers.counted(batch.contenders().size(), "solver")
            + ": "
            + Numbers.counted(missing, "run")
            + (missing < planned
                ? " to do, " + Numbers.readable((double) (planned - missing)) + " already there"
                : ""));
    dispatch(
        backlogs,
        maxMissing,
        done.stream()
            .filter(key -> batch.sets().stream().anyMatch(set -> key.instance().isIn(set.source())))
            .map(RunKey::solver)
            .collect(toSet()));
  }

  /**
   * Spends one solver's total time. When a batch is resumed, the time of the earlier rows is
   * subtracted from the total. If the total has already been spent, only instances that have not
   * been tried get time: their share of the total, plus some time for set-up.
   */
  private void runInRounds(Contender contender, long totalNanos, List<RunRow> earlier)
      throws IOException, InterruptedException {
    boolean keepsOwnClock = ProgramExecutor.keepsOwnClock(contender);
    Map<RunKey, InstanceProgress> trials = new LinkedHashMap<>();
    for (int seed = 1; seed <= batch.seeds(); seed++) {
      for (Instance instance : batch.instances()) {
        trials.put(
            new RunKey(InstanceKey.of(instance), contender.label(), seed, 1),
            new InstanceProgress(instance, seed, batch.targetOf(instance), keepsOwnClock));
      }
    }
    double usedMs = 0;
    double setupMs = 0;
    for (RunRow row : earlier) {
      RunKey key = row.key();
      InstanceProgress trial = trials.get(new RunKey(key.instance(), key.solver(), key.seed(), 1));
      if (trial != null) {
        trial.learn(row, contender.limits().timeNanos());
        setupMs = row.cost().setupMs() > setupMs ? row.cost().setupMs() : setupMs;
        usedMs +=
            DoubleStream.of(row.cost().wallMs(), row.cost().setupMs())
                .filter(Double::isFinite)
                .sum();
      }
    }
    List<InstanceProgress> open = new ArrayList<>(trials.values());
    long nanos = Math.max(0, totalNanos - (long) (usedMs * 1e6 / experiment.jobs()));
    if (context.results().isTimeSpent(batch, contender)) {
      open.removeIf(InstanceProgress::isTried);
      nanos =
          (long)
              Math.min(
                  (double) totalNanos,
                  (double) totalNanos * open.size() / trials.size() + 2e6 * setupMs);
    }
    Rounds rounds =
        new Rounds(
            open, nanos, contender.limits().timeNanos(), experiment.jobs(), HarnessClock::nanos);
    announce(
        contender.label()
            + ": "
            + (rounds.hasWork()
                ? "rounds for " + Quantity.TIME.format((double) nanos)
                : "nothing to do"));
    Set<String> begun = earlier.isEmpty() ? Set.of() : Set.of(contender.label());
    if (!dispatch(rounds.hasWork() ? Map.of(contender, rounds) : Map.of(), open.size(), begun)) {
      return;
    }
    context.results().markTimeSpent(batch, contender);
    long untried = open.stream().filter(trial -> !trial.isTried()).count();
    if (untried > 0) {
      err.println(
          "note: the total time, which includes set-up, ended with %s not begun; raise --total-time"
              .formatted(Numbers.counted(untried, "run")));
    }
  }

  private void announce(String work) {
    String seeds = batch.seeds() > 1 ? Numbers.counted(batch.seeds(), "seed") + ", " : "";
    err.println(
        batch.domain()
            + ", "
            + Numbers.counted(batch.instances().size(), "instance")
            + ", "
            + seeds
            + work);
  }

  /**
   * Does the runs of some backlogs. Returns false if a solver was stopped for its crashes, which
   * never happens to a label in {@code begun}.
   */
  private boolean dispatch(Map<Contender, Backlog> backlogs, long trials, Set<String> begun)
      throws IOException, InterruptedException {
    if (backlogs.isEmpty()) {
      return true;
    }

    List<ContenderQueue> queues = new ArrayList<>();
    RunLines lines = new RunLines(experiment, batch, context.results().folder(), onTerminal);
    try (RunCounter counter = new RunCounter(err, onTerminal, "run");
        WorkerPool pool = new WorkerPool(experiment.machine(), experiment.jobs())) {
      backlogs.forEach(
          (contender, backlog) ->
              queues.add(
                  new ContenderQueue(
                      batch,
                      contender,
                      backlog,
                      context,
                      pool,
                      counter,
                      lines,
                      stops.isPresent() && !begun.contains(contender.label()))));
      long javaSolvers =
          backlogs.keySet().stream().filter(Contender.JavaSolver.class::isInstance).count();
      new Dispatcher(queues, pool, trials, javaSolvers).run(experiment.jobs(), counter);
    }
    queues.forEach(
        queue -> queue.executor().note().ifPresent(note -> err.println("note: " + note)));
    List<String> causes = queues.stream().flatMap(queue -> queue.causeOfStop().stream()).toList();
    stops.ifPresent(causes::forEach);
    return causes.isEmpty();
  }
}
