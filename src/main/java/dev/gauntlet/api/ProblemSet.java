package dev.gauntlet.api;

import java.util.List;
import java.util.Optional;

/**
 * The contents of a problem file.
 *
 * @param problems the instances, in the file's order
 * @param notes what the user should know about how the file was read; one of the form {@code FILE:
 *     warning: ...} is repeated in the report
 * @param contest the rules that bind all answers together, if there are any
 * @param <I> the instance type
 */
public record ProblemSet<I>(
    List<Problem<I>> problems, List<String> notes, Optional<Contest> contest) {
  /** A set with no notes and no contest. */
  public static <I> ProblemSet<I> of(List<Problem<I>> problems) {
    return new ProblemSet<>(problems, List.of(), Optional.empty());
  }
}
