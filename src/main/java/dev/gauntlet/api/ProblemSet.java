package dev.gauntlet.api;

import java.util.List;

/**
 * The contents of a problem file.
 *
 * @param problems the instances, in the file's order
 * @param notes what the user should know about how the file was read; one of the form {@code FILE:
 *     warning: ...} is repeated in the report
 * @param <I> the instance type
 */
public record ProblemSet<I>(List<Problem<I>> problems, List<String> notes) {
  /** A set with no notes. */
  public static <I> ProblemSet<I> of(List<Problem<I>> problems) {
    return new ProblemSet<>(problems, List.of());
  }
}
