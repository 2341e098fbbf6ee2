package dev.gauntlet.api;

import java.awt.image.BufferedImage;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A kind of problem: its files, its judge and its pictures. Register it in {@code
 * META-INF/services/dev.gauntlet.api.Domain}. It is called from several threads at once.
 *
 * @param <I> the instance type, which must be immutable
 * @param <A> the answer type
 */
public interface Domain<I, A> {
  /** The name that {@code --domain} takes. */
  String name();

  /** One sentence on the problem. */
  String description();

  /** What a score counts, as in "moves". */
  String scoreUnit();

  /** Its options, which {@code --with} sets. */
  default List<Parameter<?>> parameters() {
    return List.of();
  }

  /**
   * Reads a problem file.
   *
   * @throws InputException with the line and the cause, if anything in it is wrong or ambiguous
   */
  ProblemSet<I> read(Source source, Options options);

  /** An instance as text. */
  String instanceText(I instance);

  /** Text that two instances share exactly if they are the same problem. */
  default String identity(I instance) {
    return instanceText(instance);
  }

  /** An answer as the text that is judged and stored. */
  String answerText(A answer);

  /** Judges an answer from anywhere, with plain code that shares nothing with the solvers. */
  Verdict judge(I instance, String answer);

  /** Which way scores get better. */
  default Sense sense(I instance) {
    return Sense.MIN;
  }

  /** Properties to select and group instances by, such as their size, in the order to show them. */
  default Map<String, String> features(I instance) {
    return Map.of();
  }

  /**
   * A made-up instance that has only as much in common with this one as set-up may see, such as its
   * size. Solvers prepare and warm up on stand-ins; equal ones count once.
   */
  default Optional<I> standIn(I instance) {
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
   * Paints an instance with a valid answer, and with what a solver has {@linkplain Run#visitor
   * visited}.
   */
  default Optional<BufferedImage> paint(I instance, Optional<String> answer, BitSet visited) {
    return Optional.empty();
  }

  /** Whether outside programs may be given {@link #instanceText}, and solve it. */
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

  /** Draws an instance in characters. */
  default String draw(I instance) {
    return instanceText(instance);
  }

  /** Draws a valid answer in characters, as frames to be shown one after another. */
  default List<String> play(I instance, String answer) {
    return List.of(draw(instance), answer);
  }
}
