package dev.gauntlet.domain.qubo.solver;

import dev.gauntlet.api.AlgorithmFamily;
import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.api.Run;
import dev.gauntlet.api.qubo.Qubo;
import dev.gauntlet.domain.qubo.kernel.MetropolisThresholds;
import dev.gauntlet.domain.qubo.kernel.Replica;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * Parallel tempering (Hukushima and Nemoto, 1996). There is one replica at each level of a
 * geometric ladder of temperatures, and neighbouring levels swap their states by the Metropolis
 * rule.
 */
public final class TemperingSolver extends QuboSolver {
  private static final Parameter<Integer> REPLICAS =
      Parameter.integer(
              "replicas",
              1,
              1024,
              "The number of temperatures. By default derived from the instance.")
          .withTuningRange(2, 256);
  private static final Parameter<Integer> SWEEPS =
      Parameter.integer("sweeps", 1, 1_000_000, "The sweeps of each replica between swaps.")
          .withDefault(1)
          .withTuningRange(1, 100);

  /** The number of thresholds that a level reads before they are resampled. */
  private static final int READS_PER_RESAMPLE = 1 << 17;

  public TemperingSolver() {
    super(
        "tempering",
        AlgorithmFamily.ANNEALING,
        "Parallel tempering: replicas at fixed temperatures, which swap states. Anytime.",
        REPLICAS,
        SWEEPS,
        TemperatureRange.HOT,
        TemperatureRange.COLD);
  }

  @Override
  public Outcome<boolean[]> solve(Qubo qubo, Run run) {
    Incumbent incumbent = new Incumbent(qubo, run);
    TemperatureRange range = TemperatureRange.of(incumbent.model(), incumbent.localMinimum(), run);
    int temperatureCount =
        run.options().find(REPLICAS).orElse(defaultTemperatureCount(qubo.size(), range));
    int sweeps = run.options().get(SWEEPS);
    run.metric(REPLICAS.name(), temperatureCount);
    run.metric(SWEEPS.name(), sweeps);
    double[] ladder =
        IntStream.range(0, temperatureCount)
            .mapToDouble(level -> range.at(1 - level / Math.max(1.0, temperatureCount - 1)))
            .toArray();
    List<Replica> replicas = new ArrayList<>();
    List<MetropolisThresholds> thresholds = new ArrayList<>();
    RandomGenerator random = run.random();
    for (long sweep = 0; ; sweep++) {
      for (int level = 0; level < temperatureCount; level++) {
        if (!incumbent.spendSweep(1)) {
          return incumbent.outcome();
        }
        if (sweep == 0) {
          replicas.add(Replica.random(incumbent.model(), random));
          thresholds.add(new MetropolisThresholds(1, incumbent.model()));
        }
        if (sweep % (1 + READS_PER_RESAMPLE / qubo.size()) == 0) {
          thresholds.get(level).resample(ladder[level], random);
        }
        replicas.get(level).sweep(thresholds.get(level), 0, random.nextInt());
        incumbent.offer(replicas.get(level));
      }
      incumbent.reportIfDue();
      if (sweep % sweeps == 0) {
        swap(replicas, ladder, (int) (sweep / sweeps % 2), random);
      }
    }
  }

  /**
   * Chooses the number of temperatures. Swaps are accepted often only if neighbouring temperatures
   * differ by a share of about 1 / sqrt(n).
   */
  private static int defaultTemperatureCount(int size, TemperatureRange range) {
    double temperatureCount =
        Math.abs(StrictMath.log(range.hot() / range.cold())) * Math.sqrt(size) / 4;
    return (int) Math.max(8, Math.min(temperatureCount, 32));
  }

  private static void swap(
      List<Replica> replicas, double[] ladder, int first, RandomGenerator random) {
    for (int level = first; level + 1 < ladder.length; level += 2) {
      double rise = (double) (replicas.get(level + 1).energy() - replicas.get(level).energy());
      if (rise * (1 / ladder[level] - 1 / ladder[level + 1])
          < MetropolisThresholds.exponential(random.nextLong())) {
        Collections.swap(replicas, level, level + 1);
      }
    }
  }
}
