package dev.gauntlet.runner.batch;

import dev.gauntlet.api.Sense;
import dev.gauntlet.api.StopCause;
import dev.gauntlet.problems.Instance;
import dev.gauntlet.results.Result;
import dev.gauntlet.results.RunRow;
import dev.gauntlet.results.Status;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** What the rounds so far have shown about one instance with one seed. */
public final class InstanceProgress {
  private final Instance instance;
  private final int seed;
  private final double target;
  private final boolean keepsOwnClock;
  private int rounds;
  private long lastNanos;
  private @Nullable Result best;
  private double bound = Double.NaN;
  private boolean closed;

  /**
   * {@code keepsOwnClock} is true for a program that may stop by itself because its time is short.
   */
  public InstanceProgress(Instance instance, int seed, double target, boolean keepsOwnClock) {
    this.keepsOwnClock = keepsOwnClock;
    this.instance = instance;
    this.seed = seed;
    this.target = target;
  }

  /**
   * Takes in the row of a round. More time can only help a run that time has stopped. A program
   * that keeps its own clock does not say what stopped it, so it goes on while its limit grows.
   */
  public void learn(RunRow row, long longestNanos) {
    Result result = row.result();
    Sense sense = instance.sense();
    rounds = Math.max(rounds, row.key().round());
    long limitNanos = Math.round(row.timeLimitMs() * 1e6);
    boolean mayHaveStoppedForTime =
        keepsOwnClock
            && limitNanos > lastNanos
            && (result.status() == Status.GAVE_UP || result.status() == Status.OK);
    lastNanos = Math.max(lastNanos, limitNanos);
    if (result.solved() && (best == null || result.beats(best, sense))) {
      best = result;
    }
    if (Double.isNaN(bound) || sense.shortfall(result.bound(), bound) > 0) {
      bound = result.bound();
    }
    boolean outOfTime =
        mayHaveStoppedForTime || result.stoppedBy().equals(Optional.of(StopCause.TIME));
    boolean reached = sense.reaches(score(), bound) || sense.reaches(score(), target);
    boolean atLimitAgain = lastNanos >= longestNanos;
    closed |= !outOfTime || result.status() == Status.INVALID || reached || atLimitAgain;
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

  /** Whether nothing can be gained by another attempt. */
  boolean isClosed() {
    return closed;
  }

  /** The longest time limit that it has had. */
  long lastNanos() {
    return lastNanos;
  }

  /**
   * How much another attempt is worth for its cost: the gap between answer and bound, over the last
   * limit. The gap counts squared, since a wide one is both likelier to shrink and shrinks by more.
   * Infinite if there is no bound.
   */
  double promise() {
    double gap = instance.sense().shortfall(score(), bound);
    return Double.isNaN(gap) ? Double.POSITIVE_INFINITY : gap * gap / (double) lastNanos;
  }

  /** An answer with violations is no score to beat. */
  private double score() {
    return best == null || best.violations() > 0 ? Double.NaN : best.score();
  }
}
