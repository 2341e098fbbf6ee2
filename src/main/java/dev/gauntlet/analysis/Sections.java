package dev.gauntlet.analysis;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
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
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;

/** Sorts the results of one or more folders into sections. */
final class Sections {
  private final List<LoadedFolder> archives;
  private final List<Pool> pools = new ArrayList<>();

  /** One set, with the results of all folders in which it has the same name and content. */
  private record Pool(
      SetSource source, SortedMap<Integer, InstanceRow> instances, List<SolverResults> entrants) {
    boolean accepts(SetSource other, List<InstanceRow> rows) {
      return source.domain().equals(other.domain())
          && source.name().equals(other.name())
          && rows.stream()
              .allMatch(
                  row ->
                      instances
                          .getOrDefault(row.key().place(), row)
                          .fingerprint()
                          .equals(row.fingerprint()));
    }

    List<Object> lineup() {
      return List.of(source.domain(), entrants.stream().map(SolverResults::label).collect(toSet()));
    }
  }

  private Sections(List<LoadedFolder> archives) {
    this.archives = archives;
    for (LoadedFolder archive : archives) {
      archive.folder().manifest().sets().forEach(set -> add(archive, set));
    }
  }

  static List<Section> of(List<LoadedFolder> archives) {
    return new Sections(archives)
        .pools.stream()
            .filter(pool -> !pool.entrants().isEmpty())
            .collect(groupingBy(Pool::lineup, LinkedHashMap::new, toList()))
            .values()
            .stream()
            .map(Sections::joined)
            .toList();
  }

  private void add(LoadedFolder archive, Manifest.SetEntry set) {
    List<InstanceRow> rows = archive.instances(set.source());
    Pool pool =
        pools.stream()
            .filter(each -> each.accepts(set.source(), rows))
            .findFirst()
            .orElseGet(() -> newPool(set.source()));
    rows.forEach(row -> pool.instances().putIfAbsent(row.key().place(), row));
    for (String solver : set.solvers().keySet()) {
      pool.entrants()
          .add(
              new SolverResults(
                  label(solver, archive, set),
                  solver,
                  archive,
                  List.of(set),
                  archive.trials(set.source(), solver).stream()));
    }
  }

  private Pool newPool(SetSource source) {
    Pool pool = new Pool(source, new TreeMap<>(), new ArrayList<>());
    pools.add(pool);
    return pool;
  }

  /** A label that several folders use in one domain gets its folder's name behind it. */
  private String label(String solver, LoadedFolder archive, Manifest.SetEntry set) {
    Predicate<Manifest.SetEntry> hasNamesake =
        other ->
            other.source().domain().equals(set.source().domain())
                && other.solvers().containsKey(solver);
    List<Path> users =
        archives.stream()
            .map(LoadedFolder::folder)
            .filter(folder -> folder.manifest().sets().stream().anyMatch(hasNamesake))
            .map(ResultsFolder::path)
            .toList();
    if (users.size() == 1) {
      return solver;
    }
    Path path = archive.folder().path();
    boolean namesDiffer = users.stream().map(Sections::nameOf).distinct().count() == users.size();
    return solver + " (" + (namesDiffer ? nameOf(path) : path.toString()) + ")";
  }

  private static String nameOf(Path folder) {
    return String.valueOf(folder.toAbsolutePath().normalize().getFileName());
  }

  private static Section joined(List<Pool> pools) {
    Map<String, SolverResults> entrants = new LinkedHashMap<>();
    pools.stream()
        .flatMap(pool -> pool.entrants().stream())
        .forEach(entrant -> entrants.merge(entrant.label(), entrant, SolverResults::plus));
    return new Section(
        pools.stream().flatMap(pool -> pool.instances().values().stream()).toList(),
        List.copyOf(entrants.values()));
  }
}
