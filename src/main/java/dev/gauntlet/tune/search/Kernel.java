package dev.gauntlet.tune.search;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/**
 * The covariance of two observations, as a multiple of the variance of the loss over the search
 * space. It is the sum of these parts:
 *
 * <ul>
 *   <li>a Matérn 5/2 function of their distance, with a length scale for each dimension;
 *   <li>within a stage: the same function again, because its instances may have an optimum of their
 *       own, and a constant, because its losses are measured from its own best;
 *   <li>for one candidate: a roughness that more runs do not average out;
 *   <li>for one observation: noise.
 * </ul>
 */
final class Kernel {
  private static final double STAGE_VARIANCE = 1;
  private static final double MEAN_VARIANCE = 1;
  private static final double SQRT_5 = Math.sqrt(5);

  /** The log-normal priors of the three variances: interaction, roughness and noise. */
  private static final List<Prior> VARIANCE_PRIORS =
      List.of(new Prior(-6, 3), new Prior(-8, 3), new Prior(-4, 3));

  private static final double LENGTH_SPREAD = 0.8;
  private static final double LENGTH = 0.3;

  private final boolean[] isCategorical;
  private final double[] weights;
  private final double interaction;
  private final double roughness;
  private final double noise;

  /**
   * A normal prior of the logarithm of a hyperparameter.
   *
   * @param mean its mean
   * @param spread its standard deviation
   */
  record Prior(double mean, double spread) {}

  /** The hyperparameters are the logarithms of the length scales and of the three variances. */
  Kernel(List<Dimension> dimensions, double[] hyperparameters) {
    int count = dimensions.size();
    isCategorical = new boolean[count];
    weights = new double[count];
    for (int axis = 0; axis < count; axis++) {
      isCategorical[axis] = dimensions.get(axis).isCategorical();
      weights[axis] = StrictMath.exp(-2 * hyperparameters[axis]);
    }
    interaction = StrictMath.exp(hyperparameters[count]);
    roughness = StrictMath.exp(hyperparameters[count + 1]);
    noise = StrictMath.exp(hyperparameters[count + 2]);
  }

  /** The prior of each hyperparameter. Distances grow with the root of the number of dimensions. */
  static List<Prior> priors(int dimensions) {
    Prior length = new Prior(StrictMath.log(LENGTH * Math.sqrt(dimensions)), LENGTH_SPREAD);
    return Stream.concat(Collections.nCopies(dimensions, length).stream(), VARIANCE_PRIORS.stream())
        .toList();
  }

  /** Two categories are as far apart as half of a range. */
  private double squaredGap(double[] one, double[] other, int axis) {
    double gap = one[axis] - other[axis];
    return weights[axis] * (isCategorical[axis] && gap != 0 ? 0.25 : gap * gap);
  }

  private double distance(double[] one, double[] other) {
    double sum = 0;
    for (int axis = 0; axis < weights.length; axis++) {
      sum += squaredGap(one, other, axis);
    }
    return SQRT_5 * Math.sqrt(sum);
  }

  /** The correlation of the true losses at two points. */
  double correlation(double[] one, double[] other) {
    double distance = distance(one, other);
    return (1 + distance + distance * distance / 3) * StrictMath.exp(-distance);
  }

  /** The variance of an observation of some steps around the true loss. */
  double errorVariance(int steps) {
    return roughness + noise / steps;
  }

  double covariance(GaussianProcess.Site one, GaussianProcess.Site other, boolean isSame) {
    return MEAN_VARIANCE
        + correlation(one.point(), other.point()) * (1 + interactionOf(one, other))
        + (one.stage() == other.stage() ? STAGE_VARIANCE : 0)
        + (Arrays.equals(one.point(), other.point()) ? roughness : 0)
        + (isSame ? noise / one.steps() : 0);
  }

  private double interactionOf(GaussianProcess.Site one, GaussianProcess.Site other) {
    return one.stage() == other.stage() ? interaction / Math.max(one.steps(), other.steps()) : 0;
  }

  /** Adds a multiple of the derivatives of {@link #covariance} by each hyperparameter. */
  void addGradient(
      GaussianProcess.Site one,
      GaussianProcess.Site other,
      boolean isSame,
      double factor,
      double[] gradient) {
    double distance = distance(one.point(), other.point());
    double decay = factor * StrictMath.exp(-distance);
    double shared = interactionOf(one, other);
    double slope = 5.0 / 3 * (1 + distance) * decay * (1 + shared);
    for (int axis = 0; axis < weights.length; axis++) {
      gradient[axis] += slope * squaredGap(one.point(), other.point(), axis);
    }
    gradient[weights.length] += (1 + distance + distance * distance / 3) * decay * shared;
    gradient[weights.length + 1] += distance == 0 ? factor * roughness : 0;
    gradient[weights.length + 2] += isSame ? factor * noise / one.steps() : 0;
  }

  /** The offset of a stage, given the sum of the weights of its observations. */
  static double stageOffset(double weightSum) {
    return STAGE_VARIANCE * weightSum;
  }
}
