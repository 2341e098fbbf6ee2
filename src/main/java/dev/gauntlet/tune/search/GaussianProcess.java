package dev.gauntlet.tune.search;

import java.util.Arrays;
import java.util.List;

/**
 * Gaussian process regression (Rasmussen and Williams, 2006, chapters 2 and 5). For n observations,
 * building it takes O(n^3), a mean O(n) and a variance O(n^2).
 */
final class GaussianProcess {
  private final List<Site> sites;
  private final Kernel kernel;
  private final Cholesky factor;
  private double[] weights = {};
  private double variance;

  /** Where an observation was made, and of how many steps it is the mean. */
  @SuppressWarnings("ArrayRecordComponent") // Sites are never compared.
  record Site(double[] point, int stage, int steps) {}

  GaussianProcess(List<Site> sites, Kernel kernel) {
    this.sites = sites;
    this.kernel = kernel;
    double[][] lower = new double[sites.size()][];
    for (int row = 0; row < lower.length; row++) {
      lower[row] = new double[row + 1];
      for (int column = 0; column <= row; column++) {
        lower[row][column] = kernel.covariance(sites.get(row), sites.get(column), row == column);
      }
    }
    factor = new Cholesky(lower);
  }

  /** Takes a value for each site, and estimates the variance of the process from them. */
  void observe(double[] values) {
    weights = factor.solve(values);
    variance =
        Math.max(
            Double.MIN_NORMAL, Cholesky.dot(weights, values, 0, values.length) / values.length);
  }

  Kernel kernel() {
    return kernel;
  }

  /** The variance of which those of the kernel are multiples. */
  double variance() {
    return variance;
  }

  /** The posterior mean at a point, up to a constant. */
  double mean(double[] point) {
    return weighted(correlations(point));
  }

  private double weighted(double[] correlations) {
    return Cholesky.dot(correlations, weights, 0, weights.length);
  }

  /** The posterior at a point. */
  Prediction predict(double[] point) {
    double[] correlations = correlations(point);
    return new Prediction(point, weighted(correlations), factor.solveLower(correlations));
  }

  /**
   * The posterior at a point.
   *
   * @param point the point
   * @param mean the mean, up to a constant
   * @param explained the vector whose dot product with that of another point is the part of their
   *     covariance that the observations explain
   */
  @SuppressWarnings("ArrayRecordComponent") // Predictions are never compared.
  record Prediction(double[] point, double mean, double[] explained) {}

  /** The posterior covariance at two points, as a multiple of {@link #variance}. */
  double covariance(Prediction one, Prediction other) {
    return kernel.correlation(one.point, other.point)
        - Cholesky.dot(one.explained, other.explained, 0, weights.length);
  }

  private double[] correlations(double[] point) {
    double[] correlations = new double[sites.size()];
    Arrays.setAll(correlations, index -> kernel.correlation(point, sites.get(index).point));
    return correlations;
  }

  /** The posterior mean of the offset that the values of each stage share. */
  double[] stageOffsets(int stages) {
    double[] offsets = new double[stages];
    for (int index = 0; index < weights.length; index++) {
      offsets[sites.get(index).stage] += Kernel.stageOffset(weights[index]);
    }
    return offsets;
  }

  /** The gradient of the logarithm of the marginal likelihood by the kernel's hyperparameters. */
  double[] likelihoodGradient(int hyperparameters) {
    double[][] inverse = factor.inverse();
    double[] gradient = new double[hyperparameters];
    for (int row = 0; row < weights.length; row++) {
      for (int column = 0; column <= row; column++) {
        double share = weights[row] * weights[column] / variance - inverse[row][column];
        kernel.addGradient(
            sites.get(row),
            sites.get(column),
            row == column,
            row == column ? share / 2 : share,
            gradient);
      }
    }
    return gradient;
  }
}
