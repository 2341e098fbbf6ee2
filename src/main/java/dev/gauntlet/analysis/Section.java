package dev.gauntlet.analysis;

import static java.util.stream.Collectors.toSet;

import dev.gauntlet.api.Display;
import dev.gauntlet.api.Sense;
import dev.gauntlet.api.StopCause;
import dev.gauntlet.problems.SetSource;
import dev.gauntlet.results.InstanceKey;
import dev.gauntlet.results.InstanceRow;
import dev.gauntlet.results.folder.Manifest;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Problem sets of one domain that the same solvers ran on. Each section has its own ranking. */
public final class Section {
  private final List<InstanceRow> instances;
  private final List<SolverResults> solvers;
  private final References references;
  private final boolean hasBestKnown;
  private final boolean isAllSolved;

  Section(List<InstanceRow> instances, List<SolverResults> solvers, References references) {
    this.instances = instances;
    this.solvers = solvers;
    this.references = references;
    hasBestKnown = trials().anyMatch(trial -> !Double.isNaN(references.bestKnown(trial)));
    isAllSolved = trials().allMatch(Trial::isSolved);
  }

  /** The section with only some of its solvers; empty if none is left. */
  public Optional<Section> withSolvers(Predicate<SolverResults> isKept) {
    List<SolverResults> kept = solvers.stream().filter(isKept).toList();
    return kept.isEmpty()
        ? Optional.empty()
        : Optional.of(new Section(instances, kept, references));
  }

  /**
   * The section with only some trials, and only their solvers and instances; empty if none is left.
   */
  public Optional<Section> withTrials(BiPredicate<SolverResults, Trial> isKept) {
    List<SolverResults> kept =
        solvers.stream()
            .map(solver -> solver.only(trial -> isKept.test(solver, trial)))
            .filter(solver -> !solver.trials().isEmpty())
            .toList();
    Set<InstanceKey> keys =
        kept.stream()
            .flatMap(solver -> solver.trials().stream())
            .map(trial -> trial.instance().key())
            .collect(toSet());
    return kept.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new Section(
                instances.stream().filter(row -> keys.contains(row.key())).toList(),
                kept,
                references));
  }

  /** The trials of all its solvers. */
  public Stream<Trial> trials() {
    return solvers.stream().flatMap(solver -> solver.trials().stream());
  }

  /** The ids of the instances that any of its solvers has run, in order. */
  public int[] instanceIds() {
    BitSet ids = new BitSet();
    solvers.forEach(solver -> solver.instanceIds().forEach(ids::set));
    return ids.stream().toArray();
  }

  public String domain() {
    return solvers.get(0).domain();
  }

  /** The names of the sets that its instances belong to. */
  public List<String> setNames() {
    return sets().stream()
        .map(Manifest.SetEntry::source)
        .filter(
            set -> instances.isEmpty() || instances.stream().anyMatch(row -> row.key().isIn(set)))
        .map(SetSource::name)
        .toList();
  }

  /** The names of those sets that are contests. */
  public List<String> contestNames() {
    return sets().stream()
        .filter(Manifest.SetEntry::contest)
        .map(set -> set.source().name())
        .toList();
  }

  /** The columns, charts or warnings of one kind that its domain adds. */
  public <T extends Display> List<T> displays(Class<T> kind) {
    return solvers.get(0).folder().displays(domain()).stream()
        .filter(kind::isInstance)
        .map(kind::cast)
        .toList();
  }

  /** The warnings that were given when its sets were read. */
  public List<String> inputWarnings() {
    return sets().stream().flatMap(set -> set.warnings().stream()).toList();
  }

  /** What its scores count. */
  public String scoreUnit() {
    return sets().get(0).scoreUnit();
  }

  private List<Manifest.SetEntry> sets() {
    return solvers.get(0).sets();
  }

  /** The instances that were planned for any of its solvers. */
  public List<InstanceRow> instances() {
    return instances;
  }

  /** The solvers, in the order that they were entered. */
  public List<SolverResults> solvers() {
    return solvers;
  }

  public References references() {
    return references;
  }

  /** Whether any instance has a best-known score. */
  public boolean hasBestKnown() {
    return hasBestKnown;
  }

  /** Which way its scores get better, if that is the same on all its instances. */
  public Optional<Sense> sense() {
    List<Sense> senses = instances.stream().map(InstanceRow::sense).distinct().toList();
    return senses.size() == 1 ? Optional.of(senses.get(0)) : Optional.empty();
  }

  public boolean hasTarget() {
    return trials().anyMatch(Trial::hasTarget);
  }

  public boolean isAllSolved() {
    return isAllSolved;
  }

  /** Whether all trials have an answer and most used their whole limit, so times tell nothing. */
  public boolean isAnytime() {
    long stopped =
        trials()
            .flatMap(trial -> trial.result().stoppedBy().stream())
            .filter(cause -> cause != StopCause.DONE && cause != StopCause.TARGET)
            .count();
    return trials().allMatch(Trial::hasAnswer) && 2 * stopped > trials().count();
  }
}
