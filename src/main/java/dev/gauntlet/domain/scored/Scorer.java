package dev.gauntlet.domain.scored;

import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.scored.ScoredInput;
import dev.gauntlet.capability.Attachment;
import dev.gauntlet.process.Commands;
import dev.gauntlet.process.ExitStatus;
import dev.gauntlet.process.HarnessClock;
import dev.gauntlet.process.ProcessResult;
import dev.gauntlet.process.ProcessSpec;
import dev.gauntlet.process.Supervisor;
import dev.gauntlet.text.Bytes;
import dev.gauntlet.text.ErrorMessages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * Runs the user's scorer on an input and an output. A failure of the scorer is thrown as an
 * exception, and does not count against the solver.
 */
final class Scorer {
  /** Scorers in the user's folder take turns, because they may all write the same file there. */
  private static final Object PROJECT_FOLDER_LOCK = new Object();

  private Scorer() {}

  /** Returns what the scorer printed, and passes on each picture that it has drawn. */
  static JudgeOutput run(
      String command, ScoredInput input, String answer, Consumer<Attachment> pictures) {
    Options options = input.options();
    int seconds = options.get(ScoredOptions.SCORER_SECONDS);
    ProcessResult result;
    try (Supervisor supervisor = Supervisor.borrow()) {
      Path scratch = supervisor.scratchFolder();
      Path in = Files.write(scratch.resolve("input.txt"), Bytes.fromText(input.text()));
      Path out = Files.write(scratch.resolve("output.txt"), Bytes.fromText(answer));
      Optional<Path> project =
          ScoredOptions.projectFolder(options, ScoredOptions.SCORER, ScoredOptions.SCORER_FOLDER);
      List<String> words =
          Commands.fill(
              Commands.split(command), Map.of("input", in.toString(), "output", out.toString()));
      ProcessSpec launch =
          ProcessSpec.of(words, project.orElse(scratch))
              .withInput(in)
              .withMergedStreams()
              .withTimeLimit(TimeUnit.SECONDS.toNanos(seconds));
      // A scorer may draw beside the file that it scores, wherever it runs.
      PictureWatch beside = new PictureWatch(scratch, options);
      if (project.isEmpty()) {
        result = runPastPause(launch, supervisor);
      } else {
        synchronized (PROJECT_FOLDER_LOCK) {
          PictureWatch inProject = new PictureWatch(project.get(), options);
          result = runPastPause(launch, supervisor);
          inProject.drawn(Attachment.Origin.SCORER).forEach(pictures);
        }
      }
      beside.drawn(Attachment.Origin.SCORER).forEach(pictures);
    } catch (IOException e) {
      throw new InputException("the scorer could not be run: " + ErrorMessages.cause(e));
    }
    if (!result.succeeded()) {
      String ending =
          result.state() == ProcessResult.State.TIME_LIMIT
              ? "took more than " + seconds + " s"
              : result.ending();
      throw new InputException("the scorer " + ending + ExitStatus.afterPrinting(result.text()));
    }
    return new JudgeOutput("scorer", result.text(), "", answer, options);
  }

  /** Runs the scorer once more if its time ran out while the harness was paused. */
  private static ProcessResult runPastPause(ProcessSpec launch, Supervisor supervisor)
      throws IOException {
    long pausedBefore = HarnessClock.pausedNanos();
    ProcessResult result = supervisor.run(launch);
    return result.state() == ProcessResult.State.TIME_LIMIT
            && HarnessClock.pausedNanos() > pausedBefore
        ? supervisor.run(launch)
        : result;
  }
}
