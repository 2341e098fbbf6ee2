package dev.gauntlet.domain.scored;

import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.scored.ScoredInput;
import dev.gauntlet.capability.Attachment;
import dev.gauntlet.capability.ScoredByProgram;
import dev.gauntlet.capability.ScoredByProgram.TestedRun;
import dev.gauntlet.capability.ScoredByProgram.TestedRun.Kind;
import dev.gauntlet.process.Commands;
import dev.gauntlet.process.ExitStatus;
import dev.gauntlet.process.ProcessResult;
import dev.gauntlet.process.ProcessSpec;
import dev.gauntlet.process.Supervisor;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Runs a program under the user's tester, and decides whether a failure is the program's or the
 * tester's.
 */
final class InteractiveTester implements ScoredByProgram.Tester {
  /** How Python, Rust, Go and Java begin to report an error that the tester did not handle. */
  private static final Pattern STACK_TRACE =
      Pattern.compile(
          "(?m)^(Traceback \\(most recent call last\\)|thread '.*panicked at|panic: |Exception in thread )");

  /**
   * The exit code by which a tester may refuse an answer. Any other non-zero exit code means that
   * the tester itself has failed.
   */
  private static final int REFUSAL_EXIT = 1;

  private final String command;
  private final ScoredInput input;
  private final Options options;

  private record Ruling(Kind kind, String message) {}

  InteractiveTester(String command, ScoredInput input) {
    this.command = command;
    this.input = input;
    options = input.options();
  }

  @Override
  public boolean givesScore() {
    return options.find(ScoredOptions.SCORER).isEmpty();
  }

  /** The last line of a stored answer is the score, if the tester gives it. */
  @Override
  public String outputIn(String answer) {
    return givesScore()
        ? answer.substring(0, answer.lastIndexOf('\n', answer.length() - 2) + 1)
        : answer;
  }

  @Override
  public TestedRun run(ProcessSpec program, Map<String, String> placeholders, Supervisor supervisor)
      throws IOException {
    ProgramWrapper wrapper = new ProgramWrapper(program, supervisor.scratchFolder(), givesScore());
    Map<String, String> values = new HashMap<>(placeholders);
    values.put("input_text", input.text().replace("\uFEFF", "").strip());
    List<String> words =
        Stream.concat(
                Commands.fill(Commands.split(command), values).stream(), wrapper.command().stream())
            .toList();
    Path folder =
        ScoredOptions.projectFolder(options, ScoredOptions.TESTER, ScoredOptions.TESTER_FOLDER)
            .orElse(program.folder().toPath());
    // Testers run in parallel, so only a picture in the run's own folder is surely of this run.
    PictureWatch pictures = new PictureWatch(program.folder().toPath(), options);
    ProcessResult tester = supervisor.run(program.replacedBy(words, folder, wrapper.files()));
    String transcript = ProgramWrapper.withoutMarks(tester.text());
    String testerErrors = ProgramWrapper.withoutMarks(tester.errors());
    String programErrors = wrapper.errors();
    // Without a copy of the program's output, any line of the transcript may have come from the
    // program.
    String programOutput = wrapper.output().orElse(wrapper.wasStarted() ? transcript : "");
    JudgeOutput printed =
        new JudgeOutput("tester", testerErrors, transcript, programOutput, options);
    Ruling ruling =
        wrapper
            .failure(tester.errors())
            .map(
                exit ->
                    new Ruling(
                        Kind.PROGRAM_FAILED,
                        "it ended with "
                            + ExitStatus.of(exit)
                            + ExitStatus.afterPrinting(programErrors)))
            .orElseGet(() -> rule(tester, printed, wrapper.wasStarted()));
    String answer = transcript;
    if (givesScore()) {
      String scoreLine = ruling.kind == Kind.ACCEPTED ? printed.scoreLine().orElseThrow() : "";
      answer += (answer.isEmpty() || answer.endsWith("\n") ? "" : "\n") + scoreLine + "\n";
    }
    return new TestedRun(
        tester,
        ruling.kind,
        answer,
        programErrors + testerErrors,
        ruling.message,
        pictures.drawn(Attachment.Origin.RUN));
  }

  private Ruling rule(ProcessResult tester, JudgeOutput printed, boolean startedProgram) {
    String errors = ProgramWrapper.withoutMarks(tester.errors());
    String ending = "the tester " + tester.ending();
    boolean gaveReason =
        startedProgram && !printed.words().isEmpty() && !STACK_TRACE.matcher(errors).find();
    if (tester.exitValue() == REFUSAL_EXIT && gaveReason) {
      return new Ruling(Kind.REFUSED, ending + ExitStatus.afterPrinting(printed.words()));
    }
    if (!tester.succeeded() || !startedProgram) {
      return new Ruling(
          Kind.TESTER_FAILED,
          ending
              + (startedProgram ? "" : " and never started the program")
              + ExitStatus.afterPrinting(errors));
    }
    try {
      Optional<String> refusal = printed.refusal();
      if (refusal.isPresent()) {
        return new Ruling(Kind.REFUSED, refusal.get());
      }
      if (givesScore() && printed.scoreLine().isEmpty()) {
        return new Ruling(
            gaveReason ? Kind.REFUSED : Kind.TESTER_FAILED,
            "the tester gave no score of its own" + ExitStatus.afterPrinting(printed.words()));
      }
      return new Ruling(Kind.ACCEPTED, "");
    } catch (InputException e) {
      return new Ruling(Kind.TESTER_FAILED, String.valueOf(e.getMessage()));
    }
  }
}
