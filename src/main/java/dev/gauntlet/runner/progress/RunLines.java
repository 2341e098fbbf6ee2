package dev.gauntlet.runner.progress;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.gauntlet.api.Domain;
import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Sense;
import dev.gauntlet.experiment.Batch;
import dev.gauntlet.experiment.Contender;
import dev.gauntlet.experiment.Experiment;
import dev.gauntlet.experiment.Status;
import dev.gauntlet.output.NumberedFolders;
import dev.gauntlet.problems.Instance;
import dev.gauntlet.results.InstanceRow;
import dev.gauntlet.results.RelativeScore;
import dev.gauntlet.results.Result;
import dev.gauntlet.results.RunRow;
import dev.gauntlet.results.folder.FolderLock;
import dev.gauntlet.results.folder.ResultsFolder;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Numbers;
import dev.gauntlet.text.Quantity;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * Describes the runs of a batch as they finish. A terminal gets a line for each run, unless the
 * batch is one of many quick runs of Java solvers. Otherwise only the first failures of outside
 * programs get a line.
 */
public final class RunLines {
  private static final int MAX_LISTED_JAVA_RUNS = 200;
  private static final int MAX_UNLISTED_FAILURES = 10;
  private static final int MAX_MESSAGE_CHARACTERS = 200;

  private final Batch batch;
  private final Set<String> programs;
  private final boolean listsAll;
  private final int nameWidth;
  private final int labelWidth;
  private final Map<Content, Result> bestSoFar = new HashMap<>();
  private int failures;

  /** What tells instances apart, in any folder. */
  private record Content(String fingerprint, Sense sense) {
    static Content of(Instance instance) {
      return new Content(instance.set().fingerprint(instance.number()), instance.sense());
    }
  }

  /**
   * Reads the best scores so far, if every run is to be listed.
   *
   * @param folder the results folder of the batch, whose earlier runs count, as do those in the
   *     numbered folders of the experiment
   */
  public RunLines(Experiment experiment, Batch batch, Path folder, boolean onTerminal) {
    this.batch = batch;
    programs =
        batch.contenders().stream()
            .filter(Contender.OutsideProgram.class::isInstance)
            .map(Contender::label)
            .collect(toSet());
    long javaRuns =
        (long) batch.instances().size()
            * batch.seeds()
            * (batch.contenders().size() - programs.size());
    listsAll = onTerminal && javaRuns <= MAX_LISTED_JAVA_RUNS;
    nameWidth = width(batch.instances().stream().map(Instance::name));
    labelWidth = width(batch.contenders().stream().map(Contender::label));
    if (listsAll) {
      Stream.concat(
              NumberedFolders.ofExperiment(
                  FolderLock.DEFAULT_PARENT, Names.fileName(experiment.name()))
                  .stream(),
              Stream.of(folder))
          .distinct()
          .forEach(this::learn);
    }
  }

  private static int width(Stream<String> names) {
    return names.map(Names::shortened).mapToInt(String::length).max().orElse(0);
  }

  private void learn(Path path) {
    try {
      ResultsFolder folder = ResultsFolder.read(path);
      Domain<?, ?> domain = batch.sets().get(0).domain();
      List<String> judge = batch.sets().get(0).source().judgeCommands(domain);
      if (folder.manifest().sets().stream()
          .anyMatch(set -> set.source().judgeCommands(domain).equals(judge))) {
        for (RunRow run : folder.runs()) {
          InstanceRow instance = folder.instanceOf(run);
          offer(new Content(instance.fingerprint(), instance.sense()), run.result());
        }
      }
    } catch (InputException e) {
      // The history that follows the batch names each folder that cannot be read.
    }
  }

  private void offer(Content instance, Result result) {
    if (result.hasAnswer()) {
      bestSoFar.merge(
          instance, result, (held, other) -> other.beats(held, instance.sense()) ? other : held);
    }
  }

  /** The line for a run that has just finished, if it gets one. */
  Optional<String> lineFor(Instance instance, RunRow run) {
    return listsAll ? Optional.of(listed(instance, run)) : failure(run);
  }

  private Optional<String> failure(RunRow run) {
    Status status = run.result().status();
    if (status == Status.OK
        || status == Status.UNSOLVABLE
        || status == Status.BOUNDED
        || !programs.contains(run.key().solver())) {
      return Optional.empty();
    }
    synchronized (this) {
      failures++;
      if (failures == MAX_UNLISTED_FAILURES + 1) {
        return Optional.of("  More runs have failed; 'gauntlet cases --failed' lists them all.");
      }
      return failures > MAX_UNLISTED_FAILURES ? Optional.empty() : Optional.of(unanswered(run));
    }
  }

  private synchronized String listed(Instance instance, RunRow run) {
    Result result = run.result();
    if (!result.hasAnswer()) {
      return unanswered(run);
    }
    Content content = Content.of(instance);
    Result earlier = bestSoFar.get(content);
    offer(content, result);
    Result best = requireNonNull(bestSoFar.get(content));
    double reference =
        instance.sense().shortfall(instance.bestKnown(), best.score()) < 0
            ? instance.bestKnown()
            : best.score();
    double relative =
        result.violations() > best.violations()
            ? 0
            : RelativeScore.of(result.score(), reference, instance.sense());
    boolean isRecord = earlier != null && result.beats(earlier, instance.sense()) && relative == 1;
    return line(
        run,
        Numbers.readable(result.score()),
        String.format(Locale.ROOT, "%.2f%%", 100 * relative),
        isRecord ? "new best, was " + Numbers.readable(requireNonNull(earlier).score()) : "");
  }

  private String unanswered(RunRow run) {
    return line(
        run,
        run.result().status().toString(),
        "",
        StringUtils.abbreviate(Names.printable(run.result().message()), MAX_MESSAGE_CHARACTERS));
  }

  private String line(RunRow run, String score, String relative, String remark) {
    String name = StringUtils.rightPad(Names.shortened(run.name()), nameWidth);
    String solver =
        batch.contenders().size() > 1
            ? "  " + StringUtils.rightPad(Names.shortened(run.key().solver()), labelWidth)
            : "";
    String seed =
        batch.seeds() > 1
            ? "  seed "
                + StringUtils.rightPad(
                    Integer.toString(run.key().seed()), Integer.toString(batch.seeds()).length())
            : "";
    double wallMs = run.cost().wallMs();
    String time = Double.isNaN(wallMs) ? "" : Quantity.TIME.format(wallMs * 1e6);
    return "  %s%s%s  %15s  %7s  %7s  %s"
        .formatted(name, solver, seed, score, relative, time, remark)
        .stripTrailing();
  }
}
