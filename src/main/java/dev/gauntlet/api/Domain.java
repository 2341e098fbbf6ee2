package dev.gauntlet.api;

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

  /** Draws an instance in characters. */
  default String draw(I instance) {
    return instanceText(instance);
  }

  /** Draws a valid answer in characters, as frames to be shown one after another. */
  default List<String> drawFrames(I instance, String answer) {
    return List.of(draw(instance), answer);
  }

  /** Calls {@link #drawFrames}. */
  default List<String> play(I instance, String answer) {
    return drawFrames(instance, answer);
  }
}
