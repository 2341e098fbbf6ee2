package dev.gauntlet.analysis;

import static java.util.stream.Collectors.toSet;

import dev.gauntlet.api.InputException;
import dev.gauntlet.plugin.Registry;
import dev.gauntlet.results.folder.Manifest;
import dev.gauntlet.results.folder.ResultsFolder;
import dev.gauntlet.text.Names;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The results of one or more folders, ranked and ready to be reported.
 *
 * @param folders the folders
 * @param references the reference of each instance
 * @param rankings one for each section
 * @param tournaments one for each match
 */
public record Analysis(
    List<LoadedFolder> folders,
    References references,
    List<Ranking> rankings,
    List<Tournament> tournaments) {
  /** Reads results folders, and ranks all their solvers by the measure that they were run with. */
  public static Analysis of(List<Path> paths, Registry registry) {
    return of(paths, registry, List.of());
  }

  public static Analysis of(List<Path> paths, Registry registry, List<String> labels) {
    return of(paths, registry, labels, Optional.empty());
  }

  /**
   * Reads and ranks results folders.
   *
   * @param labels the solvers to show; all of them if the list is empty
   * @param measure what to rank by, instead of the measure that the folders were run with
   */
  public static Analysis of(
      List<Path> paths, Registry registry, List<String> labels, Optional<Measure> measure) {
    Set<Path> seen = new HashSet<>();
    for (Path path : paths) {
      if (!seen.add(path.toAbsolutePath().normalize())) {
        throw new InputException("this folder is given twice").at(path.toString());
      }
    }
    return ofFolders(paths.stream().map(ResultsFolder::read).toList(), registry, labels, measure);
  }

  /** Ranks folders that have been read. */
  public static Analysis ofFolders(
      List<ResultsFolder> read, Registry registry, List<String> labels, Optional<Measure> measure) {
    InstanceIds ids = new InstanceIds();
    List<LoadedFolder> folders =
        read.stream().map(folder -> new LoadedFolder(folder, registry, ids)).toList();
    References references = new References(folders, ids);
    Predicate<String> isShown = selection(read, labels);
    Optional<Measure> given = measure.map(each -> each.foundIn(folders));
    return new Analysis(
        folders,
        references,
        Sections.of(folders, isShown, references).stream()
            .map(section -> Ranking.of(section, given))
            .toList(),
        read.stream()
            .flatMap(
                folder ->
                    folder.manifest().matches().stream()
                        .filter(match -> match.players().keySet().stream().anyMatch(isShown))
                        .map(match -> new Tournament(match, folder.games(), isShown)))
            .toList());
  }

  private static Predicate<String> selection(List<ResultsFolder> folders, List<String> labels) {
    List<String> known =
        folders.stream()
            .map(ResultsFolder::manifest)
            .flatMap(
                manifest ->
                    Stream.concat(
                        manifest.sets().stream().map(Manifest.SetEntry::solvers),
                        manifest.matches().stream().map(Manifest.MatchEntry::players)))
            .flatMap(definitions -> definitions.keySet().stream())
            .distinct()
            .toList();
    Set<String> chosen =
        labels.stream()
            .map(label -> Names.find("solver", label, known, each -> each))
            .collect(toSet());
    return label -> chosen.isEmpty() || chosen.contains(label);
  }

  /** The measure that some solvers were run with, or the default if they were run with several. */
  static Measure storedMeasure(List<SolverResults> solvers) {
    List<Measure> stored =
        solvers.stream()
            .flatMap(solver -> solver.sets().stream())
            .map(Manifest.SetEntry::rankBy)
            .filter(text -> !text.isEmpty())
            .map(Measure::parse)
            .distinct()
            .toList();
    return stored.size() == 1 ? stored.get(0) : Measure.RELATIVE;
  }
}
