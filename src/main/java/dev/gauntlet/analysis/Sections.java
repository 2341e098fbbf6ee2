package dev.gauntlet.analysis;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import dev.gauntlet.problems.SetSource;
import dev.gauntlet.results.InstanceRow;
import dev.gauntlet.results.folder.Manifest;
import dev.gauntlet.results.folder.ResultsFolder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Sorts the results of one or more folders into sections. */
final class Sections {
  private final List<LoadedFolder> folders;
  private final Predicate<String> isShown;
  private final List<PooledSet> pooledSets = new ArrayList<>();

  /**
   * One problem set, with the results of all folders in which it has the same name and instances.
   */
  private record PooledSet(
      SetSource source, SortedMap<Integer, InstanceRow> instances, List<SolverResults> solvers) {
    boolean accepts(SetSource other, List<InstanceRow> rows) {
      return source.domain().equals(other.domain())
          && source.name().equals(other.name())
          && rows.stream()
              .allMatch(
                  row ->
                      instances
                          .getOrDefault(row.key().number(), row)
                          .fingerprint()
                          .equals(row.fingerprint()));
    }

    SectionKey sectionKey() {
      return new SectionKey(
          source.domain(),
          solvers.stream().map(SolverResults::label).collect(toSet()),
          Analysis.storedMeasure(solvers));
    }
  }

  /** What the sets of one section have in common. */
  private record SectionKey(String domain, Set<String> labels, Measure measure) {}

  private Sections(List<LoadedFolder> folders, Predicate<String> isShown) {
    this.folders = folders;
    this.isShown = isShown;
    for (LoadedFolder folder : folders) {
      folder.folder().manifest().sets().forEach(set -> add(folder, set));
    }
  }

  /** Makes the sections of those solvers whose stored labels pass a test. */
  static List<Section> of(
      List<LoadedFolder> folders, Predicate<String> isShown, References references) {
    return new Sections(folders, isShown)
        .pooledSets.stream()
            .filter(set -> !set.solvers().isEmpty())
            .collect(groupingBy(PooledSet::sectionKey, LinkedHashMap::new, Collectors.toList()))
            .values()
            .stream()
            .map(sets -> joined(sets, references))
            .toList();
  }

  private void add(LoadedFolder folder, Manifest.SetEntry set) {
    List<InstanceRow> rows = folder.instances(set.source());
    PooledSet pooled =
        pooledSets.stream()
            .filter(each -> each.accepts(set.source(), rows))
            .findFirst()
            .orElseGet(() -> newPooledSet(set.source()));
    rows.forEach(row -> pooled.instances().putIfAbsent(row.key().number(), row));
    for (String solver : set.solvers().keySet()) {
      if (isShown.test(solver)) {
        pooled
            .solvers()
            .add(
                new SolverResults(
                    label(solver, folder, set),
                    solver,
                    folder,
                    List.of(set),
                    folder.trials(set.source(), solver).stream()));
      }
    }
  }

  private PooledSet newPooledSet(SetSource source) {
    PooledSet pooled = new PooledSet(source, new TreeMap<>(), new ArrayList<>());
    pooledSets.add(pooled);
    return pooled;
  }

  /** A label that several folders use in one domain gets its folder's name behind it. */
  private String label(String solver, LoadedFolder folder, Manifest.SetEntry set) {
    Predicate<Manifest.SetEntry> hasLabel =
        other ->
            other.source().domain().equals(set.source().domain())
                && other.solvers().containsKey(solver);
    List<Path> users =
        folders.stream()
            .map(LoadedFolder::folder)
            .filter(each -> each.manifest().sets().stream().anyMatch(hasLabel))
            .map(ResultsFolder::path)
            .toList();
    if (users.size() == 1) {
      return solver;
    }
    Path path = folder.folder().path();
    boolean namesDiffer = users.stream().map(Sections::nameOf).distinct().count() == users.size();
    return solver + " (" + (namesDiffer ? nameOf(path) : path.toString()) + ")";
  }

  private static String nameOf(Path folder) {
    return String.valueOf(folder.toAbsolutePath().normalize().getFileName());
  }

  private static Section joined(List<PooledSet> sets, References references) {
    Map<String, SolverResults> solvers = new LinkedHashMap<>();
    sets.stream()
        .flatMap(set -> set.solvers().stream())
        .forEach(solver -> solvers.merge(solver.label(), solver, SolverResults::plus));
    return new Section(
        sets.stream().flatMap(set -> set.instances().values().stream()).toList(),
        List.copyOf(solvers.values()),
        references);
  }
}
