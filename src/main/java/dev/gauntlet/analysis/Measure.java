package dev.gauntlet.analysis;

import dev.gauntlet.api.Sense;
import dev.gauntlet.api.Verdict;
import dev.gauntlet.results.InstanceRow;
import dev.gauntlet.text.Names;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * What a comparison goes by.
 *
 * @param name a column of {@code runs.csv} or a metric; empty for violations and then score
 * @param higherIsBetter the direction of anything but the score, which has its instance's
 */
public record Measure(String name, boolean higherIsBetter) {
  public static final Measure DEFAULT = new Measure("", false);

  private static final Set<String> COSTS = Set.of("nodes", "wall_ms", "cpu_ms");

  /** The same under the name that some solvers' results have for it, which they must. */
  public Measure foundIn(List<SolverResults> entrants) {
    if (name.isEmpty()) {
      return this;
    }
    Set<String> names = new LinkedHashSet<>(SolverResults.columns());
    if (!names.contains(name)) {
      entrants.forEach(entrant -> names.addAll(entrant.archive().metrics().names()));
    }
    return new Measure(Names.find("column or metric", name, names, each -> each), higherIsBetter);
  }

  /** Whether it is the score, which the parts of an answer have too. */
  public boolean isScore() {
    return name.isEmpty() || name.equals("score");
  }

  Sense sense(InstanceRow instance) {
    return isScore() ? instance.sense() : higherIsBetter ? Sense.MAX : Sense.MIN;
  }

  /** Costs differ by orders of magnitude between instances, so their changes rank as ratios. */
  boolean isCost() {
    return COSTS.contains(name);
  }

  /** A solver's trials on one instance. */
  Sample sample(SolverResults entrant, List<Trial> trials, BestSeen best) {
    List<Sample.Seed> seeds = new ArrayList<>(trials.size());
    for (Trial trial : trials) {
      boolean settled = best.isSettledBy(trial);
      seeds.add(
          new Sample.Seed(
              !settled,
              name.isEmpty() && trial.solved() ? trial.result().violations() : 0,
              settled ? entrant.figure(toString(), trial) : Double.NaN));
    }
    return Sample.of(seeds);
  }

  /** The same part of several answers. */
  Sample sample(List<Verdict.Valid> parts) {
    return Sample.of(
        parts.stream()
            .map(
                part ->
                    new Sample.Seed(false, name.isEmpty() ? part.violations() : 0, part.score()))
            .toList());
  }

  @Override
  public String toString() {
    return name.isEmpty() ? "score" : name;
  }
}
