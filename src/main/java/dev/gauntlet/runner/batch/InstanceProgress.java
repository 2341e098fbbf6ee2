package dev.gauntlet.runner.batch;

import dev.gauntlet.api.Sense;
import dev.gauntlet.api.StopCause;
import dev.gauntlet.experiment.Status;
import dev.gauntlet.problems.Instance;
import dev.gauntlet.results.Result;
import dev.gauntlet.results.RunRow;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** What the rounds so far have shown about one instance with one seed. */
public final class InstanceProgress {
  private final Instance instance;
  private final int seed;
  private final OptionalDouble target;
  private final boolean keepsOwnClock;
  private int rounds;
  private long lastNanos;
  private @Nullable Result best;
  private double bound = Double.NaN;
  private boolean isClosed;

  /**
   * {@code keepsOwnClock} is true for a program that may stop by itself because its time is short.
   */
  public InstanceProgress(
      Instance instance, int seed, OptionalDouble target, boolean keepsOwnClock) {
    this.keepsOwnClock = keepsOwnClock;
    this.instance = instance;
    this.seed = seed;
    this.target = target;
  }

  /**
   * Updates the progress from the row of a round. Another round is useful only if the time limit
   * stopped this round. A program that watches the clock itself does not report why it stopped, so
   * it gets further rounds as long as its limit can grow.
   */
  public void learn(RunRow row, long maxNanos) {
    Result result = row.result();
    Sense sense = instance.sense();
    rounds = Math.max(rounds, row.key().round());
    long limitNanos = Math.round(row.timeLimitMs() * 1e6);
    boolean mayHaveStoppedForTime =
        keepsOwnClock
            && limitNanos > lastNanos
            && (result.status() == Status.GAVE_UP || result.status() == Status.OK);
    lastNanos = Math.max(lastNanos, limitNanos);
    if (result.hasAnswer() && (best == null || result.beats(best, sense))) {
      best = result;
    }
    if (Double.isNaN(bound) || sense.shortfall(result.bound(), bound) > 0) {
      bound = result.bound();
    }
    boolean outOfTime =
        mayHaveStoppedForTime || result.stoppedBy().equals(Optional.of(StopCause.TIME));
    boolean reached =
        sense.reaches(score(), bound)
            || (target.isPresent() && sense.reaches(score(), target.getAsDouble()));
    boolean atLimitAgain = lastNanos >= maxNanos;
    isClosed |= !outOfTime || result.status() == Status.INVALID || reached || atLimitAgain;
  }

  Attempt attempt(long timeNanos) {
    return new Attempt(
        instance,
        seed,
        rounds + 1,
        timeNanos,
        Double.isNaN(score()) ? OptionalDouble.empty() : OptionalDouble.of(score()));
  }

  public boolean isTried() {
    return rounds > 0;
  }

  boolean isSolved() {
    return best != null;
  }

  /** Whether the instance is finished, because another round cannot improve its result. */
  boolean isClosed() {
    return isClosed;
  }

  /** The longest time limit that a round on this instance has had. */
  long lastNanos() {
    return lastNanos;
  }

  /**
   * The priority of another round: {@code gap^2 / lastLimit}, where the gap is the distance between
   * the score and the bound. The gap is squared because a wide gap is more likely to shrink, and
   * also shrinks by more. The priority is infinite if there is no bound.
   */
  double priority() {
    double gap = instance.sense().shortfall(score(), bound);
    return Double.isNaN(gap) ? Double.POSITIVE_INFINITY : gap * gap / (double) lastNanos;
  }

  /**
   * The best score so far, or NaN if there is none. The score of an answer with violations does not
   * count.
   */
  private double score() {
    return best == null || best.violations() > 0 ? Double.NaN : best.score();
  }
}
