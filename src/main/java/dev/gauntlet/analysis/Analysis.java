package dev.gauntlet.analysis;

import static java.util.stream.Collectors.toSet;

import dev.gauntlet.api.InputException;
import dev.gauntlet.output.Inputs;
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
 * @param measure what the user chose to rank by, instead of the measure that the folders were run
 *     with
 */
public record Analysis(
    List<LoadedFolder> folders,
    References references,
    List<Ranking> rankings,
    List<Tournament> tournaments,
    Optional<Measure> measure) {
  /** Reads results folders, and ranks all their solvers by the measure that they were run with. */
  public static Analysis of(List<Path> paths, Registry registry) {
    return of(paths, registry, Optional.empty());
  }

  /** Reads results folders, and ranks all their solvers by a measure if one is given. */
  public static Analysis of(List<Path> paths, Registry registry, Optional<Measure> measure) {
    Set<Path> seen = new HashSet<>();
    for (Path path : paths) {
      if (!seen.add(path.toAbsolutePath().normalize())) {
        throw new InputException("this folder is given twice").at(path.toString());
      }
    }
    return ofFolders(
        paths.stream().map(ResultsFolder::read).toList(), registry, List.of(), measure);
  }

  /**
   * Ranks folders that have been read.
   *
   * @param labels the solvers to rank; all of them if the list is empty
   */
  public static Analysis ofFolders(
      List<ResultsFolder> read, Registry registry, List<String> labels, Optional<Measure> measure) {
    InstanceIds ids = InstanceIds.byContent();
    List<LoadedFolder> folders =
        read.stream().map(folder -> new LoadedFolder(folder, registry, ids)).toList();
    References references = withRankedTargets(new References(folders, ids), folders);
    Predicate<String> isShown = selection(read, labels);
    Optional<Measure> given = measure.map(each -> each.foundIn(folders));
    return new Analysis(
        folders,
        references,
        Sections.of(folders, isShown, references).stream()
            .map(section -> Ranking.of(section, given))
            .toList(),
        read.stream().flatMap(folder -> Tournament.of(folder, isShown).stream()).toList(),
        given);
  }

  /**
   * Ranks the solvers of one folder against references that the runs of other folders help to set.
   */
  public static Analysis against(
      ResultsFolder read, List<ResultsFolder> others, Registry registry) {
    InstanceIds ids = InstanceIds.byContentAndJudge();
    List<LoadedFolder> all =
        Stream.concat(Stream.of(read), others.stream())
            .map(folder -> new LoadedFolder(folder, registry, ids))
            .toList();
    List<LoadedFolder> shown = List.of(all.get(0));
    References references = withRankedTargets(new References(all, ids), shown);
    return new Analysis(
        shown,
        references,
        Sections.of(shown, label -> true, references).stream()
            .map(section -> Ranking.of(section, Optional.empty()))
            .toList(),
        List.of(),
        Optional.empty());
  }

  /** A solver that gets no rank because of its target must not change how the others are ranked. */
  private static References withRankedTargets(References references, List<LoadedFolder> folders) {
    return references.hasMixedTargets()
        ? references.withTargetsOf(
            Sections.of(folders, label -> true, references).stream()
                .flatMap(section -> new EqualLimits(section.solvers()).solvers().stream()))
        : references;
  }

  /** The solvers of all sections. A label comes once for each section that it is in. */
  public List<SolverResults> solvers() {
    return rankings.stream().flatMap(ranking -> ranking.section().solvers().stream()).toList();
  }

  /** The files that its folders are made of, which no output may replace. */
  public Inputs inputs() {
    return Inputs.union(folders.stream().map(folder -> folder.folder().inputs()).toList());
  }

  /** Ranks parts of its sections against the same references, and shows only some players. */
  public Analysis showing(List<Section> sections, Predicate<String> isPlayerShown) {
    return new Analysis(
        folders,
        references,
        sections.stream().map(section -> Ranking.of(section, measure)).toList(),
        tournaments.stream()
            .filter(each -> each.match().players().keySet().stream().anyMatch(isPlayerShown))
            .map(each -> each.showing(isPlayerShown))
            .toList(),
        measure);
  }

  /** The same results, ranked by another measure. */
  public Analysis rankedBy(Measure other) {
    Optional<Measure> given = Optional.of(other.foundIn(folders));
    return new Analysis(
        folders,
        references,
        rankings.stream().map(ranking -> Ranking.of(ranking.section(), given)).toList(),
        tournaments,
        given);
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
