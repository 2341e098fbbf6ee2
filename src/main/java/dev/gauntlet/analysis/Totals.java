package dev.gauntlet.analysis;

import static java.util.Objects.requireNonNull;

import dev.gauntlet.results.Cost;
import dev.gauntlet.results.Result;
import dev.gauntlet.results.RunRow;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A solver's figures in a comparison, with no failure dropped. Each instance counts once.
 *
 * @param label the solver's label
 * @param instances the instances that it has run
 * @param solved those that it solves, as a mean over its seeds
 * @param relative its mean {@link Relative} score, in percent
 * @param par2Ms its mean time, in which a failure costs twice the limit
 */
public record Totals(String label, int instances, double solved, double relative, double par2Ms) {
  private record Mean(double solved, double relative, double par2Ms) {}

  /** Those of each solver, and last of the virtual best: the best of them on each instance. */
  public static List<Totals> of(List<Entrant> entrants) {
    Map<String, Result> best = new HashMap<>();
    entrants.stream()
        .flatMap(entrant -> entrant.trials().stream())
        .forEach(
            trial ->
                best.merge(
                    trial.instance().fingerprint(),
                    trial.result(),
                    (held, other) -> other.beats(held, trial.instance().sense()) ? other : held));
    Map<String, Mean> virtual = new HashMap<>();
    List<Totals> totals = new ArrayList<>();
    for (Entrant entrant : entrants) {
      List<Mean> means = new ArrayList<>();
      entrant
          .byInstance(any -> true)
          .forEach(
              (instance, seeds) -> {
                Mean mean =
                    new Mean(
                        Known.mean(seeds.stream().mapToDouble(trial -> trial.solved() ? 1 : 0)),
                        Known.mean(
                            seeds.stream()
                                .mapToDouble(
                                    trial ->
                                        Relative.of(
                                            trial.result(),
                                            requireNonNull(best.get(instance)),
                                            trial.instance().sense()))),
                        Known.mean(seeds.stream().mapToDouble(Totals::par2)));
                means.add(mean);
                virtual.merge(
                    instance,
                    mean,
                    (one, other) ->
                        new Mean(
                            Math.max(one.solved, other.solved),
                            Math.max(one.relative, other.relative),
                            Math.min(one.par2Ms, other.par2Ms)));
              });
      totals.add(of(entrant.label(), means));
    }
    totals.add(of("(virtual best)", virtual.values()));
    return totals;
  }

  private static double par2(Trial trial) {
    return Measure.isSettled(trial)
        ? trial.total(Cost::wallMs)
        : 2 * trial.attempts().stream().mapToDouble(RunRow::timeLimitMs).sum();
  }

  private static Totals of(String label, Collection<Mean> means) {
    return new Totals(
        label,
        means.size(),
        means.stream().mapToDouble(Mean::solved).sum(),
        100 * Known.mean(means.stream().mapToDouble(Mean::relative)),
        Known.mean(means.stream().mapToDouble(Mean::par2Ms)));
  }
}
