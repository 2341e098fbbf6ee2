package dev.gauntlet.api;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The result of a solver: an answer, a claim, both or neither. It holds no score, because the judge
 * computes that. A claim that another valid answer refutes is flagged in the results.
 *
 * @param <A> the type of the answer
 */
public final class Outcome<A> {
  /** The fact that a solver claims to have proved. */
  public enum Claim {
    /** The solver claims nothing, apart from any bound. */
    NONE,
    /** No answer is better than the solver's. */
    OPTIMAL,
    /** No answer exists. */
    UNSOLVABLE,
    /** No answer is better than the cutoff that the solver was given. */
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

  /** Returns an answer that may not be the best. */
  public static <A> Outcome<A> of(A answer) {
    return new Outcome<>(requireNonNull(answer), Claim.NONE, OptionalDouble.empty(), "");
  }

  /** Returns an answer that is proved to be the best. */
  public static <A> Outcome<A> optimal(A answer) {
    return new Outcome<>(requireNonNull(answer), Claim.OPTIMAL, OptionalDouble.empty(), "");
  }

  /** Claims that the instance has no answer, for this reason. */
  public static <A> Outcome<A> unsolvable(String reason) {
    return new Outcome<>(null, Claim.UNSOLVABLE, OptionalDouble.empty(), reason);
  }

  /**
   * Claims that no answer beats the given cutoff, because no score is better than {@code bound}.
   */
  public static <A> Outcome<A> bounded(double bound) {
    return new Outcome<>(null, Claim.BOUNDED, OptionalDouble.of(bound), "");
  }

  /** Returns no answer, because the budget ran out or the solver gave up. */
  public static <A> Outcome<A> none() {
    return new Outcome<>(null, Claim.NONE, OptionalDouble.empty(), "");
  }

  /** Adds the claim that no score is better than {@code bound}. */
  public Outcome<A> withBound(double bound) {
    return new Outcome<>(answer, claim, OptionalDouble.of(bound), message);
  }

  /** Adds a message, which is stored with the run. */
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

  /** The solver's claim. */
  public Claim claim() {
    return claim;
  }

  /** A lower bound when minimising, or an upper bound when maximising, if the solver has one. */
  public OptionalDouble bound() {
    return bound;
  }

  /** The solver's message, or the empty string. */
  public String message() {
    return message;
  }
}
