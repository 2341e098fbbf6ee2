package dev.gauntlet.cli;

import dev.gauntlet.analysis.History;
import dev.gauntlet.analysis.SolverResults;
import dev.gauntlet.api.InputException;
import dev.gauntlet.output.NumberedFolders;
import dev.gauntlet.plugin.Registry;
import dev.gauntlet.results.folder.ResultsFolder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/**
 * Finds the numbered results folder that a short name stands for: its number, {@code last} or
 * {@code best}.
 */
final class FolderNames {
  /** The help text for an argument that is one results folder. */
  static final String ONE = "A results folder: its path, its number, last or best.";

  /** The help text for an argument that is several results folders. */
  static final String SEVERAL = "Results folders: paths, numbers, last or best.";

  static final String LAST = "last";
  private static final String BEST = "best";
  private static final Pattern NUMBER = Pattern.compile("\\d{1,9}");

  private final Path parent;
  private final Registry registry;
  private final Consumer<String> notes;

  /** The numbered folders are in {@code parent}. */
  FolderNames(Path parent, Registry registry, Consumer<String> notes) {
    this.parent = parent;
    this.registry = registry;
    this.notes = notes;
  }

  /** The folder to read. A results folder that really has the given name comes first. */
  Path toRead(Path given) {
    String name = given.toString();
    if (!isShortName(name) || ResultsFolder.isAt(given)) {
      return given;
    }
    return find(name)
        .orElseThrow(
            () ->
                new InputException(
                        "there is no such results folder in "
                            + parent
                            + "; 'gauntlet history' lists them")
                    .at(name));
  }

  /**
   * The folder to write to. Any folder that really has the given name comes first, and a name that
   * stands for none is a new folder.
   */
  Path toWrite(Path given) {
    String name = given.toString();
    return isShortName(name) && !Files.exists(given) ? find(name).orElse(given) : given;
  }

  static boolean isShortName(String name) {
    return name.equals(LAST) || name.equals(BEST) || NUMBER.matcher(name).matches();
  }

  private Optional<Path> find(String name) {
    List<NumberedFolders.Folder> folders = NumberedFolders.in(parent);
    Optional<NumberedFolders.Folder> last = folders.stream().reduce((earlier, later) -> later);
    Optional<Path> found =
        switch (name) {
          case LAST -> last.map(NumberedFolders.Folder::path);
          case BEST -> last.flatMap(folder -> bestOf(folder.experiment()));
          default -> withNumber(name, folders);
        };
    found.ifPresent(folder -> notes.accept(name + " is " + folder));
    return found;
  }

  private static Optional<Path> withNumber(String number, List<NumberedFolders.Folder> folders) {
    List<Path> matches =
        folders.stream()
            .filter(folder -> folder.number() == Integer.parseInt(number))
            .map(NumberedFolders.Folder::path)
            .toList();
    if (matches.size() > 1) {
      throw new InputException("several results folders have this number: " + matches).at(number);
    }
    return matches.stream().findFirst();
  }

  /**
   * The folder whose solver ranks first among the folders of an experiment. They are ranked on the
   * selection of instances that has been run most, so that a quick test of one instance cannot win.
   * Of equals, the oldest wins.
   */
  private Optional<Path> bestOf(String experiment) {
    History history = new History(parent, experiment::equals, registry, notes);
    Map<List<Integer>, Integer> runCounts = new LinkedHashMap<>();
    List<History.Entry> entries = history.entries();
    for (History.Entry entry : entries) {
      if (!entry.solver().hadSameJudgeAs(entries.get(entries.size() - 1).solver())) {
        continue;
      }
      List<Integer> ids = entry.solver().instanceIds().boxed().toList();
      runCounts.merge(ids, ids.size(), Integer::sum);
    }
    return runCounts.entrySet().stream()
        .max(
            Map.Entry.<List<Integer>, Integer>comparingByValue()
                .thenComparingInt(entry -> entry.getKey().size()))
        .map(selection -> firstOn(selection.getKey(), history));
  }

  private static Path firstOn(List<Integer> instanceIds, History history) {
    List<SolverResults> candidates =
        history.entries().stream()
            .map(History.Entry::solver)
            .filter(solver -> instanceIds.stream().allMatch(solver::hasRun))
            .toList();
    return history
        .criteria(candidates.get(0).domain(), Optional.empty())
        .order(candidates, instanceIds.stream().mapToInt(id -> id).toArray())
        .get(0)
        .get(0)
        .folder()
        .folder()
        .path();
  }
}
