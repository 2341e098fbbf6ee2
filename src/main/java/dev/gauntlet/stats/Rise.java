package dev.gauntlet.stats;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.statistics.descriptive.Median;

/**
 * A step up between two neighbouring batches of a series. See {@link StepDetection} for the idea.
 * All times are logarithms. The constants were chosen on recordings from a shared virtual machine,
 * whose CPU times jumped by up to a factor of 2.2.
 */
final class Rise {
  /** Fewer slow batches than this may be one spell of other work. */
  private static final int MIN_SLOW_BATCHES = 3;

  private static final int MAX_BATCHES_PER_SIDE = 6;

  /** The share of the runs whose floors may stay behind. A spell leaves more of them untouched. */
  private static final double MAX_SHARE_UNMOVED = 0.1;

  /** The share of a slow batch's runs that may look fast by chance. */
  private static final double MAX_SHARE_BY_CHANCE = 0.04;

  /** Two times that differ by less than this share of the step are alike. */
  private static final double ALIKE_PER_STEP = 1.0 / 3;

  /** A spell covers neighbouring runs too, so this many runs count as one sample of the machine. */
  private static final double RUNS_PER_SAMPLE = 4;

  private static final int MAX_SAMPLES_PER_BATCH = 3;

  /** A delay that no other run has had counts as if it had been seen this often. */
  private static final double PSEUDO_COUNT = 0.4;

  private static final double MIN_LIKELIHOOD_RATIO = 20;

  private final List<double[]> fast;
  private final List<double[]> slow;
  private final int[] runs;
  private final double[] fastFloors;
  private final double[] slowFloors;
  private final double size;

  private Rise(List<double[]> fast, List<double[]> slow) {
    this.fast = fast;
    this.slow = slow;
    fastFloors = floors(fast);
    slowFloors = floors(slow);
    runs =
        IntStream.range(0, fastFloors.length)
            .filter(run -> Double.isFinite(lastFast()[run]) && Double.isFinite(firstSlow()[run]))
            .toArray();
    size = median(overRuns(this::riseOf));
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
    return Optional.of(rise).filter(it -> it.size > minStep && it.movesNearlyAll() && it.isSharp());
  }

  private double[] floors(List<double[]> batches) {
    double[] floors = new double[lastFast().length];
    for (int run = 0; run < floors.length; run++) {
      floors[run] = Double.POSITIVE_INFINITY;
      for (double[] batch : batches) {
        floors[run] = batch[run] < floors[run] ? batch[run] : floors[run];
      }
    }
    return floors;
  }

  private double[] lastFast() {
    return fast.get(fast.size() - 1);
  }

  private double[] firstSlow() {
    return slow.get(0);
  }

  private DoubleStream overRuns(IntToDoubleFunction value) {
    return IntStream.of(runs).mapToDouble(value).filter(Double::isFinite);
  }

  private static double median(DoubleStream values) {
    return Median.withDefaults().evaluate(values.toArray());
  }

  private double riseOf(int run) {
    return slowFloors[run] - fastFloors[run];
  }

  private double heightOf(double[] batch) {
    return median(overRuns(run -> batch[run] - fastFloors[run]));
  }

  private boolean movesNearlyAll() {
    return overRuns(this::riseOf).filter(rise -> rise <= ALIKE_PER_STEP * size).count()
        <= MAX_SHARE_UNMOVED * (runs.length - 1);
  }

  /** Whether the batch before the rise still reaches the fast floors, and the next one does not. */
  private boolean isSharp() {
    return shareFast(lastFast(), slowFloors) > MAX_SHARE_BY_CHANCE
        && shareFast(firstSlow(), floors(slow.subList(1, slow.size()))) <= MAX_SHARE_BY_CHANCE;
  }

  /** The share of a batch's runs that are near their fast floors, and far under their slow ones. */
  private double shareFast(double[] batch, double[] laterFloors) {
    return overRuns(
            run ->
                batch[run] < Math.min(fastFloors[run] + size / 2, laterFloors[run] - size / 2)
                    ? 1
                    : 0)
        .average()
        .orElseThrow();
  }

  /** How far the times lie above their floors, but for the two batches beside the rise. */
  private DoubleStream delays() {
    return DoubleStream.concat(
        fast.subList(0, fast.size() - 1).stream()
            .flatMapToDouble(batch -> overRuns(run -> batch[run] - fastFloors[run])),
        slow.stream()
            .skip(1)
            .flatMapToDouble(batch -> overRuns(run -> batch[run] - slowFloors[run])));
  }

  double size() {
    return size;
  }

  double scatter() {
    return median(delays());
  }

  /**
   * Whether the rise lasts, and begins just here. The first slow batch may also be a fast one that
   * was delayed throughout. So its times must be far more likely as delays above the slow floors
   * than above the fast ones, going by the delays in the other batches.
   */
  boolean isCertain() {
    double[] delays = delays().sorted().toArray();
    double logRatioPerRun =
        overRuns(
                run ->
                    Math.log(
                        countAlike(delays, firstSlow()[run] - slowFloors[run])
                            / countAlike(delays, firstSlow()[run] - fastFloors[run])))
            .average()
            .orElseThrow();
    double samples = Math.min(MAX_SAMPLES_PER_BATCH, Math.ceil(runs.length / RUNS_PER_SAMPLE));
    return slow.size() >= MIN_SLOW_BATCHES
        && samples * logRatioPerRun > Math.log(MIN_LIKELIHOOD_RATIO);
  }

  private double countAlike(double[] sorted, double delay) {
    double reach = ALIKE_PER_STEP * size;
    return rank(sorted, delay + reach) - rank(sorted, delay - reach) + PSEUDO_COUNT;
  }

  private static int rank(double[] sorted, double value) {
    int index = Arrays.binarySearch(sorted, value);
    return index < 0 ? -index - 1 : index;
  }
}
