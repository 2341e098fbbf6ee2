package dev.gauntlet.slurm;

import dev.gauntlet.api.Budget;
import dev.gauntlet.experiment.Contender;
import dev.gauntlet.experiment.Experiment;
import dev.gauntlet.experiment.Limits;
import dev.gauntlet.experiment.MoveClock;
import dev.gauntlet.results.GameRow;
import dev.gauntlet.results.folder.ResultsFolder;
import dev.gauntlet.runner.shard.Sharding;
import dev.gauntlet.runner.workers.WorkerPool;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * What each shard still has to do, and the most that this can take. Its size in memory follows the
 * number of shards, not that of the runs.
 */
final class Workload {
  private static final int MAX_DEFAULT_SHARDS = 100;
  private static final double NANOS_PER_MINUTE = TimeUnit.MINUTES.toNanos(1);
  private static final long MINUTES_PER_DAY = TimeUnit.DAYS.toMinutes(1);
  private static final long START_MINUTES = 2;

  /** A run may go on a tenth past its limit before it is killed, and must be judged and stored. */
  private static final double OVERRUN_FACTOR = 1.1;

  private static final double HANDLING_NANOS = TimeUnit.MILLISECONDS.toNanos(5);

  /**
   * A guess, since games declare no longest line. A task that runs out of time is submitted again.
   */
  private static final int TURNS_PER_GAME = 100;

  private static final long JVM_MB = 256;
  private static final long HARNESS_MB = 512;
  private static final int HARNESS_BYTES_PER_INPUT_BYTE = 10;
  private static final int HARNESS_BYTES_PER_ROW = 1024;

  /** Workers that wait for their turn may hold a fifth of a task's memory. */
  private static final double IDLE_WORKERS_FACTOR = 1.25;

  private final Experiment experiment;
  private final Sharding sharding;
  private final int shards;

  /** By shard, from 1: the runs and games that are missing, their limits, and those of set-up. */
  private final long[] missing;

  private final double[] workNanos;
  private final double[] setupNanos;
  private double longestNanos;

  /** The longest run or game, but for those whose time is only the safety stop of a node limit. */
  private double longestTimedNanos;

  /** All of an experiment. */
  Workload(Experiment experiment, int shards) {
    this.experiment = experiment;
    this.shards = shards;
    sharding = new Sharding(experiment, shards);
    missing = new long[shards + 1];
    workNanos = new double[shards + 1];
    setupNanos = new double[shards + 1];
    for (Sharding.Runs runs : sharding.runs()) {
      Limits limits = runs.contender().limits();
      deal(runs.deal(), 1, nanos(runs), List.of(runs.contender()));
      noteLength(nanos(runs), limits.timeNanos(), limits.nodes());
    }
    for (Sharding.Pairs pairs : sharding.pairs()) {
      MoveClock clock = pairs.match().clock();
      deal(pairs.deal(), 2, nanos(pairs), pairs.match().players());
      noteLength(nanos(pairs), clock.nanos(), clock.nodes());
    }
  }

  /** A shard for each minute that the work may take, within bounds. */
  static int defaultShards(Experiment experiment) {
    Workload whole = new Workload(experiment, 1);
    double minutes = Math.ceil(whole.workNanos[1] / experiment.jobs() / NANOS_PER_MINUTE);
    return (int) Math.min(minutes, (double) Math.min(whole.missing(), MAX_DEFAULT_SHARDS));
  }

  private void deal(
      Sharding.Deal deal, int rowsEach, double nanosPerRow, List<Contender> contenders) {
    double setup =
        contenders.stream().mapToDouble(each -> (double) each.limits().setupNanos()).sum();

    for (int shard = 1; shard <= shards; shard++) {
      add(shard, rowsEach * deal.sizeOf(shard), nanosPerRow);
      setupNanos[shard] += deal.sizeOf(shard) > 0 ? setup : 0;
    }
  }

  private void noteLength(double nanos, long timeLimit, long nodeLimit) {
    longestNanos = Math.max(longestNanos, nanos);
    if (nodeLimit == Budget.UNLIMITED || timeLimit != Limits.SAFETY_STOP_NANOS) {
      longestTimedNanos = Math.max(longestTimedNanos, nanos);
    }
  }

  private void add(int shard, long rows, double nanosPerRow) {
    missing[shard] += rows;
    workNanos[shard] += (double) rows * nanosPerRow;
  }

  private static double nanos(Sharding.Runs runs) {
    return (double) runs.contender().limits().timeNanos() * OVERRUN_FACTOR + HANDLING_NANOS;
  }

  private static double nanos(Sharding.Pairs pairs) {
    MoveClock clock = pairs.match().clock();
    double first =
        pairs.match().players().stream()
            .mapToLong(player -> clock.nanos(player, 1))
            .max()
            .orElse(0);
    return 2 * (first + TURNS_PER_GAME * (double) (clock.nanos() + clock.marginNanos()));
  }

  /** Takes off what a results folder has. */
  Workload without(Path folder) {
    ResultsFolder.forEachRun(
        folder, key -> sharding.locate(key, (runs, shard) -> add(shard, -1, nanos(runs))));
    List<GameRow> games = ResultsFolder.gamesOf(folder);
    for (Sharding.Pairs pairs : sharding.pairs()) {
      double nanos = nanos(pairs);
      games.forEach(
          game -> pairs.shardOf(game.meeting()).ifPresent(shard -> add(shard, -1, nanos)));
    }
    return this;
  }

  /** The runs and games of the experiment. */
  long planned() {
    return IntStream.rangeClosed(1, shards).mapToLong(sharding::sizeOf).sum();
  }

  /** Those that are still to do. */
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

  /**
   * The minutes in which any of some shards is sure to finish; at most a day, unless one run needs
   * more.
   */
  long minutes(List<Integer> some) {
    double nanos =
        some.stream().mapToDouble(shard -> spanNanos(shard) + setupNanos[shard]).max().orElse(0);
    double setup = some.stream().mapToDouble(shard -> setupNanos[shard]).max().orElse(0);
    return Math.min(minutes(nanos), Math.max(MINUTES_PER_DAY, minutes(longestTimedNanos + setup)));
  }

  /** The jobs share the work, but for a last run that one of them may be left with. */
  private double spanNanos(int shard) {
    return Math.min(workNanos[shard], workNanos[shard] / experiment.jobs() + longestNanos);
  }

  private static long minutes(double nanos) {
    return (long) Math.ceil(nanos / NANOS_PER_MINUTE) + START_MINUTES;
  }

  /**
   * The memory of a task: the largest workers in each job, and a harness with the inputs and its
   * rows.
   */
  long memoryMb(long inputBytes) {
    LongStream batches = sharding.runs().stream().mapToLong(runs -> memoryMb(runs.contender()));
    LongStream tables =
        experiment.matches().stream()
            .mapToLong(
                match ->
                    match.players().stream().mapToLong(Workload::memoryMb).max().orElse(0)
                        * Math.min(match.players().size(), WorkerPool.MAX_WORKERS_PER_JOB));
    long workers = experiment.jobs() * LongStream.concat(batches, tables).max().orElse(0);
    long data =
        HARNESS_BYTES_PER_INPUT_BYTE * inputBytes + HARNESS_BYTES_PER_ROW * planned() / shards;
    return (long) (IDLE_WORKERS_FACTOR * (double) (workers + HARNESS_MB + (data >> 20)));
  }

  private static long memoryMb(Contender contender) {
    return (contender.limits().heapBytes() >> 20) + JVM_MB;
  }
}
