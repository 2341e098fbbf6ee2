package dev.gauntlet.cli;

import dev.gauntlet.api.InputException;
import dev.gauntlet.results.folder.FolderLock;
import dev.gauntlet.results.folder.Merge;
import dev.gauntlet.results.folder.ResultsFolder;
import dev.gauntlet.slurm.SlurmJob;
import dev.gauntlet.text.Numbers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "merge",
    description = "Join shards, or any results folders that agree, into one folder; then report.",
    footer = "  gauntlet merge shards/* --out results/all")
final class MergeCommand extends Subcommand {
  @Parameters(
      paramLabel = "DIR",
      arity = "1..*",
      description = FolderNames.SEVERAL + " They stay as they are.")
  private List<Path> sources = new ArrayList<>();

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "The folder to add them to. Default: a new one under results/.")
  private Optional<Path> destination = Optional.empty();

  @Override
  public Integer call() throws IOException {
    sources = folders(sources);
    destination = destination.map(folderNames()::toWrite);
    sources.forEach(this::check);
    try (FolderLock lock = FolderLock.of(destination, "merged")) {
      SlurmJob.requireNoneAt(lock.path());
      Merge.Added added = Merge.into(lock, sources);
      added.notes().forEach(this::note);
      if (added.folders() == 0) {
        throw new InputException("there is nothing to merge");
      }
      err()
          .println(
              "Added %s and %s to %s"
                  .formatted(
                      Numbers.counted(added.runs(), "run"),
                      Numbers.counted(added.games(), "game"),
                      lock.path()));
      report(List.of(lock.path()), lock.path());
    }
    return 0;
  }

  /** Refuses a source that cannot be merged, before anything is written. */
  private void check(Path path) {
    ResultsFolder source = ResultsFolder.read(path);
    source.requireCopies();
    destination
        .filter(folder -> Files.exists(folder) && !ResultsFolder.isAt(folder))
        .ifPresent(folder -> source.inputs().requireOther(folder));
    if (SlurmJob.isAt(path)) {
      note(path + " has a Slurm job; its results can be merged after 'gauntlet collect'");
    }
  }
}
