package dev.gauntlet.process;

import dev.gauntlet.text.Bytes;

/**
 * What an outside process printed and used. A number that is unknown is NaN.
 *
 * @param state how the process ended, or that it still runs
 * @param exitValue its exit value, which has a meaning only in the state {@code EXITED}
 * @param output its standard output; in a dialogue, one line of it
 * @param errors the start and the end of its standard error, once it has ended
 * @param wallMs the wall time from its start, or from the question in a dialogue
 * @param cpuMs the CPU time of all its processes
 * @param peakMb the most memory that its processes held together
 */
@SuppressWarnings("ArrayRecordComponent") // The output is large, and nobody changes it.
public record ProcessResult(
    State state,
    int exitValue,
    byte[] output,
    String errors,
    double wallMs,
    double cpuMs,
    double peakMb)
    implements ProgramOutput {
  /** How a process ended. */
  public enum State {
    /** The process has answered in a dialogue, and waits for the next question. */
    RUNNING,
    /** The process ended by itself, or by a signal that Gauntlet did not send. */
    EXITED,
    TIME_LIMIT,
    MEMORY_LIMIT,
    OUTPUT_LIMIT
  }

  /** Returns this result as if the process had exited with the code 0. */
  ProcessResult asExited() {
    return new ProcessResult(State.EXITED, 0, output, errors, wallMs, cpuMs, peakMb);
  }

  public boolean succeeded() {
    return state == State.EXITED && exitValue == 0;
  }

  /** The standard output as text, with no byte lost. */
  public String text() {
    return Bytes.toText(output);
  }

  /** Says how the process ended, in words that follow its name, as in "ended with exit code 3". */
  public String ending() {
    return switch (state) {
      case RUNNING -> "is still running";
      case EXITED -> "ended with " + ExitStatus.of(exitValue);
      case TIME_LIMIT -> "was killed at its time limit";
      case MEMORY_LIMIT -> "was killed at its memory limit";
      case OUTPUT_LIMIT ->
          "was killed for printing more than "
              + (ProcessSpec.MAX_OUTPUT_BYTES >> 20)
              + " MB of output";
    };
  }
}
