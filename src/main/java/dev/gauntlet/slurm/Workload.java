package dev.gauntlet.slurm;

import dev.gauntlet.experiment.Contender;
import dev.gauntlet.experiment.Experiment;
import dev.gauntlet.experiment.Limits;
import dev.gauntlet.results.GameRow;
import dev.gauntlet.results.folder.ResultsFolder;
import dev.gauntlet.runner.shard.Sharding;
import dev.gauntlet.runner.workers.WorkerPool;
import dev.gauntlet.text.Numbers;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * The runs and games that each shard still lacks, and the time and memory that a task needs for
 * them. The size of this object grows with the number of shards, not with the number of runs.
 */
final class Workload {
  static final int MAX_DEFAULT_SHARDS = 100;
  private static final double NANOS_PER_MINUTE = TimeUnit.MINUTES.toNanos(1);
  private static final long MINUTES_PER_DAY = TimeUnit.DAYS.toMinutes(1);

  /** The time for a task to start its JVM and read its inputs. */
  private static final long START_MINUTES = 2;

  private static final long JVM_MB = 256;
  private static final long HARNESS_MB = 512;
  private static final int HARNESS_BYTES_PER_INPUT_BYTE = 10;
  private static final int HARNESS_BYTES_PER_ROW = 1024;

  /** Workers that wait for their turn may hold a fifth of a task's memory. */
  private static final double IDLE_WORKERS_FACTOR = 1.25;

  private final Experiment experiment;
  private final Sharding sharding;
  private final int shards;
  private final TimeEstimates estimates;

  /**
   * The number of missing runs and games, indexed by shard number. The next two arrays have the
   * same index.
   */
  private final long[] missing;

  private final double[] workNanos;
  private final double[] setupNanos;

  /** The longest estimate of a run or game. */
  private double longestNanos;

  /** The longest estimate of a run or game that follows from a time limit, and is no guess. */
  private double longestTimedNanos;

  /**
   * Extra time for each task. If any estimate is a guess, this is the time at which a run is
   * stopped for safety, so that one slow run can finish.
   */
  private double reserveNanos;

  /** Takes all the work of an experiment. See {@link TimeEstimates} for the timeouts. */
  Workload(Experiment experiment, int shards, int timeouts) {
    this.experiment = experiment;
    this.shards = shards;
    estimates = new TimeEstimates(timeouts);
    sharding = new Sharding(experiment, shards);
    missing = new long[shards + 1];
    workNanos = new double[shards + 1];
    setupNanos = new double[shards + 1];
    for (Sharding.Runs runs : sharding.runs()) {
      double nanos = estimates.runNanos(runs.contender());
      addToShards(runs.slice(), 1, nanos, List.of(runs.contender()));
      recordEstimate(nanos, TimeEstimates.isGuess(runs.contender().limits()));
    }
    for (Sharding.Pairs pairs : sharding.pairs()) {
      double nanos = estimates.gameNanos(pairs.match());
      addToShards(pairs.slice(), 2, nanos, pairs.match().players());
      recordEstimate(nanos, TimeEstimates.isGuess(pairs.match()));
    }
  }

  /**
   * Returns the default number of shards: one for each minute of estimated work, but no more than
   * the number of rows.
   */
  static int defaultShards(Experiment experiment, int timeouts) {
    Workload whole = new Workload(experiment, 1, timeouts);
    double minutes = Math.ceil(whole.workNanos[1] / experiment.jobs() / NANOS_PER_MINUTE);
    return (int) Math.min(minutes, (double) Math.min(whole.missing(), MAX_DEFAULT_SHARDS));
  }

  private void addToShards(
      Sharding.Slice slice, int rowsEach, double nanosPerRow, List<? extends Contender> solvers) {
    double setup = solvers.stream().mapToDouble(each -> (double) each.limits().setupNanos()).sum();
    for (int shard = 1; shard <= shards; shard++) {
      add(shard, rowsEach * slice.sizeOf(shard), nanosPerRow);
      setupNanos[shard] += slice.sizeOf(shard) > 0 ? setup : 0;
    }
  }

  private void recordEstimate(double nanos, boolean isGuess) {
    longestNanos = Math.max(longestNanos, nanos);
    if (isGuess) {
      reserveNanos = (double) Limits.SAFETY_STOP_NANOS;
    } else {
      longestTimedNanos = Math.max(longestTimedNanos, nanos);
    }
  }

