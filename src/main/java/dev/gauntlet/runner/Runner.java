package dev.gauntlet.runner;

import static java.util.stream.Collectors.groupingBy;

import dev.gauntlet.experiment.Batch;
import dev.gauntlet.experiment.Contender;
import dev.gauntlet.experiment.Experiment;
import dev.gauntlet.experiment.Shard;
import dev.gauntlet.problems.Instance;
import dev.gauntlet.results.InstanceKey;
import dev.gauntlet.results.RunKey;
import dev.gauntlet.results.RunRow;
import dev.gauntlet.results.folder.ResultsWriter;
import dev.gauntlet.runner.batch.Backlog;
import dev.gauntlet.runner.batch.ContenderQueue;
import dev.gauntlet.runner.batch.Dispatcher;
import dev.gauntlet.runner.batch.FixedBacklog;
import dev.gauntlet.runner.batch.InstanceProgress;
import dev.gauntlet.runner.batch.Rounds;
import dev.gauntlet.runner.match.GameSchedule;
import dev.gauntlet.runner.match.MatchRunner;
import dev.gauntlet.runner.shard.ShardWork;
import dev.gauntlet.runner.shard.Sharding;
import dev.gauntlet.runner.workers.Progress;
import dev.gauntlet.text.Numbers;
import dev.gauntlet.text.Quantity;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.DoubleStream;

/** Runs what an experiment asks for and its results folder does not have yet. */
public final class Runner {
  /** The most players whose workers a job of a match keeps. */
  public static final int MOST_SEATS = 6;

  private final Experiment experiment;
  private final ResultsWriter results;
  private final PrintWriter err;
  private final boolean onTerminal;

  /** Progress goes to {@code err}. */
  public Runner(Experiment experiment, ResultsWriter results, PrintWriter err, boolean onTerminal) {
    this.experiment = experiment;
    this.results = results;
    this.err = err;
    this.onTerminal = onTerminal;
  }

  public void run() throws IOException, InterruptedException {
    run(ShardWork.of(experiment, Shard.WHOLE));
  }

  /** Runs a share alone. Unless that is the whole, the experiment must be divisible. */
  public void run(ShardWork share) throws IOException, InterruptedException {
    for (Batch batch : experiment.batches()) {
      if (batch.totalNanos().isEmpty()) {
        runEach(batch, share);
        continue;
      }
      Map<String, List<RunRow>> earlier =
          results.rows().stream().collect(groupingBy(row -> row.key().solver()));
      for (Contender contender : batch.contenders()) {
        runInRounds(
            batch,
            contender,
            batch.totalNanos().get(),
            earlier.getOrDefault(contender.label(), List.of()));
      }
    }
    BitSet pairNumbers = new BitSet();
    for (Sharding.Pairs pairs : share.division().pairs()) {
      new MatchRunner(pairs.match(), results, experiment.machine().host(), err)
          .run(
              unled -> new GameSchedule(pairs, share, results.games(), unled, pairNumbers),
              Math.min(experiment.jobs(), experiment.machine().cores()),
              onTerminal);
    }
  }

  private void runEach(Batch batch, ShardWork share) throws IOException, InterruptedException {
    Set<RunKey> done = new HashSet<>(share.runsElsewhere());
    results.rows().forEach(row -> done.add(row.key()));
    List<ContenderQueue> lanes = new ArrayList<>();
    long missing = 0;
    long planned = 0;
    for (Sharding.Runs runs : share.division().runsOf(batch)) {
      FixedBacklog backlog = new FixedBacklog(runs, share.shard(), done);
      if (backlog.missing() > 0) {
        lanes.add(lane(batch, runs.contender(), backlog));
      }
      missing += backlog.missing();
      planned += runs.deal().sizeOf(share.shard());
    }
    announce(
        batch,
        Numbers.counted(batch.contenders().size(), "solver")
            + ": "
            + Numbers.counted(missing, "run")
            + (missing < planned
                ? " to do, " + Numbers.readable((double) (planned - missing)) + " already there"
                : ""));
    dispatch(lanes);
  }

  /**
   * On a resume, the time that earlier rows took is gone; once all is, only new instances get any:
   * their share, and room for set-up.
   */
  private void runInRounds(Batch batch, Contender contender, long totalNanos, List<RunRow> earlier)
      throws IOException, InterruptedException {
    Map<RunKey, InstanceProgress> prospects = new LinkedHashMap<>();
    for (int seed = 1; seed <= batch.seeds(); seed++) {
      for (Instance instance : batch.instances()) {
        prospects.put(
            new RunKey(InstanceKey.of(instance), contender.label(), seed, 1),
            new InstanceProgress(instance, seed, batch.target().of(instance)));
      }
    }
    double usedMs = 0;
    double setupMs = 0;
    for (RunRow row : earlier) {
      RunKey key = row.key();
      InstanceProgress prospect =
          prospects.get(new RunKey(key.instance(), key.solver(), key.seed(), 1));
      if (prospect != null) {
        prospect.learn(row, contender.limits().timeNanos());
        setupMs = row.cost().setupMs() > setupMs ? row.cost().setupMs() : setupMs;
        usedMs +=
            DoubleStream.of(row.cost().wallMs(), row.cost().setupMs())
                .filter(Double::isFinite)
                .sum();
      }
    }
    List<InstanceProgress> open = new ArrayList<>(prospects.values());
    long nanos = Math.max(0, totalNanos - (long) (usedMs * 1e6 / experiment.jobs()));
    if (results.isTimeSpent(batch, contender)) {
      open.removeIf(InstanceProgress::isTried);
      nanos =
          (long)
              Math.min(
                  (double) totalNanos,
                  (double) totalNanos * open.size() / prospects.size() + 2e6 * setupMs);
    }
    Rounds rounds =
        new Rounds(
            open, nanos, contender.limits().timeNanos(), experiment.jobs(), System::nanoTime);
    announce(
        batch,
        contender.label()
            + ": "
            + (rounds.hasWork()
                ? "rounds for " + Quantity.TIME.format((double) nanos)
                : "nothing to do"));
    dispatch(rounds.hasWork() ? List.of(lane(batch, contender, rounds)) : List.of());
    results.markTimeSpent(batch, contender);
    long untried = open.stream().filter(prospect -> !prospect.isTried()).count();
    if (untried > 0) {
      err.println(
          "note: the total time, which includes set-up, ended with %s not begun; raise --total-time"
              .formatted(Numbers.counted(untried, "run")));
    }
  }

  private ContenderQueue lane(Batch batch, Contender contender, Backlog backlog) {
    return new ContenderQueue(batch, contender, backlog, results, experiment.machine().host());
  }

  private void announce(Batch batch, String work) {
    String seeds = batch.seeds() > 1 ? Numbers.counted(batch.seeds(), "seed") + ", " : "";
    err.println(
        batch.domain()
            + ", "
            + Numbers.counted(batch.instances().size(), "instance")
            + ", "
            + seeds
            + work);
  }

  private void dispatch(List<ContenderQueue> lanes) throws IOException, InterruptedException {
    if (!lanes.isEmpty()) {
      try (Progress progress = new Progress(err, onTerminal, "run")) {
        new Dispatcher(lanes, results, progress).run(experiment.machine(), experiment.jobs());
      }
    }
  }
}
