package dev.gauntlet.slurm;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.api.InputException;
import dev.gauntlet.experiment.Experiment;
import dev.gauntlet.experiment.Shard;
import dev.gauntlet.plugin.Registry;
import dev.gauntlet.results.folder.FolderLock;
import dev.gauntlet.results.folder.ResultsFolder;
import dev.gauntlet.runner.Runner;
import dev.gauntlet.runner.shard.ShardWork;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Optional;

/** The main class of an array task, which runs one shard. It resumes if Slurm starts it again. */
public final class ShardTask {
  private ShardTask() {}

  /** The arguments are a results folder that has a job, and the number of a shard. */
  public static void main(String[] arguments) throws InterruptedException {
    System.setProperty("java.awt.headless", "true");
    PrintWriter err = new PrintWriter(System.err, true, UTF_8);
    int code = 0;
    try {
      run(new JobFolder(Path.of(arguments[0])), Integer.parseInt(arguments[1]), err);
    } catch (InputException | IOException | UncheckedIOException e) {
      err.println("gauntlet: " + e.getMessage());
      code = 1;
    } catch (RuntimeException | Error e) {
      e.printStackTrace(err); // An uncaught exception would leave the jobs' threads running.
      code = 1;
    }
    System.exit(code);
  }

  static void run(JobFolder job, int number, PrintWriter err)
      throws IOException, InterruptedException {
    JobPlan plan = job.plan();
    Shard shard = new Shard(number, plan.shards());
    Experiment experiment =
        plan.experiment().thaw(ResultsFolder.inputsOf(job.results()), new Registry());
    err.println("Shard " + shard + " on " + experiment.machine().host());
    ShardWork work = ShardWork.of(experiment, shard).without(job.results());
    try (FolderLock folder = FolderLock.of(Optional.of(job.shard(number)), "")) {
      new Runner(experiment, err, false)
          .run(folder, job.results(), plan.launch().on(experiment.machine()), work, () -> {});
    }
  }
}
