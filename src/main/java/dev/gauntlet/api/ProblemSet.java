package dev.gauntlet.api;

import java.util.List;

/**
 * The contents of a problem file.
 *
 * @param problems the instances, in the file's order
 * @param notes what the user should know about how the file was read
 * @param warnings the problems in the file that may make results wrong; every report repeats them
 * @param <I> the instance type
 */
public record ProblemSet<I>(List<Problem<I>> problems, List<String> notes, List<String> warnings) {
  /** A set with no warnings. */
  public ProblemSet(List<Problem<I>> problems, List<String> notes) {
    this(problems, notes, List.of());
  }

  /** A set with no notes. */
  public static <I> ProblemSet<I> of(List<Problem<I>> problems) {
    return new ProblemSet<>(problems, List.of());
  }
}
