package dev.gauntlet.stats;

import java.util.Arrays;
import java.util.function.DoublePredicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Decides whether a spell of other work can explain a {@link Rise}, or its place. The constants
 * were chosen on recordings from a shared virtual machine, whose CPU times doubled in spells of
 * milliseconds to tens of seconds.
 */
final class SpellCheck {
  /** The batches this near to the rise show how the machine behaves. */
  private static final int REACH = 10;

  /** Two times that differ by less than this share of the rise are alike. */
  private static final double ALIKE_PER_RISE = 1.0 / 3;

  /** The share of the runs whose floors may stay behind. A spell leaves more of them untouched. */
  private static final double MAX_SHARE_UNMOVED = 0.1;

  /** A spell covers neighbouring runs too, so this many runs count as one sample of the machine. */
  private static final double RUNS_PER_SAMPLE = 4;

  private static final int MAX_SAMPLES_PER_BATCH = 3;

  /** A delay that no other run has had counts as if it had been seen this often. */
  private static final double PSEUDO_COUNT = 0.4;

  private static final double MIN_LIKELIHOOD_RATIO = 20;

  /** Fewer runs cannot show that the machine is steady. */
  private static final int MIN_RUNS_FOR_STEADINESS = 6;

  private static final double MAX_SHARE_STRAYING = 0.02;
  private static final int MIN_SLOW_BATCHES_IF_UNSTEADY = 4;
  private static final double MAX_SHARE_RETURNING = 0.2;
  private static final double MAX_SHARE_JUMPING_ALIKE = 0.125;
  private static final double MIN_SHARE_DELAYED_FURTHER = 0.15;

  private final double[][] logTimes;
  private final int index;
  private final Rise rise;
  private final double minStep;
  private final double alike;

  /** Takes the rise just before the batch with this index. */
  SpellCheck(double[][] logTimes, int index, Rise rise, double minStep) {
    this.logTimes = logTimes;
    this.index = index;
    this.rise = rise;
    this.minStep = minStep;
    alike = ALIKE_PER_RISE * rise.size;
  }

  boolean rulesOutASpell() {
    if (rise.slow.size() < Rise.MIN_SLOW_BATCHES || !movesNearlyAllRuns() || !beginsJustHere()) {
      return false;
    }
    return isMachineSteady()
        || (rise.slow.size() >= MIN_SLOW_BATCHES_IF_UNSTEADY && !ends() && !looksLikeASpell());
  }

  private boolean movesNearlyAllRuns() {
    return rise.share(run -> rise.slowFloors[run] - rise.fastFloors[run] <= alike)
        < MAX_SHARE_UNMOVED;
  }

  /**
   * The first slow batch may be a fast one that was delayed throughout. So its times must be far
   * more likely as delays above the slow floors than above the fast ones, going by the delays in
   * the other batches.
   */
  private boolean beginsJustHere() {
    double[] delays = rise.outerDelays().sorted().toArray();
    double logRatioPerRun =
        rise.overRuns(
                run ->
                    Math.log(
                        countAlike(delays, rise.firstSlow[run] - rise.slowFloors[run])
                            / countAlike(delays, rise.firstSlow[run] - rise.fastFloors[run])))
            .average()
            .orElseThrow();
    double samples = Math.min(MAX_SAMPLES_PER_BATCH, Math.ceil(rise.runCount() / RUNS_PER_SAMPLE));
    return samples * logRatioPerRun > Math.log(MIN_LIKELIHOOD_RATIO);
  }

  private double countAlike(double[] sorted, double delay) {
    return rank(sorted, delay + alike) - rank(sorted, delay - alike) + PSEUDO_COUNT;
  }

  private static int rank(double[] sorted, double value) {
    int found = Arrays.binarySearch(sorted, value);
    return found < 0 ? -found - 1 : found;
  }

  /**
   * Whether the runs of a batch always move together. A spell begins or ends within a batch, and
   * then some runs stray from the others.
   */
  private boolean isMachineSteady() {
    DoubleStream strays =
        nearbyBatches()
            .boxed()
            .flatMapToDouble(
                batch -> {
                  double common = Rise.median(jumpsTo(batch));
                  return jumpsTo(batch).map(jump -> Math.abs(jump - common));
                });
    return rise.runCount() >= MIN_RUNS_FOR_STEADINESS
        && share(strays, stray -> stray > minStep) <= MAX_SHARE_STRAYING;
  }

  /** Whether a later batch comes back under the slow floors, as it does when a spell ends. */
  private boolean ends() {
    return nearbyBatches()
        .filter(batch -> batch > index)
        .anyMatch(
            batch ->
                rise.share(run -> logTimes[batch][run] < rise.slowFloors[run] - rise.size / 2)
                    >= MAX_SHARE_RETURNING);
  }

  /**
   * Whether times often jump by this much elsewhere. That does not count if the slow side is itself
   * delayed by as much again, because its floors then lie outside any spell.
   */
  private boolean looksLikeASpell() {
    DoubleStream jumps =
        nearbyBatches().filter(batch -> batch != index).boxed().flatMapToDouble(this::jumpsTo);
    return share(jumps, jump -> Math.abs(Math.abs(jump) - rise.size) < alike)
            >= MAX_SHARE_JUMPING_ALIKE
        && share(rise.delays(rise.slow, rise.slowFloors), delay -> delay > rise.size - alike)
            <= MIN_SHARE_DELAYED_FURTHER;
  }

  private IntStream nearbyBatches() {
    return IntStream.range(Math.max(1, index - REACH), Math.min(logTimes.length, index + REACH));
  }

  /** The change in each run's time from the batch before. */
  private DoubleStream jumpsTo(int batch) {
    return rise.overRuns(run -> logTimes[batch][run] - logTimes[batch - 1][run]);
  }

  private static double share(DoubleStream values, DoublePredicate isCounted) {
    return values.map(value -> isCounted.test(value) ? 1 : 0).average().orElse(0);
  }
}
