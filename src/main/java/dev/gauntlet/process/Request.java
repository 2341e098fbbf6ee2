package dev.gauntlet.process;

import java.io.Serializable;

/**
 * What the harness asks of a supervisor. The reply is a {@link ProcessResult}, or the cause of a
 * failure as a string.
 */
sealed interface Request extends Serializable {
  /** Runs a process to its end. */
  record RunToEnd(ProcessSpec launch) implements Request {}

  /** Sends text to a process, which is started if need be, and waits for one line. */
  record Ask(ProcessSpec launch, String text) implements Request {}

  /** Ends the process of a dialogue. */
  record EndDialogue() implements Request {}
}
