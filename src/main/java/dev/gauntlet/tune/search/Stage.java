package dev.gauntlet.tune.search;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Some candidates that race on the same steps. A step is an instance with a seed, or a pair of
 * games.
 *
 * @param candidates the candidates, with the leader first
 * @param firstStep the index of its first step among all steps of the tuning
 * @param steps the number of its steps
 * @param survivors the candidates that go on after the heat; empty until the heat has been run
 */
public record Stage(
    List<Candidate> candidates, int firstStep, int steps, List<Candidate> survivors) {
  /** The heat is the steps divided by this number. */
  private static final int HEAT_DIVISOR = 4;

  private static final int MIN_HEAT_STEPS = 3;

  /** A candidate is dropped if it is behind the best by this many standard errors. */
  private static final double DROPPING_ERRORS = 4;

  /** Makes a stage. If it is too short for a heat, all its candidates survive. */
  static Stage of(List<Candidate> candidates, int firstStep, int steps) {
    return new Stage(
        candidates, firstStep, steps, steps < 2 * MIN_HEAT_STEPS ? candidates : List.of());
  }

  /** The number of steps that a candidate is due to take, as far as it has been decided. */
  public int stepsOf(Candidate candidate) {
    return survivors.contains(candidate) ? steps : Math.max(MIN_HEAT_STEPS, steps / HEAT_DIVISOR);
  }

  /**
   * The steps of each candidate, in their order, cut so that all together take at most {@code
   * maxSteps}.
   */
  public Map<Candidate, Integer> stepsWithin(long maxSteps) {
    Map<Candidate, Integer> due = new LinkedHashMap<>();
    candidates.forEach(candidate -> due.put(candidate, 0));
    long left = maxSteps;
    for (int step = 0; step < steps; step++) {
      for (Candidate candidate : candidates) {
        if (step < stepsOf(candidate) && left-- > 0) {
          due.put(candidate, step + 1);
        }
      }
    }
    return due;
  }

  /**
   * Drops the candidates that have clearly lost the heat, by a paired t-test against the best. The
   * leader and the best two always survive.
   *
   * @param merits the merit of each candidate in each step of the heat
   */
  public Stage withoutLosers(double[][] merits) {
    List<Integer> bestFirst =
        IntStream.range(0, merits.length)
            .boxed()
            .sorted(Comparator.comparingDouble(index -> -DoubleStream.of(merits[index]).sum()))
            .toList();
    double[] best = merits[bestFirst.get(0)];
    return new Stage(
        candidates,
        firstStep,
        steps,
        IntStream.range(0, merits.length)
            .filter(
                index ->
                    index == 0
                        || bestFirst.indexOf(index) < 2
                        || !isClearlyBehind(merits[index], best))
            .mapToObj(candidates::get)
            .toList());
  }

  private static boolean isClearlyBehind(double[] own, double[] best) {
    int count = Math.min(own.length, best.length);
    double[] gaps = IntStream.range(0, count).mapToDouble(step -> best[step] - own[step]).toArray();
    double mean = DoubleStream.of(gaps).sum() / count;
    double variance =
        DoubleStream.of(gaps).map(gap -> (gap - mean) * (gap - mean)).sum() / (count - 1);
    return mean > DROPPING_ERRORS * Math.sqrt(variance / count);
  }
}
