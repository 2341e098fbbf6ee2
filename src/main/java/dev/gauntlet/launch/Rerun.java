package dev.gauntlet.launch;

import static java.util.stream.Collectors.toSet;

import dev.gauntlet.api.InputException;
import dev.gauntlet.experiment.Batch;
import dev.gauntlet.experiment.Experiment;
import dev.gauntlet.experiment.plan.StoredSet;
import dev.gauntlet.results.InstanceRow;
import dev.gauntlet.results.RunRow;
import dev.gauntlet.results.folder.Manifest;
import dev.gauntlet.results.folder.ResultsFolder;
import dev.gauntlet.settings.Settings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Plans stored versions of solvers again, all in one batch, so that their runs alternate on the
 * machine.
 */
public final class Rerun {
  private Rerun() {}

  /**
   * A solver as a results folder has it.
   *
   * @param folder the folder
   * @param storedLabel its label there
   * @param label its label in the new folder
   */
  public record Version(ResultsFolder folder, String storedLabel, String label) {}

  /** The runs that one version has done on one set. */
  private record VersionOnSet(
      Version version, Manifest.SetEntry set, Set<String> fingerprints, int seeds) {
    static VersionOnSet of(Version version, Manifest.SetEntry set) {
      List<RunRow> runs =
          version.folder.runs().stream()
              .filter(
                  run ->
                      run.key().solver().equals(version.storedLabel)
                          && run.key().instance().isIn(set.source()))
              .toList();
      return new VersionOnSet(
          version,
          set,
          runs.stream().map(run -> version.folder.instanceOf(run).fingerprint()).collect(toSet()),
          runs.stream().mapToInt(run -> run.key().seed()).max().orElse(0));
    }
  }

  /**
   * Plans the versions on the instances and seeds that all of them have run, each under its own
   * limits. The problems and the judge are those of the last version's folder. Stored commands are
   * run, so the user must have asked for that.
   *
   * @param judge options of the domain that take the place of the stored ones
   * @throws InputException if the folder does not hold all that a version needs
   */
  public static Experiment plan(List<Version> versions, Settings judge, Path out) {
    ResultsFolder last = versions.get(versions.size() - 1).folder;
    StoredExperiment problems = new StoredExperiment(last);
    List<List<VersionOnSet>> done =
        versions.stream()
            .map(
                version ->
                    version.folder.manifest().sets().stream()
                        .map(set -> VersionOnSet.of(version, set))
                        .toList())
            .toList();
    List<Experiment> plans = new ArrayList<>();
    List<Batch> batches = new ArrayList<>();
    for (Manifest.SetEntry set : last.manifest().sets()) {
      List<InstanceRow> rows =
          last.instances().values().stream().filter(row -> row.key().isIn(set.source())).toList();
      List<VersionOnSet> entered =
          done.stream()
              .flatMap(sets -> mostAlike(sets, set.source().domain(), rows).stream())
              .toList();
      SortedMap<Integer, Double> shared = new TreeMap<>();
      rows.stream()
          .filter(
              row ->
                  entered.stream().allMatch(each -> each.fingerprints.contains(row.fingerprint())))
          .forEach(row -> shared.put(row.key().number(), row.bestKnown()));
      if (entered.size() == versions.size() && !shared.isEmpty()) {
        StoredSet stored =
            new StoredSet(
                set.source(),
                ResultsFolder.inputsOf(last.path()),
                shared,
                entered.stream().mapToInt(VersionOnSet::seeds).min().orElseThrow());
        List<Experiment> ofSet =
            entered.stream()
                .map(
                    each ->
                        new StoredSolver(each.version, each.set)
                            .planOn(stored, problems.keptSettings().overriddenBy(judge)))
                .toList();
        batches.add(joined(ofSet.stream().map(plan -> plan.batches().get(0)).toList()));
        plans.addAll(ofSet);
      }
    }
    if (plans.isEmpty()) {
      throw new InputException("there is no instance that all these solvers have run");
    }
    Experiment experiment = plans.get(plans.size() - 1).with(batches, List.of(), out);
    plans.forEach(plan -> experiment.inputs().putAll(plan.inputs()));
    return experiment;
  }

  /** The set on which a version has run the most of some instances, whatever the set is called. */
  private static Optional<VersionOnSet> mostAlike(
      List<VersionOnSet> sets, String domain, List<InstanceRow> rows) {
    return sets.stream()
        .filter(each -> each.seeds > 0 && each.set.source().domain().equals(domain))
        .max(
            Comparator.comparingLong(
                each ->
                    rows.stream()
                        .map(InstanceRow::fingerprint)
                        .filter(each.fingerprints::contains)
                        .count()));
  }

  private static Batch joined(List<Batch> batches) {
    Batch last = batches.get(batches.size() - 1);
    if (batches.stream().anyMatch(batch -> batch.totalNanos().isPresent())) {
      throw new InputException(
          "solvers under --total-time cannot be run again in turns, because each plans its own rounds");
    }
    if (!batches.stream().allMatch(batch -> batch.target().equals(last.target()))) {
      throw new InputException("solvers with different targets cannot be run again together");
    }
    return last.narrowedTo(
        batches.stream().flatMap(batch -> batch.contenders().stream()).toList(),
        last.instances(),
        last.seeds());
  }
}
