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

  /** One sentence that describes the problem. */
  String description();

  /** The unit of a score, such as "moves". */
  String scoreUnit();

  /** The options of the domain, which {@code --with} sets. */
  default List<Parameter<?>> parameters() {
    return List.of();
  }

  /**
   * Reads a problem file.
   *
   * @throws InputException with the line and the cause, if anything in it is wrong or ambiguous
   */
  ProblemSet<I> read(Source source, Options options);

  /** Writes an instance as text. This is the input of an outside program. */
  String instanceText(I instance);

  /** Writes an answer as the text that is judged and stored. */
  String answerText(A answer);

  /** Judges the text of an answer. The judge should share no code with the solvers. */
  Verdict judge(I instance, String answer);

  /** Whether lower or higher scores are better on this instance. */
  default Sense sense(I instance) {
    return Sense.MIN;
  }

  /** The properties that select and group instances, such as their size, in display order. */
  default Map<String, String> features(I instance) {
    return Map.of();
  }

  /**
   * Returns a stand-in: a made-up instance that shares only general properties with this one, such
   * as its size. Solvers prepare and warm up on stand-ins, so that set-up cannot start on the real
   * instance. Equal stand-ins count once.
   *
   * <p>By default it is the instance itself, so a domain whose solvers could gain from seeing it
   * early should override this. An empty result means no set-up and no warm-up.
   */
  default Optional<I> standIn(I instance) {
    return Optional.of(instance);
  }

  /** Draws an instance in characters. */
  default String draw(I instance) {
    return instanceText(instance);
  }

  /** Draws a valid answer in characters, as frames to be shown one after another. */
  default List<String> drawFrames(I instance, String answer) {
    return List.of(draw(instance), answer);
  }
}
