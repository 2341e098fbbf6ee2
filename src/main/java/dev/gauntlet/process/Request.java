package dev.gauntlet.process;

import java.io.File;
import java.io.Serializable;

/**
 * What the harness asks of a supervisor. The reply is a {@link ProgramOutput}, or the cause of a
 * failure as a string.
 */
sealed interface Request extends Serializable {
  /** Runs a process to its end. */
  record RunToEnd(ProcessSpec launch) implements Request {}

  /** Sends text to a process, which is started if need be, and waits for one line. */
  record Ask(ProcessSpec launch, String text) implements Request {}

  /** Ends the process of a dialogue. */
  record EndDialogue() implements Request {}

  /** Starts a program that does one run, and waits for its first output. */
  record StartProgram(ProcessSpec launch) implements Request {}

  /** Starts a program that stays alive over many runs, and waits until it is ready. */
  record KeepProgram(ProcessSpec launch, File errors) implements Request {}

  /** Begins a run of the kept program, and waits for its first output. */
  record BeginRun(String text, long timeNanos) implements Request {}

  /** Waits for more output of the run. */
  record NextOutput() implements Request {}

  /** Gives the run some time to end, and then kills the program. */
  record StopRun(long graceNanos) implements Request {}

  /** Kills the program, whether it is in a run or not. */
  record EndProgram() implements Request {}
}
