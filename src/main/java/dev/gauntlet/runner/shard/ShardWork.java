package dev.gauntlet.runner.shard;

import dev.gauntlet.experiment.Experiment;
import dev.gauntlet.experiment.Shard;
import dev.gauntlet.results.GameRow;
import dev.gauntlet.results.RunKey;
import dev.gauntlet.results.folder.ResultsFolder;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The part of an experiment that one process must do: one shard, without the runs and games that
 * another folder already has.
 *
 * @param sharding the experiment's shards
 * @param shard the number of this shard
 * @param runsElsewhere the runs of this shard that are already done
 * @param gamesElsewhere the games that are done, of any shard
 * @param wanted the runs and games of the shard that are to be done at all
 */
public record ShardWork(
    Sharding sharding,
    int shard,
    Set<RunKey> runsElsewhere,
    List<GameRow> gamesElsewhere,
    WantedRuns wanted) {
  /** The whole work of a shard. */
  public static ShardWork of(Experiment experiment, Shard shard) {
    return new ShardWork(
        new Sharding(experiment, shard.count()),
        shard.number(),
        Set.of(),
        List.of(),
        WantedRuns.ALL);
  }

  /** Some of the runs and games of a whole experiment. */
  public static ShardWork of(Experiment experiment, WantedRuns wanted) {
    return new ShardWork(new Sharding(experiment, 1), 1, Set.of(), List.of(), wanted);
  }

  /** Returns this work without the runs and games that a results folder already has. */
  public ShardWork without(Path folder) {
    Set<RunKey> done = new HashSet<>();
    ResultsFolder.forEachRun(
        folder,
        key ->
            sharding.locate(
                key,
                (runs, owner) -> {
                  if (owner == shard) {
                    done.add(key);
                  }
                }));
    return new ShardWork(sharding, shard, done, ResultsFolder.gamesOf(folder), wanted);
  }

  /** Whether a run belongs to this shard, or to no shard at all. */
  public boolean owns(RunKey key) {
    Set<Integer> owners = new HashSet<>();
    sharding.locate(key, (runs, owner) -> owners.add(owner));
    return owners.isEmpty() || owners.contains(shard);
  }

  /** The number of runs and games in the shard. */
  public long size() {
    return sharding.sizeOf(shard);
  }
}
