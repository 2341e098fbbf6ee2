package dev.gauntlet.cli;

import static java.util.stream.Collectors.toSet;

import dev.gauntlet.api.StopCause;
import dev.gauntlet.divisor.Plans;
import dev.gauntlet.experiment.Batch;
import dev.gauntlet.experiment.Experiment;
import dev.gauntlet.experiment.Status;
import dev.gauntlet.problems.Instance;
import dev.gauntlet.results.FinishedRun;
import dev.gauntlet.results.InstanceKey;
import dev.gauntlet.results.Result;
import dev.gauntlet.results.RunKey;
import dev.gauntlet.results.RunRow;
import dev.gauntlet.results.folder.FolderLock;
import dev.gauntlet.results.folder.ResultsWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A results folder of the domain {@code scored}, as if each program had copied its input. Nothing
 * runs.
 */
final class StoredBatch {
  private StoredBatch() {}

  /**
   * Plans flags such as {@code "problems in"}, with a scorer that reads the score from the output.
   */
  static Experiment plan(Path folder, String... flags) throws IOException {
    Path scorer = folder.resolve("score.sh");
    if (!Files.exists(scorer)) {
      Files.writeString(scorer, "echo \"Score = $(cat \"$1\")\"\n");
    }
    Stream<String> defaults =
        Stream.of(
            "domain scored",
            "with scorer=sh " + scorer + " {output}",
            "out " + folder.resolve("results"));
    return Plans.planner()
        .plan(Plans.flags(Stream.concat(Stream.of(flags), defaults).toArray(String[]::new)));
  }

  /** Stores the runs that the folder lacks, and returns the folder. */
  static Path write(Experiment experiment, String command) throws IOException {
    try (FolderLock lock = FolderLock.of(experiment);
        ResultsWriter writer = Plans.writer(lock, experiment, command)) {
      Set<RunKey> done = writer.rows().stream().map(RunRow::key).collect(toSet());
      writer.append(
          runs(experiment).stream().filter(run -> !done.contains(run.row().key())).toList());
      return lock.path();
    }
  }

  static Path write(Path folder, String... flags) throws IOException {
    return write(plan(folder, flags), "gauntlet run");
  }

  static List<FinishedRun> runs(Experiment experiment) {
    Batch batch = experiment.batches().get(0);
    return batch.contenders().stream()
        .flatMap(
            contender ->
                batch.instances().stream()
                    .map(
                        instance ->
                            run(
                                contender.label(),
                                instance,
                                instance.set().draw(instance.number()))))
        .toList();
  }

  /** A run whose answer is its score. */
  static FinishedRun run(String label, Instance instance, String answer) {
    RunKey key = new RunKey(InstanceKey.of(instance), label, 1, 1);
    Result result =
        new Result(
            Status.OK,
            Optional.of(StopCause.DONE),
            0,
            Double.parseDouble(answer),
            Double.NaN,
            false,
            "");
    RunRow row =
        new RunRow(
            key.id(),
            key,
            instance.name(),
            10_000,
            Double.NaN,
            "desk",
            instance.bestKnown(),
            result,
            Plans.cost(1, 318, 85.86, 1, 1));
    return new FinishedRun(row, Optional.of(answer), Map.of(), List.of());
  }

  /** Saves a file, and makes its folders. */
  static Path save(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }
}
