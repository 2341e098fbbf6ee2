package dev.gauntlet.report;

import static java.util.stream.Collectors.joining;

import dev.gauntlet.api.StopCause;
import dev.gauntlet.divisor.Plans;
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
import dev.gauntlet.text.Numbers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes a results folder of made-up runs on the numbers from 2 up, with no worker. */
public final class Invented {
  private static final double LIMIT_MS = 100;

  private Invented() {}

  /** Makes up how a run ends. Solvers are numbered from 0, instances and seeds from 1. */
  public interface Story {
    Ending of(int solver, int number, int seed);
  }

  /** How a run ends. */
  public record Ending(Status status, double violations, double score, double wallMs, String host) {
    public static final Ending TIMEOUT =
        new Ending(Status.TIMEOUT, Double.NaN, Double.NaN, LIMIT_MS, "desk");

    public static Ending scoring(double score) {
      return new Ending(Status.OK, 0, score, 1, "desk");
    }

    public Ending after(double ms) {
      return new Ending(status, violations, score, ms, host);
    }
  }

  /** The numbers from 2 up, a line each. */
  public static String numbers(int count) {
    return IntStream.rangeClosed(2, count + 1).mapToObj(Integer::toString).collect(joining(","));
  }

  /** Returns the results folder, which is {@code out} in a new folder. */
  public static Path write(Path folder, String numbers, int seeds, List<String> labels, Story story)
      throws IOException {
    Stream<String> flags =
        Stream.concat(
            labels.stream()
                .map(label -> "solver " + (label.contains("trial") ? label : label + "=trial")),
            Stream.of("seeds " + seeds, "time-limit 100ms"));
    Experiment experiment =
        Plans.of(Files.createDirectories(folder), numbers, flags.toArray(String[]::new));
    List<FinishedRun> runs = new ArrayList<>();
    for (int solver = 0; solver < labels.size(); solver++) {
      for (Instance instance : experiment.batches().get(0).instances()) {
        for (int seed = 1; seed <= seeds; seed++) {
          runs.add(
              run(
                  new RunKey(
                      InstanceKey.of(instance),
                      experiment.batches().get(0).contenders().get(solver).label(),
                      seed,
                      1),
                  instance,
                  story.of(solver, instance.number(), seed)));
        }
      }
    }
    try (FolderLock claim = FolderLock.of(experiment);
        ResultsWriter results = Plans.writer(claim, experiment, "gauntlet run")) {
      results.append(runs);
      return claim.path();
    }
  }

  private static FinishedRun run(RunKey key, Instance instance, Ending ending) {
    boolean isLate = ending.status == Status.TIMEOUT;
    Result result =
        new Result(
            ending.status,
            Optional.of(isLate ? StopCause.TIME : StopCause.DONE),
            ending.violations,
            ending.score,
            Double.NaN,
            false,
            isLate ? "too slow" : "");
    double nodes = Math.rint(1000 * ending.wallMs);
    RunRow row =
        new RunRow(
            key.id(),
            key,
            instance.name(),
            LIMIT_MS,
            Double.NaN,
            ending.host,
            Double.NaN,
            result,
            Plans.cost(nodes, ending.wallMs, ending.wallMs, Double.NaN, 1));
    return new FinishedRun(
        row,
        Optional.of(Numbers.exact(ending.score)).filter(any -> result.hasAnswer()),
        Map.of("depth", (double) key.solver().length()),
        List.of());
  }
}
