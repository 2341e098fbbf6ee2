package dev.gauntlet.tune.search;

import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * What has been measured on one level of the ranking. A higher merit is better.
 *
 * @param isRatio whether merits are shares of a reference, so that their ratios can be compared
 *     between instances
 * @param merits for each stage, the merits by candidate and step; a candidate has only the steps
 *     that it has taken
 */
public record Level(boolean isRatio, List<double[][]> merits) {
  /** Means that differ by less than this share of their size differ only by rounding. */
  private static final double ROUNDING = 1e-12;

  /**
   * How far each candidate of a stage is behind the best one; NaN for one that has taken no step.
   */
  double[] losses(int stage) {
    double[] means = means(merits.get(stage));
    double best = DoubleStream.of(means).filter(Double::isFinite).max().orElse(0);
    // A ratio of 0 has no logarithm, so it counts as half of the worst other ratio.
    double floor = DoubleStream.of(means).filter(mean -> mean > 0).min().orElse(1) / 2;
    return DoubleStream.of(means)
        .map(
            mean ->
                best - mean <= ROUNDING * Math.abs(best)
                    ? 0
                    : isRatio && best > 0
                        ? StrictMath.log(best / Math.max(floor, mean))
                        : best - mean)
        .toArray();
  }

  /**
   * The mean merit of each candidate. The mean of one that stopped early is corrected by how much
   * easier or harder its steps were for the candidates that went on.
   */
  private static double[] means(double[][] merits) {
    int steps = Stream.of(merits).mapToInt(own -> own.length).max().orElse(0);
    List<double[]> complete = Stream.of(merits).filter(own -> own.length == steps).toList();
    return Stream.of(merits)
        .mapToDouble(
            own ->
                mean(List.of(own), own.length)
                    + (mean(complete, steps) - mean(complete, own.length)))
        .toArray();
  }

  private static double mean(List<double[]> merits, int steps) {
    return merits.stream()
        .flatMapToDouble(own -> Arrays.stream(own, 0, steps))
        .average()
        .orElse(Double.NaN);
  }
}
