package dev.gauntlet.tune.search;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * The settings that may be tried. A point has one position for each dimension.
 *
 * @param dimensions the options that vary
 * @param isAllowed whether the solver accepts a combination of values
 */
public record SearchSpace(List<Dimension> dimensions, Predicate<Candidate> isAllowed) {
  /** The number of settings, including those that are not allowed. */
  double size() {
    return dimensions.stream().mapToDouble(Dimension::size).reduce(1, (one, other) -> one * other);
  }

  /** Whether every value of a candidate lies in its dimension. */
  public boolean contains(Candidate candidate) {
    return axes()
        .allMatch(
            axis -> dimensions.get(axis).positionOf(candidate.values().get(axis)).isPresent());
  }

  Candidate candidateAt(double[] point) {
    return new Candidate(
        axes().mapToObj(axis -> dimensions.get(axis).valueAt(point[axis])).toList());
  }

  double[] pointOf(Candidate candidate) {
    return axes()
        .mapToDouble(
            axis -> dimensions.get(axis).positionOf(candidate.values().get(axis)).orElseThrow())
        .toArray();
  }

  double[] randomPoint(Random random) {
    return dimensions.stream().mapToDouble(each -> each.snap(random.nextDouble())).toArray();
  }

  /**
   * Draws a Latin hypercube sample: each dimension is cut into equal parts, with a point in each.
   */
  List<double[]> spreadPoints(int count, Random random) {
    double[][] points = new double[count][dimensions.size()];
    List<double[]> order = new ArrayList<>(List.of(points));
    for (int axis = 0; axis < dimensions.size(); axis++) {
      Collections.shuffle(order, random);
      for (int part = 0; part < count; part++) {
        order.get(part)[axis] = dimensions.get(axis).snap((part + random.nextDouble()) / count);
      }
    }
    return order;
  }

  /**
   * Moves one or more positions of a point by a normal step. The step of a whole number is at least
   * wide enough to reach its neighbours, and a category is sometimes drawn anew.
   */
  double[] neighbour(double[] point, double stepSize, Random random) {
    double[] moved = point.clone();
    int certain = random.nextInt(moved.length);
    double share = random.nextDouble();
    for (int axis = 0; axis < moved.length; axis++) {
      Dimension dimension = dimensions.get(axis);
      if (dimension.isCategorical()) {
        moved[axis] = axis == certain ? dimension.snap(random.nextDouble()) : point[axis];
      } else if (axis == certain || random.nextDouble() < share) {
        double width = axis == certain ? Math.max(stepSize, 1 / dimension.size()) : stepSize;
        moved[axis] = dimension.snap(point[axis] + width * random.nextGaussian());
      }
    }
    return moved;
  }

  double[] withOneRedrawn(double[] point, Random random) {
    double[] moved = point.clone();
    int axis = random.nextInt(moved.length);
    moved[axis] = dimensions.get(axis).snap(random.nextDouble());
    return moved;
  }

  private IntStream axes() {
    return IntStream.range(0, dimensions.size());
  }
}
