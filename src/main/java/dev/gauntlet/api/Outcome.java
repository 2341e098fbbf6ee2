package dev.gauntlet.api;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What a solver returns: an answer, a claim, both or neither. There is no score in it, because the
 * judge works that out. Claims cannot be checked, but one that a valid answer refutes is flagged.
 *
 * @param <A> the type of the answer
 */
public final class Outcome<A> {
  /** What a solver says that it has proved. */
  public enum Claim {
    /** Nothing, unless it gives a bound. */
    NONE,
    /** No answer is better than its own. */
    OPTIMAL,
    /** No answer exists. */
    UNSOLVABLE,
    /** No answer beats the cutoff that it was given. */
    BOUNDED
  }

  private final @Nullable A answer;
  private final Claim claim;
  private final OptionalDouble bound;
  private final String message;

  private Outcome(@Nullable A answer, Claim claim, OptionalDouble bound, String message) {
    this.answer = answer;
    this.claim = claim;
    this.bound = bound;
    this.message = requireNonNull(message, "the message is null");
  }

  /** An answer that may not be the best. */
  public static <A> Outcome<A> of(A answer) {
    return new Outcome<>(requireNonNull(answer), Claim.NONE, OptionalDouble.empty(), "");
  }

  /** An answer that is proved to be the best. */
  public static <A> Outcome<A> optimal(A answer) {
    return new Outcome<>(requireNonNull(answer), Claim.OPTIMAL, OptionalDouble.empty(), "");
  }

  /** The instance is proved to have no answer, for this reason. */
  public static <A> Outcome<A> unsolvable(String reason) {
    return new Outcome<>(null, Claim.UNSOLVABLE, OptionalDouble.empty(), reason);
  }

  /** Nothing beats the cutoff asked for, because no score is better than {@code bound}. */
  public static <A> Outcome<A> bounded(double bound) {
    return new Outcome<>(null, Claim.BOUNDED, OptionalDouble.of(bound), "");
  }

  /** No answer: the budget ran out, or the solver gave up. */
  public static <A> Outcome<A> none() {
    return new Outcome<>(null, Claim.NONE, OptionalDouble.empty(), "");
  }

  /** Adds the claim that no score is better than {@code bound}. */
  public Outcome<A> withBound(double bound) {
    return new Outcome<>(answer, claim, OptionalDouble.of(bound), message);
  }

  /** Adds words for the row's message. */
  public Outcome<A> withMessage(String message) {
    return new Outcome<>(answer, claim, bound, message);
  }

  /** Converts the answer, and keeps the rest. */
  public <B> Outcome<B> map(Function<? super A, ? extends B> conversion) {
    B converted =
        answer == null
            ? null
            : requireNonNull(conversion.apply(answer), "the converted answer is null");
    return new Outcome<>(converted, claim, bound, message);
  }

  /** The answer, if there is one. */
  public Optional<A> answer() {
    return Optional.ofNullable(answer);
  }

  /** What the solver has proved. */
  public Claim claim() {
    return claim;
  }

  /** The score than which none is better, if the solver knows one. */
  public OptionalDouble bound() {
    return bound;
  }

  /** The solver's words, or the empty string. */
  public String message() {
    return message;
  }
}
