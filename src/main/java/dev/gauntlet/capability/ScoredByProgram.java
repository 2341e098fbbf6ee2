package dev.gauntlet.capability;

import java.util.List;

/**
 * A domain whose judge is the user's own program. Its instances and answers are the user's bytes,
 * to which not even a line end may be added. Only the built-in domain {@code scored} implements
 * this.
 *
 * @param <I> the instance type
 */
public interface ScoredByProgram<I> {
  /** The command that runs an outside program on an instance, such as under a tester. */
  List<String> wrap(I instance, List<String> command);

  /**
   * The answer of an outside program, from its standard output and the end of its standard error.
   */
  String answerOf(I instance, String output, String errors);
}
