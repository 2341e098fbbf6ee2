package dev.gauntlet.analysis;

import static java.util.Objects.requireNonNull;

import dev.gauntlet.results.Result;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The best result of some trials on each instance, by content. */
public final class BestSeen {
  private @Nullable Result[] results = new Result[0];

  static BestSeen among(List<SolverResults> entrants) {
    BestSeen best = new BestSeen();
    entrants.forEach(entrant -> entrant.trials().forEach(best::offer));
    return best;
  }

  void offer(Trial trial) {
    if (trial.content() >= results.length) {
      results = Arrays.copyOf(results, 2 * trial.content() + 1);
    }
    Result held = results[trial.content()];
    if (held == null || trial.result().beats(held, trial.instance().sense())) {
      results[trial.content()] = trial.result();
    }
  }

  /** The contents that any trial was on, in order. */
  public IntStream contents() {
    return IntStream.range(0, results.length).filter(content -> results[content] != null);
  }

  /** The best result on the instance of a trial that was offered. */
  public Result on(Trial trial) {
    return requireNonNull(results[trial.content()]);
  }

  /** A best known score, or if that is NaN the best seen with no violations; or NaN. */
  double reference(Trial trial, double bestKnown) {
    return Double.isNaN(bestKnown) && on(trial).violations() == 0 ? on(trial).score() : bestKnown;
  }

  /** A trial's {@link Relative} score, in percent. */
  public double relative(Trial trial) {
    return 100 * Relative.of(trial.result(), on(trial), trial.instance().sense());
  }

  /** An answer settles an instance, and so does a proof that no answer refutes. */
  boolean isSettledBy(Trial trial) {
    return switch (trial.result().status()) {
      case OK -> true;
      case UNSOLVABLE, BOUNDED -> ResultWarnings.refutation(trial, on(trial)).isEmpty();
      default -> false;
    };
  }
}
