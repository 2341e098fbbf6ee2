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
 * What one process is to do of an experiment: a shard, but for what another folder already has.
 *
 * @param division the experiment's shards
 * @param shard the number of this one
 * @param runsElsewhere those of its runs that are done
 * @param gamesElsewhere the games that are done, of any shard
 */
public record ShardWork(
    Sharding division, int shard, Set<RunKey> runsElsewhere, List<GameRow> gamesElsewhere) {
  /** All of a shard. */
  public static ShardWork of(Experiment experiment, Shard shard) {
    return new ShardWork(
        new Sharding(experiment, shard.count()), shard.number(), Set.of(), List.of());
  }

  /** The same shard, but for what a folder has. */
  public ShardWork without(Path folder) {
    Set<RunKey> done = new HashSet<>();
    ResultsFolder.forEachRun(
        folder,
        key ->
            division.locate(
                key,
                (runs, owner) -> {
                  if (owner == shard) {
                    done.add(key);
                  }
                }));
    return new ShardWork(division, shard, done, ResultsFolder.gamesOf(folder));
  }

  /** Whether a run is this shard's, or at least no other's. */
  public boolean owns(RunKey key) {
    Set<Integer> owners = new HashSet<>();
    division.locate(key, (runs, owner) -> owners.add(owner));
    return owners.isEmpty() || owners.contains(shard);
  }

  /** The runs and games of the shard. */
  public long size() {
    return division.sizeOf(shard);
  }
}
