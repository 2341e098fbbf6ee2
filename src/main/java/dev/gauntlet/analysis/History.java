package dev.gauntlet.analysis;

import static java.util.stream.Collectors.groupingBy;

import dev.gauntlet.api.InputException;
import dev.gauntlet.output.NumberedFolders;
import dev.gauntlet.plugin.Registry;
import dev.gauntlet.results.folder.Manifest;
import dev.gauntlet.results.folder.ResultsFolder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * The numbered results folders in one parent folder. The solvers of all these folders are measured
 * against the same references, so a relative score compares with the best score in any of the
 * folders.
 */
public final class History {

  private final List<Entry> entries = new ArrayList<>();
  private final List<LoadedFolder> folders = new ArrayList<>();
  private final References references;

  /**
   * One solver in one folder.
   *
   * @param folder the folder's name
   * @param launch the last command that the solver was entered in
   * @param solver the solver's results in one domain
   */
  public record Entry(String folder, Manifest.Launch launch, SolverResults solver) {}

  /**
   * Reads the folders whose experiment's name passes {@code isListed}. A folder that cannot be read
   * is skipped, and is reported to {@code notes}.
   */
  public History(
      Path parent, Predicate<String> isListed, Registry registry, Consumer<String> notes) {
    InstanceIds ids = InstanceIds.byContentAndJudge();
    for (NumberedFolders.Folder folder : NumberedFolders.in(parent)) {
      try {
        if (isListed.test(folder.experiment())) {
          add(
              String.valueOf(folder.path().getFileName()),
              new LoadedFolder(ResultsFolder.read(folder.path()), registry, ids));
        }
      } catch (InputException e) {
        notes.accept("left out " + e.getMessage());
      }
    }
    references = new References(folders, ids);
  }

  /** The name of a numbered folder without its number. */
  public static String experimentOf(String folder) {
    return folder.replaceFirst("^\\d+-", "");
  }

  private void add(String name, LoadedFolder folder) {
    Manifest manifest = folder.folder().manifest();
    Map<List<String>, SolverResults> byDomainAndLabel = new LinkedHashMap<>();
    for (Manifest.SetEntry set : manifest.sets()) {
      for (String label : set.solvers().keySet()) {
        byDomainAndLabel.merge(
            List.of(set.source().domain(), label),
            new SolverResults(
                label + " (" + name + ")",
                label,
                folder,
                List.of(set),
                folder.trials(set.source(), label).stream()),
            SolverResults::plus);
      }
    }
    folders.add(folder);
    byDomainAndLabel.values().stream()
        .filter(solver -> !solver.trials().isEmpty())
        .forEach(solver -> entries.add(new Entry(name, launchOf(solver, manifest), solver)));
  }

  private static Manifest.Launch launchOf(SolverResults solver, Manifest manifest) {
    List<Manifest.Launch> launches =
        solver.launches().isEmpty() ? manifest.launches() : solver.launches();
    return launches.get(launches.size() - 1);
  }

  /** The folders that could be read, the oldest first. */
  public List<ResultsFolder> folders() {
    return folders.stream().map(LoadedFolder::folder).toList();
  }

  /**
   * The predecessor of each entry that has one. Of the earlier entries with its label, that is the
   * latest one that has run the most of its instances. If no earlier entry has its label, and it is
   * alone in its folder, the entries that were alone in theirs are taken instead.
   */
  public Map<Entry, Entry> predecessors() {
    Map<String, Long> sizes =
        entries.stream().collect(groupingBy(Entry::folder, Collectors.counting()));
    Predicate<Entry> isAlone = entry -> sizes.getOrDefault(entry.folder, 0L) == 1;
    Map<Entry, Entry> predecessors = new HashMap<>();
    for (int index = 0; index < entries.size(); index++) {
      Entry now = entries.get(index);
      List<Entry> earlier = entries.subList(0, index);
      closest(now, earlier, entry -> entry.solver.storedLabel().equals(now.solver.storedLabel()))
          .or(() -> closest(now, earlier, entry -> isAlone.test(now) && isAlone.test(entry)))
          .ifPresent(before -> predecessors.put(now, before));
    }
    return predecessors;
  }

  private static Optional<Entry> closest(
      Entry now, List<Entry> earlier, Predicate<Entry> isCandidate) {
    Optional<Entry> closest = Optional.empty();
    long maxShared = 0;
    for (int index = earlier.size() - 1;
        index >= 0 && maxShared < now.solver.instanceCount();
        index--) {
      Entry entry = earlier.get(index);
      long shared =
          isCandidate.test(entry)
              ? now.solver.instanceIds().filter(entry.solver::hasRun).count()
              : 0;
      if (shared > maxShared) {
        closest = Optional.of(entry);
        maxShared = shared;
      }
    }
    return closest;
  }