  private void add(int shard, long rows, double nanosPerRow) {
    missing[shard] += rows;
    workNanos[shard] += (double) rows * nanosPerRow;
  }

  /** Subtracts the runs and games that a results folder has. */
  Workload without(Path folder) {
    ResultsFolder.forEachRun(
        folder,
        key ->
            sharding.locate(
                key, (runs, shard) -> add(shard, -1, estimates.runNanos(runs.contender()))));
    List<GameRow> games = ResultsFolder.gamesOf(folder);
    for (Sharding.Pairs pairs : sharding.pairs()) {
      double nanos = estimates.gameNanos(pairs.match());
      games.forEach(
          game -> pairs.shardOf(game.meeting()).ifPresent(shard -> add(shard, -1, nanos)));
    }
    return this;
  }

  /** Describes the work, as in "80 runs in 4 shards, 20 already there". */
  String describe() {
    long done = planned() - missing();
    return counted(missing())
        + " in "
        + Numbers.counted(openShards().size(), "shard")
        + (done > 0 ? ", " + Numbers.readable((double) done) + " already there" : "");
  }

  /** Writes a number of rows with their unit, as in "80 runs". */
  String counted(long rows) {
    if (experiment.matches().isEmpty()) {
      return Numbers.counted(rows, "run");
    }
    return Numbers.counted(rows, experiment.batches().isEmpty() ? "game" : "result");
  }

  /** The number of runs and games in the experiment. */
  long planned() {
    return IntStream.rangeClosed(1, shards).mapToLong(sharding::sizeOf).sum();
  }

  /** The number of runs and games that are still to do. */
  long missing() {
    return openShards().stream().mapToLong(shard -> missing[shard]).sum();
  }

  /** The shards that have something to do. */
  List<Integer> openShards() {
    return IntStream.rangeClosed(1, shards).filter(shard -> missing[shard] > 0).boxed().toList();
  }

  /** The minutes that one run or game may take by the user's time limits. */
  long minutesForOne() {
    return (long) Math.ceil(longestTimedNanos / NANOS_PER_MINUTE);
  }

  /** The minutes that a task needs for its set-up and for one run or game under a time limit. */
  long minTaskMinutes() {
    return minutes(longestTimedNanos + DoubleStream.of(setupNanos).max().orElse(0));
  }

  /**
   * The minutes that the slowest of the given shards needs. The result is at most a day, unless a
   * single run needs more.
   */
  long minutes(List<Integer> some) {
    double nanos =
        some.stream().mapToDouble(shard -> spanNanos(shard) + setupNanos[shard]).max().orElse(0);
    return Math.min(minutes(nanos + reserveNanos), Math.max(MINUTES_PER_DAY, minTaskMinutes()));
  }

  /**
   * The wall time of a shard. The shard's parallel jobs share the work evenly, except for the last
   * run.
   */
  private double spanNanos(int shard) {
    return Math.min(workNanos[shard], workNanos[shard] / experiment.jobs() + longestNanos);
  }

  private static long minutes(double nanos) {
    return (long) Math.ceil(nanos / NANOS_PER_MINUTE) + START_MINUTES;
  }

  /**
   * The memory that a task needs: enough for the largest workers in each parallel job, plus a
   * harness that holds the inputs and the shard's rows.
   */
  long memoryMb(long inputBytes) {
    LongStream batches = sharding.runs().stream().mapToLong(runs -> memoryMb(runs.contender()));
    LongStream matches =
        experiment.matches().stream()
            .mapToLong(
                match ->
                    match.players().stream().mapToLong(Workload::memoryMb).max().orElse(0)
                        * Math.min(match.players().size(), WorkerPool.MAX_WORKERS_PER_JOB));
    long workers = experiment.jobs() * LongStream.concat(batches, matches).max().orElse(0);
    long data =
        HARNESS_BYTES_PER_INPUT_BYTE * inputBytes + HARNESS_BYTES_PER_ROW * planned() / shards;
    return (long) (IDLE_WORKERS_FACTOR * (double) (workers + HARNESS_MB + (data >> 20)));
  }

  private static long memoryMb(Contender contender) {
    return (contender.limits().heapBytes() >> 20) + JVM_MB;
  }
}
