package dev.gauntlet.analysis;

import dev.gauntlet.experiment.Key;
import dev.gauntlet.experiment.Target;
import dev.gauntlet.results.Cost;
import dev.gauntlet.results.Manifest;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * One solver's results in a section.
 *
 * @param label what the report calls it
 * @param solver its label in its folder
 * @param archive its folder
 * @param sets the section's sets, as that folder has them
 * @param trials its trials on them
 */
public record Entrant(
    String label,
    String solver,
    Archive archive,
    List<Manifest.SetEntry> sets,
    List<Trial> trials) {
  /** The seeds that it was run with. */
  public int seeds() {
    return trials.stream().mapToInt(trial -> trial.best().key().seed()).max().orElse(1);
  }

  /** The score at which a trial was to stop, or NaN. */
  double target(Trial trial) {
    return sets.stream()
        .filter(set -> trial.instance().key().isIn(set.source()))
        .flatMap(
            set ->
                Stream.ofNullable(
                    set.solvers().getOrDefault(solver, Map.of()).get(Key.TARGET.toString())))
        .map(Target::parse)
        .mapToDouble(target -> target.isBestKnown() ? trial.instance().bestKnown() : target.score())
        .findFirst()
        .orElse(Double.NaN);
  }

  /** A column of a trial's best attempt, or failing that a metric; NaN if it has neither. */
  public double figure(String name, Trial trial) {
    Cost cost = trial.best().cost();
    return switch (name) {
      case "score" -> trial.result().score();
      case "violations" -> trial.result().violations();
      case "bound" -> trial.result().bound();
      case "nodes" -> trial.total(Cost::nodes);
      case "wall_ms" -> trial.total(Cost::wallMs);
      case "cpu_ms" -> trial.total(Cost::cpuMs);
      case "setup_ms" -> cost.setupMs();
      case "peak_mb" -> cost.peakMb();
      default -> archive.metric(name, trial.best());
    };
  }

  /** The same solver with its results on further sets. */
  Entrant plus(Entrant other) {
    return new Entrant(
        label,
        solver,
        archive,
        Stream.concat(sets.stream(), other.sets.stream()).toList(),
        Stream.concat(trials.stream(), other.trials.stream()).toList());
  }
}