  /** Whether the entry before one with the same label had another scorer or tester. */
  public boolean hasNewJudge(Entry now) {
    return entries.subList(0, entries.indexOf(now)).stream()
        .map(Entry::solver)
        .filter(
            before ->
                before.storedLabel().equals(now.solver.storedLabel())
                    && before.domain().equals(now.solver.domain()))
        .reduce((earlier, later) -> later)
        .filter(before -> !before.hadSameJudgeAs(now.solver))
        .isPresent();
  }

  /** The entries, the oldest first. */
  public List<Entry> entries() {
    return entries;
  }

  /**
   * The criteria for the entries of a domain. If no measure is given, the measure of the domain's
   * newest folder is used.
   */
  public Criteria criteria(String domain, Optional<Measure> measure) {
    List<SolverResults> solvers =
        entries.stream()
            .map(Entry::solver)
            .filter(solver -> solver.domain().equals(domain))
            .toList();
    Measure chosen =
        measure
            .map(each -> each.foundIn(folders))
            .orElseGet(
                () ->
                    Ranking.storedMeasure(
                        solvers.subList(solvers.size() - 1, solvers.size()), warning -> {}));
    return new Criteria(chosen, solvers, references);
  }

  /**
   * An entry of the newest folder and an earlier one to compare it with.
   *
   * @param now the new entry
   * @param last the latest earlier entry, with the same label if there is one
   * @param best the earlier entry that ranks first
   * @param criteria what they are compared by
   */
  public record Step(Entry now, Entry last, Entry best, Criteria criteria) {}

  /**
   * Returns a step for each solver of a folder, if an earlier folder has results on that solver's
   * instances.
   */
  public List<Step> stepsTo(String folder) {
    List<Step> steps = new ArrayList<>();
    // The solvers of a folder mostly share their instances, so the earlier entries are ranked once
    // for all.
    Map<List<Integer>, List<Entry>> closestByInstances = new HashMap<>();
    Map<List<Integer>, SolverResults> bestByInstances = new HashMap<>();
    Map<String, Criteria> criteriaByDomain = new HashMap<>();
    for (Entry now : entries.stream().filter(entry -> entry.folder.equals(folder)).toList()) {
      List<Integer> ids = now.solver.instanceIds().boxed().toList();
      List<Entry> earlier = closestByInstances.computeIfAbsent(ids, key -> closestBefore(now));
      if (!earlier.isEmpty()) {
        List<Entry> sameLabel =
            earlier.stream()
                .filter(entry -> entry.solver.storedLabel().equals(now.solver.storedLabel()))
                .toList();
        List<Entry> candidates = sameLabel.isEmpty() ? earlier : sameLabel;
        Criteria criteria =
            criteriaByDomain.computeIfAbsent(
                now.solver.domain(), domain -> criteria(domain, Optional.empty()));
        SolverResults best =
            bestByInstances.computeIfAbsent(
                ids,
                key -> {
                  int[] common =
                      now.solver
                          .instanceIds()
                          .filter(id -> earlier.stream().allMatch(entry -> entry.solver.hasRun(id)))
                          .toArray();
                  return criteria
                      .order(earlier.stream().map(Entry::solver).toList(), common)
                      .get(0)
                      .get(0);
                });
        steps.add(
            new Step(
                now,
                candidates.get(candidates.size() - 1),
                earlier.stream()
                    .filter(entry -> entry.solver.equals(best))
                    .findFirst()
                    .orElseThrow(),
                criteria));
      }
    }
    return steps;
  }

  /**
   * The earlier entries that share the most instances with {@code now}. So an earlier quick test on
   * a few instances is not chosen.
   */
  private List<Entry> closestBefore(Entry now) {
    TreeMap<Long, List<Entry>> bySharedCount =
        entries.stream()
            .takeWhile(entry -> !entry.folder.equals(now.folder))
            .collect(
                groupingBy(
                    entry -> now.solver.instanceIds().filter(entry.solver::hasRun).count(),
                    TreeMap::new,
                    Collectors.toList()));
    bySharedCount.remove(0L);
    return bySharedCount.isEmpty() ? List.of() : bySharedCount.lastEntry().getValue();
  }
}
