package dev.gauntlet.domain.qubo.solver;

import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.api.Run;
import dev.gauntlet.api.qubo.Qubo;
import dev.gauntlet.domain.qubo.Replica;
import dev.gauntlet.domain.qubo.Search;
import dev.gauntlet.domain.qubo.Temperatures;
import dev.gauntlet.domain.qubo.Thresholds;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * Parallel tempering (Hukushima and Nemoto, 1996): a replica at each rung of a geometric ladder of
 * temperatures, and Metropolis swaps between neighbouring rungs.
 */
public final class TemperingSolver extends QuboSolver {
  private static final Parameter<Integer> REPLICAS =
      Parameter.integer(
          "replicas", 1, 1024, "The rungs of the ladder. By default derived from the instance.");
  private static final Parameter<Integer> SWEEPS =
      Parameter.integer("sweeps", 1, 1_000_000, "The sweeps of each replica between swaps.")
          .withDefault(1);

  /** A rung draws new thresholds when it has read about so many. */
  private static final int READS_A_DRAW = 1 << 17;

  public TemperingSolver() {
    super(
        "tempering",
        "Parallel tempering: replicas at fixed temperatures, which swap states. Anytime.",
        REPLICAS,
        SWEEPS,
        Temperatures.HOT,
        Temperatures.COLD);
  }

  @Override
  public Outcome<boolean[]> solve(Qubo qubo, Run run) {
    Search search = new Search(qubo, run);
    Temperatures range = Temperatures.of(search.model(), search.start(), run);
    int rungs = run.options().find(REPLICAS).orElse(usualRungs(qubo.size(), range));
    int sweeps = run.options().get(SWEEPS);
    run.metric(REPLICAS.name(), rungs);
    run.metric(SWEEPS.name(), sweeps);
    double[] ladder =
        IntStream.range(0, rungs)
            .mapToDouble(rung -> range.at(1 - rung / Math.max(1.0, rungs - 1)))
            .toArray();
    int strongest = search.model().strongestField();
    List<Replica> replicas = new ArrayList<>();
    List<Thresholds> thresholds = new ArrayList<>();
    RandomGenerator random = run.random();
    for (long sweep = 0; ; sweep++) {
      for (int rung = 0; rung < rungs; rung++) {
        if (!search.spendSweep(1)) {
          return search.outcome();
        }
        if (sweep == 0) {
          replicas.add(Replica.random(search.model(), random));
          thresholds.add(new Thresholds(1, strongest));
        }
        if (sweep % (1 + READS_A_DRAW / qubo.size()) == 0) {
          thresholds.get(rung).draw(ladder[rung], random);
        }
        replicas.get(rung).sweep(thresholds.get(rung), 0, random.nextInt());
        search.offer(replicas.get(rung));
      }
      search.reportSoon();
      if (sweep % sweeps == 0) {
        swap(replicas, ladder, (int) (sweep / sweeps % 2), random);
      }
    }
  }

  /** Neighbours' energies overlap only if their temperatures differ by about 1 / sqrt(n). */
  private static int usualRungs(int size, Temperatures range) {
    double rungs = Math.abs(StrictMath.log(range.hot() / range.cold())) * Math.sqrt(size) / 4;
    return (int) Math.max(8, Math.min(rungs, 32));
  }

  private static void swap(
      List<Replica> replicas, double[] ladder, int first, RandomGenerator random) {
    for (int rung = first; rung + 1 < ladder.length; rung += 2) {
      double rise = (double) (replicas.get(rung + 1).energy() - replicas.get(rung).energy());
      if (rise * (1 / ladder[rung] - 1 / ladder[rung + 1])
          < Thresholds.exponential(random.nextLong())) {
        Collections.swap(replicas, rung, rung + 1);
      }
    }
  }
}
