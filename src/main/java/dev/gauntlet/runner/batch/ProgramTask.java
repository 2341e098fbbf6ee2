package dev.gauntlet.runner.batch;

import dev.gauntlet.capability.Capabilities;
import dev.gauntlet.capability.ScoredByProgram;
import dev.gauntlet.capability.ScoredByProgram.TestedRun;
import dev.gauntlet.experiment.Batch;
import dev.gauntlet.experiment.Contender;
import dev.gauntlet.experiment.Program;
import dev.gauntlet.problems.InstanceSet;
import dev.gauntlet.process.ProcessResult;
import dev.gauntlet.process.ProgramOutput;
import dev.gauntlet.process.Supervisor;
import dev.gauntlet.runner.workers.Lateness;
import dev.gauntlet.runner.workers.SolverLog;
import dev.gauntlet.text.Bytes;
import dev.gauntlet.text.Numbers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * What an outside program is given for one run, and what is made of its output.
 *
 * @param <I> the instance type
 */
final class ProgramTask<I> {
  static final String INPUT_FILE = "input.txt";

  private final InstanceSet<I> set;
  private final Attempt attempt;
  private final Capabilities<I> capabilities;
  private final I instance;
  private final OptionalDouble target;
  private final long nodeLimit;
  private final SentAnswers sent;

  private ProgramTask(InstanceSet<I> set, Attempt attempt, OptionalDouble target, long nodeLimit) {
    this.set = set;
    this.attempt = attempt;
    this.target = target;
    this.nodeLimit = nodeLimit;
    capabilities = Capabilities.of(set.domain());
    instance = capabilities.forSolver(set.instance(attempt.instance().number()));
    sent = new SentAnswers(attempt.instance(), target, allowedNanos());
  }

  static ProgramTask<?> of(Batch batch, Contender program, Attempt attempt) {
    return new ProgramTask<>(
        attempt.instance().set(),
        attempt,
        batch.targetOf(attempt.instance()),
        program.limits().nodes());
  }

  /** Writes the instance into a folder, and returns the file. */
  Path writeInput(Path folder) throws IOException {
    String text = set.domain().instanceText(instance);
    return Files.write(
        folder.resolve(INPUT_FILE),
        Bytes.fromText(capabilities.isVerbatim() || text.endsWith("\n") ? text : text + "\n"));
  }

  /** The value of each placeholder of the run. */
  Map<String, String> values(String input) {
    Map<String, String> values = new LinkedHashMap<>();
    values.put(Program.INPUT, input);
    values.put(Program.SEED, Integer.toString(attempt.seed()));
    values.put(Program.TIME_LIMIT, Long.toString(Math.max(1, attempt.timeNanos() / 1_000_000)));
    values.put(Program.NODE_LIMIT, Long.toString(nodeLimit));
    target.ifPresent(score -> values.put(Program.TARGET, Numbers.exact(score)));
    return values;
  }

  long allowedNanos() {
    return Lateness.allowedNanos(attempt.timeNanos());
  }

  Optional<ScoredByProgram.Tester> tester() {
    return capabilities.tester(instance);
  }

  SentAnswers sent() {
    return sent;
  }

  /** Judges the answers of a run that has begun, until the run ends. */
  TestedRun follow(ProgramOutput first, Supervisor supervisor, long graceNanos) throws IOException {
    ProcessResult end = sent.follow(first, supervisor, graceNanos);
    return ProgramReplies.untested(end, sent.cleaned(end.text()));
  }

  /** Adds the standard error of the run to a log. */
  void log(TestedRun run, SolverLog log) {
    log.add(
        set.source().name() + " " + attempt.instance().number() + ", seed " + attempt.seed(),
        run.errors());
  }
}
