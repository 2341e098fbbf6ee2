package dev.gauntlet.analysis;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toCollection;

import dev.gauntlet.api.Verdict;
import dev.gauntlet.experiment.Key;
import dev.gauntlet.experiment.SetSource;
import dev.gauntlet.experiment.Target;
import dev.gauntlet.results.Cost;
import dev.gauntlet.results.InstanceRow;
import dev.gauntlet.results.Manifest;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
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

  /** Its trials by the content of their instance, of those that pass a test. */
  public Map<String, List<Trial>> byInstance(Predicate<InstanceRow> included) {
    return trials.stream()
        .filter(trial -> included.test(trial.instance()))
        .collect(
            groupingBy(
                trial -> trial.instance().fingerprint(),
                LinkedHashMap::new,
                toCollection(() -> new ArrayList<>(1))));
  }

  /** Whether some trial has several rounds, or has reported several answers. */
  public boolean mayImprove() {
    return trials.stream()
        .anyMatch(trial -> trial.attempts().size() > 1 || archive.trace(trial.best()).size() > 1);
  }

  /** The set of one of its trials. */
  public Manifest.SetEntry setOf(Trial trial) {
    return sets.stream()
        .filter(set -> trial.instance().key().isIn(set.source()))
        .findFirst()
        .orElseThrow();
  }

  /** Its definition, on its first set. */
  public Map<String, String> definition() {
    return sets.get(0).solvers().getOrDefault(solver, Map.of());
  }

  /**
   * The parts of a trial's valid answer, if its domain is at hand and has them. Only long answers
   * can.
   */
  Map<String, Verdict.Valid> parts(Trial trial) {
    SetSource source = setOf(trial).source();
    if (archive
        .domain(source.domain())
        .filter(domain -> domain.answersSpanLines() && !domain.isVerbatim())
        .isEmpty()) {
      return Map.of();
    }
    return archive.load(source).parts(trial.instance().key().place(), archive.answer(trial.best()));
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
