package dev.gauntlet.stats;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.statistics.descriptive.Median;

/**
 * A step up between two neighbouring batches of a series, with the floors on its fast side and on
 * its slow side. See {@link StepDetection} for these terms. All times are logarithms.
 */
final class Rise {
  /** The slow floors are taken over at least this many batches, if the series has them. */
  static final int MIN_SLOW_BATCHES = 3;

  private static final int MAX_BATCHES_PER_SIDE = 6;

  /** The share of a slow batch's runs that may look fast by chance. */
  private static final double MAX_SHARE_BY_CHANCE = 0.04;

  final List<double[]> fast;
  final List<double[]> slow;
  final double[] lastFast;
  final double[] firstSlow;
  final double[] fastFloors;
  final double[] slowFloors;

  /** The median over the runs of the slow floor minus the fast floor. */
  final double size;

  /** The runs that have a time in both batches beside the rise. */
  private final int[] runs;

  private Rise(List<double[]> fast, List<double[]> slow) {
    this.fast = fast;
    this.slow = slow;
    lastFast = fast.get(fast.size() - 1);
    firstSlow = slow.get(0);
    runs =
        IntStream.range(0, lastFast.length)
            .filter(run -> Double.isFinite(lastFast[run] + firstSlow[run]))
            .toArray();
    fastFloors = floors(fast, lastFast.length);
    slowFloors = floors(slow, lastFast.length);
    size = heightOf(slowFloors);
  }

  /**
   * The rise just before a batch, if there is one.
   *
   * @param levelStart the first batch after the previous rise
   */
  static Optional<Rise> at(double[][] logTimes, int levelStart, int index, double minStep) {
    List<double[]> batches = Arrays.asList(logTimes);
    List<double[]> fast =
        batches.subList(Math.max(levelStart, index - MAX_BATCHES_PER_SIDE), index);
    int last = Math.min(logTimes.length, index + MAX_BATCHES_PER_SIDE);
    int end = Math.min(last, index + MIN_SLOW_BATCHES);
    Rise rise = new Rise(fast, batches.subList(index, end));
    while (rise.size > minStep && end < last && rise.heightOf(logTimes[end]) > minStep) {
      rise = new Rise(fast, batches.subList(index, ++end));
    }
    return Optional.of(rise).filter(it -> it.size > minStep && it.isSharp());
  }

  private static double[] floors(List<double[]> batches, int runCount) {
    double[] floors = new double[runCount];
    Arrays.fill(floors, Double.POSITIVE_INFINITY);
    for (double[] batch : batches) {
      Arrays.setAll(floors, run -> batch[run] < floors[run] ? batch[run] : floors[run]);
    }
    return floors;
  }

  private double heightOf(double[] times) {
    return median(overRuns(run -> times[run] - fastFloors[run]));
  }

  /** Whether the batch before the rise still reaches the fast floors, and the next one does not. */
  private boolean isSharp() {
    double[] laterFloors = floors(slow.subList(1, slow.size()), firstSlow.length);
    return share(run -> isFast(lastFast, run, slowFloors)) > MAX_SHARE_BY_CHANCE
        && share(run -> isFast(firstSlow, run, laterFloors)) <= MAX_SHARE_BY_CHANCE;
  }

  private boolean isFast(double[] batch, int run, double[] laterFloors) {
    return batch[run] < Math.min(fastFloors[run] + size / 2, laterFloors[run] - size / 2);
  }

  int runCount() {
    return runs.length;
  }

  /** The values that are known. */
  DoubleStream overRuns(IntToDoubleFunction value) {
    return IntStream.of(runs).mapToDouble(value).filter(Double::isFinite);
  }

  double share(IntPredicate isCounted) {
    return (double) IntStream.of(runs).filter(isCounted).count() / runs.length;
  }

  /** How far the times of some batches lie above some floors. */
  DoubleStream delays(List<double[]> batches, double[] floors) {
    return batches.stream().flatMapToDouble(batch -> overRuns(run -> batch[run] - floors[run]));
  }

  /** The delays on both sides, but for the two batches beside the rise. */
  DoubleStream outerDelays() {
    return DoubleStream.concat(
        delays(fast.subList(0, fast.size() - 1), fastFloors),
        delays(slow.subList(1, slow.size()), slowFloors));
  }

  /** The median, or NaN if there are no values. */
  static double median(DoubleStream values) {
    return Median.withDefaults().evaluate(values.toArray());
  }
}
