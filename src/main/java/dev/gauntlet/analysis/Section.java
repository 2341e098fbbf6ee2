package dev.gauntlet.analysis;

import static java.util.Objects.requireNonNull;

import dev.gauntlet.api.Display;
import dev.gauntlet.api.Domain;
import dev.gauntlet.api.StopCause;
import dev.gauntlet.results.InstanceRow;
import dev.gauntlet.results.Manifest;
import dev.gauntlet.results.Result;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Sets of one domain that the same solvers ran on. Scores are compared only within a section. */
public final class Section {
  private final List<InstanceRow> instances;
  private final List<Entrant> entrants;
  private final Map<String, Result> bestSeen = new HashMap<>();
  private final Map<String, Double> bestKnown = new HashMap<>();

  Section(List<InstanceRow> instances, List<Entrant> entrants) {
    this.instances = instances;
    this.entrants = entrants;
    for (Entrant entrant : entrants) {
      entrant.trials().forEach(this::learn);
    }
    double tolerance =
        entrants
            .get(0)
            .archive()
            .domain(sets().get(0).source().domain())
            .map(Domain::tolerance)
            .orElse(0.0);
    bestKnown.replaceAll(
        (instance, rounded) -> {
          double seen = requireNonNull(bestSeen.get(instance)).score();
          return Math.abs(seen - rounded) <= tolerance ? seen : rounded;
        });
  }

  private void learn(Trial trial) {
    InstanceRow instance = trial.instance();
    bestSeen.merge(
        instance.fingerprint(),
        trial.result(),
        (best, other) -> other.beats(best, instance.sense()) ? other : best);
    if (!Double.isNaN(instance.bestKnown())) {
      bestKnown.put(instance.fingerprint(), instance.bestKnown());
    }
  }

  public String domain() {
    return sets().get(0).source().domain();
  }

  /** The names of its sets. */
  public List<String> setNames() {
    return sets().stream().map(set -> set.source().name()).toList();
  }

  /** The names of those sets that are contests. */
  public List<String> contestNames() {
    return sets().stream()
        .filter(Manifest.SetEntry::contest)
        .map(set -> set.source().name())
        .toList();
  }

  /** What its domain wants shown, of one kind. */
  public <T extends Display> List<T> displays(Class<T> kind) {
    return entrants.get(0).archive().domain(domain()).stream()
        .flatMap(domain -> domain.displays().stream())
        .filter(kind::isInstance)
        .map(kind::cast)
        .toList();
  }

  /** What the user was told about how its sets were read. */
  public List<String> notes() {
    return sets().stream().flatMap(set -> set.notes().stream()).toList();
  }

  /** What its scores count. */
  public String scoreUnit() {
    return sets().get(0).scoreUnit();
  }

  private List<Manifest.SetEntry> sets() {
    return entrants.get(0).sets();
  }

  /** The instances that were planned for any of its solvers. */
  public List<InstanceRow> instances() {
    return instances;
  }

  /** The solvers, in the order that they were entered. */
  public List<Entrant> entrants() {
    return entrants;
  }

  /** The best result of any solver on the instance of a trial. */
  public Result bestSeen(Trial trial) {
    return requireNonNull(bestSeen.get(trial.instance().fingerprint()));
  }

  /** The reference score for the instance of a trial, or NaN. */
  public double bestKnown(Trial trial) {
    return bestKnown.getOrDefault(trial.instance().fingerprint(), Double.NaN);
  }

  /** The best known score for the instance of a trial, or failing that the best seen; or NaN. */
  public double reference(Trial trial) {
    Result best = bestSeen(trial);
    return bestKnown.getOrDefault(
        trial.instance().fingerprint(), best.violations() == 0 ? best.score() : Double.NaN);
  }

  /** Whether any instance has a reference score. */
  public boolean hasBestKnown() {
    return !bestKnown.isEmpty();
  }

  /** Whether every trial ended with a valid answer. */
  public boolean isAllSolved() {
    return entrants.stream().flatMap(entrant -> entrant.trials().stream()).allMatch(Trial::solved);
  }

  /** Whether most trials were ended by a limit or a target, as those of anytime solvers are. */
  public boolean isMostlyCutOff() {
    return entrants.stream()
            .flatMap(entrant -> entrant.trials().stream())
            .mapToInt(
                trial -> trial.result().stoppedBy().equals(Optional.of(StopCause.DONE)) ? -1 : 1)
            .sum()
        > 0;
  }
}
