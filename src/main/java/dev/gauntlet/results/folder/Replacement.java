package dev.gauntlet.results.folder;

import static java.util.stream.Collectors.toSet;

import dev.gauntlet.api.InputException;
import dev.gauntlet.experiment.Contender;
import dev.gauntlet.experiment.Experiment;
import dev.gauntlet.results.InstanceKey;
import dev.gauntlet.results.RunRow;
import dev.gauntlet.text.Names;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;

/**
 * Takes the rows of some solvers out of a results folder, so that mended versions can run under the
 * same labels. The old rows move to a results folder of their own, under {@code earlier/}.
 */
public final class Replacement {
  private static final String PARENT = "earlier";

  private Replacement() {}

  /**
   * Moves the rows, unless the experiment contradicts the rest of the folder.
   *
   * @param labels labels of the experiment; one that the folder has only with options behind it, as
   *     after a sweep, stands for all of those
   * @return the folder of the old rows
   */
  public static Path setAside(
      FolderLock lock, Experiment experiment, List<String> labels, Manifest.Launch launch)
      throws IOException {
    ResultsFolder whole = ResultsFolder.read(lock.path());
    Set<String> entered = experiment.contenders().stream().map(Contender::label).collect(toSet());
    BiPredicate<Manifest.SetEntry, String> isReplaced =
        (set, stored) ->
            labels.stream()
                .filter(label -> standsFor(label, stored) && isEntered(label, set, experiment))
                .anyMatch(
                    label ->
                        label.equals(stored)
                            || entered.contains(stored)
                            || !set.solvers().containsKey(label));
    for (String label : labels) {
      requireStoredAndEntered(label, whole, experiment);
    }
    new ResumeOrMerge(only(whole, isReplaced.negate(), whole.manifest().matches()))
        .startOrResume(experiment, launch);
    Path aside =
        IntStream.iterate(1, number -> number + 1)
            .mapToObj(number -> lock.path().resolve(PARENT).resolve(Integer.toString(number)))
            .filter(path -> !Files.exists(path))
            .findFirst()
            .orElseThrow();
    try (FolderLock asideLock = FolderLock.at(aside)) {
      Merge.into(asideLock, only(whole, isReplaced, List.of()));
    }
    FolderRepair.keep(whole, only(whole, isReplaced.negate(), List.of()).runs());
    return aside;
  }

  private static boolean standsFor(String label, String stored) {
    return stored.equals(label) || stored.startsWith(label + ":") || stored.startsWith(label + "@");
  }

  private static boolean isEntered(String label, Manifest.SetEntry set, Experiment experiment) {
    InstanceKey first = new InstanceKey(set.source().domain(), set.source().name(), 1);
    return experiment.batches().stream()
        .filter(batch -> batch.sets().stream().anyMatch(each -> first.isIn(each.source())))
        .flatMap(batch -> batch.contenders().stream())
        .anyMatch(contender -> standsFor(label, contender.label()));
  }

  private static void requireStoredAndEntered(
      String label, ResultsFolder folder, Experiment experiment) {
    List<String> stored = folder.runs().stream().map(run -> run.key().solver()).distinct().toList();
    if (stored.stream().noneMatch(each -> standsFor(label, each))) {
      throw new InputException(
              "the folder has no run of '%s'.%s".formatted(label, Names.suggestion(label, stored)))
          .at("--replace");
    }
    if (folder.manifest().sets().stream().noneMatch(set -> isEntered(label, set, experiment))) {
      throw new InputException(
              "enter the new '%s' with --solver or --program, on the folder's problems"
                  .formatted(label))
          .at("--replace");
    }
  }

  /** A copy of a folder's description and rows, with only some solvers and matches. */
  private static ResultsFolder only(
      ResultsFolder folder,
      BiPredicate<Manifest.SetEntry, String> isKept,
      List<Manifest.MatchEntry> matches) {
    Manifest manifest = folder.manifest();
    List<Manifest.SetEntry> sets = new ArrayList<>();
    for (Manifest.SetEntry set : manifest.sets()) {
      Manifest.SetEntry part = set.withSolvers(label -> isKept.test(set, label));
      if (!part.solvers().isEmpty()) {
        sets.add(part);
      }
    }
    List<RunRow> runs =
        folder.runs().stream()
            .filter(
                run ->
                    sets.stream()
                        .anyMatch(
                            set ->
                                run.key().instance().isIn(set.source())
                                    && set.solvers().containsKey(run.key().solver())))
            .toList();
    return new ResultsFolder(
        folder.path(),
        new Manifest(
            manifest.format(), sets, matches, manifest.launches(), manifest.instancesSha256()),
        folder.instances(),
        runs,
        matches.isEmpty() ? List.of() : folder.games());
  }
}
