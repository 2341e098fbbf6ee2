package dev.gauntlet.cli;

import dev.gauntlet.api.InputException;
import dev.gauntlet.experiment.Shard;
import dev.gauntlet.settings.SettingValue;
import dev.gauntlet.slurm.SlurmRequest;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Option;

/**
 * The flags that say where an experiment runs. They are not part of the experiment, so its file has
 * no keys for them.
 */
final class ClusterFlags {
  @Option(
      names = "--slurm",
      description =
          "Submit to Slurm as job arrays, wait, and merge. A task has --jobs whole cores, by default 1. The default --memory-limit is 1g.")
  private boolean slurm;

  @Option(
      names = "--partition",
      paramLabel = "NAME",
      description = "The Slurm partition. Default: the cluster's.")
  private Optional<String> partition = Optional.empty();

  @Option(
      names = "--shards",
      paramLabel = "N",
      description =
          "The number of Slurm tasks. Default: one for each minute of estimated work, 100 at most. It is halved if the cluster's submit limit is lower.")
  private Optional<String> shards = Optional.empty();

  @Option(
      names = "--sbatch",
      paramLabel = "OPTIONS",
      description = "Further options for sbatch: --sbatch='--account=lab --qos=long'. Repeatable.")
  private List<String> sbatch = new ArrayList<>();

  @Option(names = "--detach", description = "Submit and return; 'gauntlet collect' does the rest.")
  private boolean detach;

  @Option(
      names = "--shard",
      paramLabel = "K/N",
      description = "For any other scheduler: run only part K of N, for 'gauntlet merge'.")
  private Optional<String> shard = Optional.empty();

  /** The request to Slurm, if Slurm is to be used. */
  Optional<SlurmRequest> request() {
    if (slurm && shard.isPresent()) {
      throw new InputException("--slurm runs all shards; give their number with --shards")
          .at("--shard");
    }
    if (!slurm && (partition.isPresent() || shards.isPresent() || !sbatch.isEmpty() || detach)) {
      throw new InputException("--partition, --shards, --sbatch and --detach need --slurm");
    }
    return slurm ? Optional.of(SlurmRequest.of(partition, sbatch)) : Optional.empty();
  }

  Optional<Integer> shards() {
    return shards.map(
        text -> new SettingValue(text, "--shards", Path.of("")).as(Shard::parseCount));
  }

  Optional<Shard> shard() {
    return shard.map(text -> new SettingValue(text, "--shard", Path.of("")).as(Shard::parse));
  }

  boolean detaches() {
    return detach;
  }
}
