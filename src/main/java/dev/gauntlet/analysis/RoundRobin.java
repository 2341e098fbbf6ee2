package dev.gauntlet.analysis;

import dev.gauntlet.results.InstanceRow;
import java.util.List;

/** Sets every solver against every other, with no test: enough to rank the field of a race. */
public final class RoundRobin {
  private RoundRobin() {}

  /** Each solver's wins less its losses, over all rivals and the instances that all have run. */
  public static long[] netWins(List<SolverResults> entrants, Measure measure) {
    BestSeen best = BestSeen.among(entrants);
    long[] net = new long[entrants.size()];
    for (int content : best.contents().toArray()) {
      if (entrants.stream().anyMatch(entrant -> entrant.on(content).isEmpty())) {
        continue;
      }
      InstanceRow instance = entrants.get(0).on(content).get(0).instance();
      List<Sample> samples =
          entrants.stream()
              .map(entrant -> measure.sample(entrant, entrant.on(content), best))
              .toList();
      for (int one = 0; one < net.length; one++) {
        for (int other = 0; other < one; other++) {
          Pair pair =
              new Pair(
                  instance.name(),
                  instance,
                  measure,
                  samples.get(one),
                  samples.get(other),
                  Double.NaN);
          long sign = (long) Math.signum(pair.advantage());
          net[one] += sign;
          net[other] -= sign;
        }
      }
    }
    return net;
  }
}
