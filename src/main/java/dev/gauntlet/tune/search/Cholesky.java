package dev.gauntlet.tune.search;

/**
 * The Cholesky factorisation K = L L' of a symmetric positive definite matrix, in n^3 / 6 steps.
 */
final class Cholesky {
  /** A pivot that rounding has made smaller than this is raised to it. */
  private static final double MIN_PIVOT = 1e-12;

  private final double[][] lower;

  /** Takes the lower triangle of K, in which row i has i + 1 entries, and overwrites it with L. */
  Cholesky(double[][] lower) {
    this.lower = lower;
    for (int row = 0; row < lower.length; row++) {
      double[] own = lower[row];
      for (int column = 0; column < row; column++) {
        own[column] = (own[column] - dot(own, lower[column], 0, column)) / lower[column][column];
      }
      own[row] = Math.sqrt(Math.max(MIN_PIVOT, own[row] - dot(own, own, 0, row)));
    }
  }

  /** The dot product over the indices from {@code start} up to but not including {@code end}. */
  static double dot(double[] one, double[] other, int start, int end) {
    // Two sums let the processor overlap the additions.
    double even = 0;
    double odd = 0;
    int index = start;
    for (; index + 1 < end; index += 2) {
      even += one[index] * other[index];
      odd += one[index + 1] * other[index + 1];
    }
    return even + odd + (index < end ? one[index] * other[index] : 0);
  }

  /** Solves L x = b. */
  double[] solveLower(double[] b) {
    return solveLower(b.clone(), 0);
  }

  private double[] solveLower(double[] x, int firstNonZero) {
    for (int row = firstNonZero; row < x.length; row++) {
      x[row] = (x[row] - dot(lower[row], x, firstNonZero, row)) / lower[row][row];
    }
    return x;
  }

  /** Solves K x = b. */
  double[] solve(double[] b) {
    double[] x = solveLower(b);
    for (int row = x.length - 1; row >= 0; row--) {
      x[row] /= lower[row][row];
      for (int column = 0; column < row; column++) {
        x[column] -= lower[row][column] * x[row];
      }
    }
    return x;
  }

  /** The lower triangle of the inverse of K. */
  double[][] inverse() {
    int size = lower.length;
    double[][] columns = new double[size][size];
    double[][] inverse = new double[size][];
    for (int row = 0; row < size; row++) {
      columns[row][row] = 1;
      solveLower(columns[row], row);
      inverse[row] = new double[row + 1];
      for (int column = 0; column <= row; column++) {
        inverse[row][column] = dot(columns[row], columns[column], row, size);
      }
    }
    return inverse;
  }
}
