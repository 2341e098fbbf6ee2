package dev.gauntlet.tune.search;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.apache.commons.statistics.distribution.NormalDistribution;

/**
 * Picks, one by one, the points most worth running against a leader, by their expected improvement
 * (Jones, Schonlau and Welch, 1998). Each pick counts as measured for the later ones, so that they
 * do not crowd together (the "kriging believer" of Ginsbourger, Le Riche and Carraro, 2010).
 */
final class Challengers {
  private static final NormalDistribution NORMAL = NormalDistribution.of(0, 1);

  private final GaussianProcess process;
  private final GaussianProcess.Prediction leader;
  private final double leaderVariance;
  private final List<Challenger> left = new ArrayList<>();

  /** A point, with what is known about its difference from the leader. */
  private final class Challenger {
    final GaussianProcess.Prediction prediction;
    final double leaderCovariance;
    final List<Double> explainedByPicks = new ArrayList<>();
    double variance;

    Challenger(double[] point) {
      prediction = process.predict(point);
      leaderCovariance = process.covariance(prediction, leader);
      variance = covariance(this);
    }

    double covariance(Challenger other) {
      double covariance =
          process.covariance(prediction, other.prediction)
              - leaderCovariance
              - other.leaderCovariance
              + leaderVariance;
      for (int pick = 0; pick < explainedByPicks.size(); pick++) {
        covariance -= explainedByPicks.get(pick) * other.explainedByPicks.get(pick);
      }
      return covariance;
    }

    double error() {
      return Math.sqrt(Math.max(Double.MIN_NORMAL, variance * process.variance()));
    }

    double lead() {
      return leader.mean() - prediction.mean();
    }

    double expectedImprovement(double boldness) {
      double error = boldness * error();
      double lead = lead() / error;
      return error * (lead * NORMAL.cumulativeProbability(lead) + NORMAL.density(lead));
    }
  }

  Challengers(GaussianProcess process, double[] leaderPoint, List<double[]> points) {
    this.process = process;
    leader = process.predict(leaderPoint);
    leaderVariance = process.covariance(leader, leader);
    points.forEach(point -> left.add(new Challenger(point)));
  }

  /** Forgets the points that are behind the leader by more than this many standard errors. */
  void dropLosers(double errors) {
    left.removeIf(each -> -each.lead() > errors * each.error());
  }

  /**
   * Picks the next point, which is to be run for some steps.
   *
   * @param boldness the factor by which the uncertainty is taken to be larger than the model says
   * @param isEligible is asked about the best points until it accepts one
   */
  Optional<double[]> pick(int steps, double boldness, Predicate<double[]> isEligible) {
    Map<Challenger, Double> gains = new HashMap<>();
    left.forEach(each -> gains.put(each, each.expectedImprovement(boldness)));
    left.sort(Comparator.comparingDouble(each -> gains.getOrDefault(each, 0.0)));
    while (!left.isEmpty()) {
      Challenger best = left.remove(left.size() - 1);
      if (isEligible.test(best.prediction.point())) {
        believeMeasured(best, steps);
        return Optional.of(best.prediction.point());
      }
    }
    return Optional.empty();
  }

  private void believeMeasured(Challenger picked, int steps) {
    double spread = Math.sqrt(Math.max(0, picked.variance) + process.kernel().errorVariance(steps));
    for (Challenger each : left) {
      double explained = each.covariance(picked) / spread;
      each.explainedByPicks.add(explained);
      each.variance -= explained * explained;
    }
  }
}
