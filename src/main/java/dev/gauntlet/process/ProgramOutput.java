package dev.gauntlet.process;

import java.io.Serializable;
import java.util.List;

/** What a program's run gives next: some answers that it has sent, or else its end. */
public sealed interface ProgramOutput extends Serializable
    permits ProgramOutput.Answers, ProcessResult {
  /** The answers that have arrived since the last call, the oldest first. */
  record Answers(List<Answer> answers) implements ProgramOutput {}

  /**
   * An answer that a program has sent while it runs.
   *
   * @param text what the program printed, with no byte lost
   * @param wallMs when it arrived, from the start of the run
   * @param nodes the nodes that the program had counted by then, or NaN
   */
  record Answer(String text, double wallMs, double nodes) implements Serializable {}
}
