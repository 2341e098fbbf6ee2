package dev.gauntlet.stats;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.statistics.distribution.TDistribution;

/**
 * Finds the steps in a series of noisy values, by bottom-up segmentation.
 *
 * <p>Each value starts as a segment of its own. The two neighbouring segments that are hardest to
 * tell apart are merged, until each step that remains is large enough and passes Student's t-test.
 * The test takes its noise from the scatter within all segments, and has Bonferroni's correction
 * for the number of positions that a step could have.
 */
public final class StepDetection {
  /**
   * The noise is taken to be at least this share of the least step, in case the values agree by
   * chance.
   */
  private static final double MIN_NOISE_PER_STEP = 0.1;

  /** Fewer degrees of freedom say too little about the noise. */
  private static final int MIN_DEGREES_OF_FREEDOM = 2;

  /**
   * The level is stricter than that of a verdict, because the merging makes the noise look smaller
   * than it is.
   */
  private static final double LEVEL = 0.02;

  private final double[] values;
  private final double minStep;
  private final List<Segment> segments = new ArrayList<>();

  /** The sum of the squared distances of the values from the means of their segments. */
  private double squares;

  /**
   * A step in the series.
   *
   * @param index the index of the first value after the step
   * @param size the mean of the segment after it, minus the mean of the segment before it
   */
  public record Step(int index, double size) {}

  private record Segment(int start, int length, double mean) {}

  /** Segments a series. A step of {@code minStep} or less does not count. */
  public StepDetection(double[] values, double minStep) {
    this.values = values.clone();
    this.minStep = minStep;
    for (int index = 0; index < values.length; index++) {
      segments.add(new Segment(index, 1, values[index]));
    }
    for (Optional<Integer> weakest = weakest(); weakest.isPresent(); weakest = weakest()) {
      mergeAt(weakest.get());
    }
  }

  /**
   * The weakest of the boundaries that are no step. A boundary has the index of the segment after
   * it.
   */
  private Optional<Integer> weakest() {
    int freedom = values.length - segments.size();
    double minStrength =
        freedom < MIN_DEGREES_OF_FREEDOM
            ? Double.POSITIVE_INFINITY
            : Math.max(noise(), MIN_NOISE_PER_STEP * minStep)
                * TDistribution.of(freedom)
                    .inverseSurvivalProbability(LEVEL / 2 / (values.length - 1));
    return IntStream.range(1, segments.size())
        .filter(boundary -> Math.abs(size(boundary)) <= minStep || strength(boundary) < minStrength)
        .boxed()
        .min(Comparator.comparingDouble(this::strength));
  }

  private double size(int boundary) {
    return segments.get(boundary).mean - segments.get(boundary - 1).mean;
  }

  /** The t statistic of a boundary, times the noise. */
  private double strength(int boundary) {
    return Math.abs(size(boundary))
        / Math.sqrt(1.0 / segments.get(boundary - 1).length + 1.0 / segments.get(boundary).length);
  }

  private void mergeAt(int boundary) {
    squares += Math.pow(strength(boundary), 2);
    Segment after = segments.remove(boundary);
    Segment before = segments.get(boundary - 1);
    int length = before.length + after.length;
    segments.set(
        boundary - 1,
        new Segment(
            before.start,
            length,
            (before.length * before.mean + after.length * after.mean) / length));
  }

  /** The standard deviation of the values within their segments; NaN for a single value. */
  public double noise() {
    return Math.sqrt(squares / (values.length - segments.size()));
  }

  /**
   * The steps, in order. A single value that the series returns from makes no step, and neither
   * does a slow drift.
   */
  public List<Step> steps() {
    return IntStream.range(1, segments.size())
        .filter(boundary -> !isOutlier(boundary - 1) && !isOutlier(boundary))
        .mapToObj(boundary -> new Step(segments.get(boundary).start, size(boundary)))
        .filter(
            step ->
                Math.signum(step.size) * (values[step.index] - values[step.index - 1])
                    > minStep / 2)
        .toList();
  }

  private boolean isOutlier(int segment) {
    return segment > 0
        && segment < segments.size() - 1
        && segments.get(segment).length == 1
        && Math.abs(size(segment) + size(segment + 1)) <= minStep;
  }
}
