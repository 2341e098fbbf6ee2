package dev.gauntlet.analysis;

import static java.util.stream.Collectors.toSet;

import dev.gauntlet.api.InputException;
import dev.gauntlet.plugin.Registry;
import dev.gauntlet.text.Names;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The results of one or more folders, ready to be reported.
 *
 * @param archives the folders
 * @param rankings one for each section
 * @param tournaments one for each match
 */
public record Analysis(
    List<LoadedFolder> archives, List<Ranking> rankings, List<Tournament> tournaments) {
  /** Reads and ranks results folders. */
  public static Analysis of(List<Path> folders, Registry registry) {
    return of(folders, registry, List.of());
  }

  /** The same for some solvers alone, by their labels; with none, for all. */
  public static Analysis of(List<Path> folders, Registry registry, List<String> solvers) {
    Set<Path> seen = new HashSet<>();
    for (Path folder : folders) {
      if (!seen.add(folder.toAbsolutePath().normalize())) {
        throw new InputException("this folder is given twice").at(folder.toString());
      }
    }
    InstanceIds contents = new InstanceIds();
    List<LoadedFolder> archives =
        folders.stream().map(path -> new LoadedFolder(path, registry, contents)).toList();
    if (!solvers.isEmpty()) {
      List<Set<String>> entered =
          archives.stream()
              .flatMap(archive -> archive.folder().manifest().sets().stream())
              .map(set -> set.solvers().keySet())
              .toList();
      Set<String> chosen =
          solvers.stream()
              .map(
                  label ->
                      Names.find(
                          "solver",
                          label,
                          entered.stream().flatMap(Set::stream).distinct().toList(),
                          each -> each))
              .collect(toSet());
      entered.forEach(labels -> labels.retainAll(chosen));
    }
    List<Tournament> tournaments =
        archives.stream()
            .map(LoadedFolder::folder)
            .flatMap(
                folder ->
                    folder.manifest().matches().stream()
                        .map(match -> new Tournament(match, folder.games())))
            .toList();
    return new Analysis(
        archives, Sections.of(archives).stream().map(Ranking::of).toList(), tournaments);
  }
}
