package dev.gauntlet.capability;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.api.Verdict;
import dev.gauntlet.process.ProcessResult;
import dev.gauntlet.process.ProcessSpec;
import dev.gauntlet.process.Supervisor;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * A domain whose judge is the user's own program. Instances and answers must be passed on byte for
 * byte; not even a line end may be added. Only the built-in domain {@code scored} implements this.
 *
 * @param <I> the instance type
 */
public interface ScoredByProgram<I> {
  /** The tester that runs each program on this instance, if the problem is interactive. */
  Optional<Tester> tester(I instance);

  /** Judges an answer as the domain does, and passes on each picture that the scorer draws. */
  Verdict judge(I instance, String answer, Consumer<Attachment> pictures);

  /** A program of the user's that starts a competing program and talks to it. */
  interface Tester {
    /** Whether the score comes from the tester, in which case a Java solver cannot be scored. */
    boolean givesScore();

    /** What the tester printed on standard output, from a stored answer. */
    String outputIn(String answer);

    /**
     * Runs a program under the tester. The placeholders in the tester's command get the same values
     * as those in the program's command.
     */
    TestedRun run(ProcessSpec program, Map<String, String> placeholders, Supervisor supervisor)
        throws IOException;
  }

  /**
   * A run under a tester.
   *
   * @param process the result of the tester's process, which includes the program's process
   * @param kind how the run ended, unless a limit stopped it
   * @param answer the text to judge and to store
   * @param errors the standard error of the program, and then of the tester
   * @param message what went wrong
   * @param pictures the pictures that the tester has drawn
   */
  record TestedRun(
      ProcessResult process,
      Kind kind,
      String answer,
      String errors,
      String message,
      List<Attachment> pictures) {
    /** A run that has drawn no picture. */
    public TestedRun(
        ProcessResult process, Kind kind, String answer, String errors, String message) {
      this(process, kind, answer, errors, message, List.of());
    }

    /** The files to keep with the run: its pictures, and its standard error if it has any. */
    public List<Attachment> attachments() {
      List<Attachment> files = new ArrayList<>(pictures);
      if (!errors.isEmpty()) {
        files.add(
            Attachment.of(
                Attachment.STANDARD_ERROR, Attachment.Origin.RUN, errors.getBytes(UTF_8)));
      }
      return files;
    }

    /** How a run under a tester ended. */
    public enum Kind {
      ACCEPTED,
      REFUSED,
      PROGRAM_FAILED,
      TESTER_FAILED
    }
  }
}
