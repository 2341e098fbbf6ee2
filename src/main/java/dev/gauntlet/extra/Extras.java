package dev.gauntlet.extra;

import dev.gauntlet.api.Domain;
import dev.gauntlet.api.Source;
import dev.gauntlet.api.Verdict;
import java.awt.image.BufferedImage;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What a built-in {@link Domain} may bring beyond its public contract, by implementing this too.
 *
 * @param <I> the instance type of that domain
 */
public interface Extras<I> {
  /** Those of a domain, or else the defaults. */
  @SuppressWarnings("unchecked") // A domain implements both for the same instance type.
  static <I> Extras<I> of(Domain<I, ?> domain) {
    return domain instanceof Extras<?> own ? (Extras<I>) own : new Extras<>() {};
  }

  /** The rules that bind all answers to a file together, given the instances read from it. */
  default Optional<Contest> contest(Source source, List<I> instances) {
    return Optional.empty();
  }

  /**
   * If {@link Domain#instanceText} is long, a shorter text that two instances share exactly if they
   * are the same problem.
   */
  default Optional<String> identity(I instance) {
    return Optional.empty();
  }

  /** The instance as a solver is given it: without what only the judge may know. */
  default I forSolver(I instance) {
    return instance;
  }

  /** Further columns and charts for its reports. */
  default List<Display> displays() {
    return List.of();
  }

  /** Further flags for {@code show}. */
  default List<View<I>> views() {
    return List.of();
  }

  /** Whether an answer takes many lines, so that a file of them holds one answer. */
  default boolean answersSpanLines() {
    return false;
  }

  /** How far a reference score may be from the true one, as its file rounds it. */
  default double tolerance() {
    return 0;
  }

  /**
   * Paints an instance with a valid answer, and with what a solver has {@linkplain Watched
   * visited}.
   */
  default Optional<BufferedImage> paint(I instance, Optional<String> answer, BitSet visited) {
    return Optional.empty();
  }

  /** Whether outside programs may be given {@link Domain#instanceText}, and solve it. */
  default boolean admitsPrograms() {
    return true;
  }

  /**
   * Whether instances and answers are a user's bytes, to which not even a line end may be added.
   */
  default boolean isVerbatim() {
    return false;
  }

  /** The command that runs an outside program on an instance, such as under a tester. */
  default List<String> wrap(I instance, List<String> command) {
    return command;
  }

  /**
   * The answer of an outside program, from its standard output and the end of its standard error.
   */
  default String answerOf(I instance, String output, String errors) {
    return output.strip();
  }

  /**
   * If a valid answer is the sum of independent games, the verdict on each, by name. Comparisons
   * pair by them.
   */
  default Map<String, Verdict.Valid> parts(I instance, String answer) {
    return Map.of();
  }

  /** What makes new problem files. */
  default Optional<Generator> generator() {
    return Optional.empty();
  }
}
