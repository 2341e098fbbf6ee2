package dev.gauntlet.cli;

import static java.util.stream.Collectors.joining;

import dev.gauntlet.analysis.LoadedFolder;
import dev.gauntlet.api.InputException;
import dev.gauntlet.problems.SetSource;
import dev.gauntlet.results.folder.Manifest;
import dev.gauntlet.text.Names;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import picocli.CommandLine.Option;

/** The options that pick a set and solvers from a results folder. */
final class SetAndSolverFlags {
  @Option(names = "--set", paramLabel = "NAME", description = "The set, if the folder has several.")
  private Optional<String> set = Optional.empty();

  @Option(
      names = "--solver",
      paramLabel = "LABEL",
      description = "Use this solver's answers. Default: the best of all solvers.")
  private Optional<String> solver = Optional.empty();

  boolean isGiven() {
    return set.isPresent() || solver.isPresent();
  }

  Manifest.SetEntry set(LoadedFolder loaded) {
    List<Manifest.SetEntry> sets = loaded.folder().manifest().sets();
    if (set.isPresent()) {
      return Names.find("set", set.get(), sets, entry -> nameOf(entry, sets));
    }
    List<Manifest.SetEntry> entered =
        sets.stream()
            .filter(entry -> solver.map(entry.solvers()::containsKey).orElse(true))
            .toList();
    List<Manifest.SetEntry> candidates = entered.isEmpty() ? sets : entered;
    if (candidates.size() != 1) {
      String names = candidates.stream().map(entry -> nameOf(entry, sets)).collect(joining(", "));
      throw new InputException(
              sets.isEmpty()
                  ? "the folder has no runs"
                      + (loaded.folder().games().isEmpty()
                          ? " yet"
                          : ", only games; see games.csv, or show --game N")
                  : "choose a set with --set: " + names)
          .at(loaded.folder().path().toString());
    }
    return candidates.get(0);
  }

  /** Sets of different domains may share a name. */
  private static String nameOf(Manifest.SetEntry entry, List<Manifest.SetEntry> sets) {
    SetSource source = entry.source();
    boolean shared =
        sets.stream().filter(each -> each.source().name().equals(source.name())).count() > 1;
    return shared ? source.domain() + "/" + source.name() : source.name();
  }

  List<String> solvers(Manifest.SetEntry entry) {
    Set<String> labels = entry.solvers().keySet();
    return solver.isEmpty()
        ? List.copyOf(labels)
        : List.of(Names.find("solver", solver.get(), labels, label -> label));
  }
}
