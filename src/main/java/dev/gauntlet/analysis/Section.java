package dev.gauntlet.analysis;

import dev.gauntlet.api.Display;
import dev.gauntlet.api.StopCause;
import dev.gauntlet.capability.Capabilities;
import dev.gauntlet.results.InstanceRow;
import dev.gauntlet.results.folder.Manifest;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** Sets of one domain that the same solvers ran on. Scores are compared only within a section. */
public final class Section {
  private final List<InstanceRow> instances;
  private final List<SolverResults> entrants;
  private final BestSeen bestSeen;

  /** By content; NaN where there is none. */
  private final double[] bestKnown;

  private final boolean hasBestKnown;
  private final boolean isAllSolved;

  Section(List<InstanceRow> instances, List<SolverResults> entrants) {
    this.instances = instances;
    this.entrants = entrants;
    bestSeen = BestSeen.among(entrants);
    bestKnown = new double[bestSeen.contents().max().orElse(-1) + 1];
    Arrays.fill(bestKnown, Double.NaN);
    double tolerance =
        entrants
            .get(0)
            .archive()
            .domain(domain())
            .map(each -> Capabilities.of(each).tolerance())
            .orElse(0.0);
    trials().forEach(trial -> learnBestKnown(trial, tolerance));
    hasBestKnown = DoubleStream.of(bestKnown).anyMatch(Double::isFinite);
    isAllSolved = trials().allMatch(Trial::solved);
  }

  /** A reference score may have been rounded; then the best seen has more digits of it. */
  private void learnBestKnown(Trial trial, double tolerance) {
    double rounded = trial.instance().bestKnown();
    if (!Double.isNaN(rounded)) {
      double seen = bestSeen.on(trial).score();
      bestKnown[trial.content()] = Math.abs(seen - rounded) <= tolerance ? seen : rounded;
    }
  }

  /** The trials of all its solvers. */
  public Stream<Trial> trials() {
    return entrants.stream().flatMap(entrant -> entrant.trials().stream());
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
    return entrants.get(0).archive().displays(domain()).stream()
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
  public List<SolverResults> entrants() {
    return entrants;
  }

  /** The best results of any of its solvers. */
  public BestSeen bestSeen() {
    return bestSeen;
  }

  /** The reference score for the instance of a trial, or NaN. */
  public double bestKnown(Trial trial) {
    return bestKnown[trial.content()];
  }

  /** The best known score for the instance of a trial, or failing that the best seen; or NaN. */
  public double reference(Trial trial) {
    return bestSeen.reference(trial, bestKnown(trial));
  }

  /** Whether any instance has a reference score. */
  public boolean hasBestKnown() {
    return hasBestKnown;
  }

  /** Whether every trial ended with a valid answer. */
  public boolean isAllSolved() {
    return isAllSolved;
  }

  /** Whether times would show only the limit: all trials answer, and most when they are stopped. */
  public boolean isAnytime() {
    return isAllSolved
        && trials()
                .mapToInt(
                    trial ->
                        trial.result().stoppedBy().equals(Optional.of(StopCause.DONE)) ? -1 : 1)
                .sum()
            > 0;
  }
}
