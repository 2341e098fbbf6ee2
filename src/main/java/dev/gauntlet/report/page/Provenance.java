package dev.gauntlet.report.page;

import static java.util.stream.Collectors.joining;

import dev.gauntlet.experiment.Machine;
import dev.gauntlet.results.folder.Manifest;
import dev.gauntlet.settings.Setting;
import dev.gauntlet.text.Numbers;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Describes how results were made: the commands, the machines, the input files and the solvers. */
final class Provenance {
  private static final int MAX_FILES = 50;

  private Provenance() {}

  static List<PageModel.LaunchView> launches(List<Manifest> manifests) {
    return manifests.stream()
        .flatMap(each -> each.launches().stream())
        .map(Provenance::launch)
        .toList();
  }

  private static PageModel.LaunchView launch(Manifest.Launch launch) {
    Machine machine = launch.machine();
    return new PageModel.LaunchView(
        launch.started(),
        launch.command(),
        launch.note(),
        "Gauntlet %s, %s on %s, %s, %s MB, %s, %s"
            .formatted(
                launch.version(),
                Numbers.counted(launch.jobs(), "job"),
                machine.cpu(),
                Numbers.counted(machine.cores(), "core"),
                machine.memoryMb(),
                machine.system(),
                machine.java()),
        launch.batches().stream().map(Provenance::flags).toList());
  }

  /** The settings of a batch or match, written as flags. */
  private static String flags(Map<String, List<String>> settings) {
    return settings.entrySet().stream()
        .filter(each -> !each.getKey().equals(Setting.OUT.toString()))
        .flatMap(each -> each.getValue().stream().map(value -> "--" + each.getKey() + " " + value))
        .collect(joining(" "));
  }

  static List<PageModel.SetUpView> setUps(List<Manifest> manifests) {
    return manifests.stream()
        .flatMap(
            each ->
                Stream.concat(
                    each.sets().stream().map(Provenance::set),
                    each.matches().stream().map(Provenance::match)))
        .distinct()
        .toList();
  }

  private static PageModel.SetUpView set(Manifest.SetEntry set) {
    return new PageModel.SetUpView(
        set.source().name(),
        set.source().allFiles().stream()
            .limit(MAX_FILES)
            .map(file -> file.path() + ": SHA-256 " + file.sha256())
            .toList(),
        solvers(set.solvers()));
  }

  private static PageModel.SetUpView match(Manifest.MatchEntry match) {
    return new PageModel.SetUpView(
        match.name() + " match", List.of(describe(match.conditions())), solvers(match.players()));
  }

  private static List<PageModel.SolverView> solvers(Map<String, Map<String, String>> definitions) {
    return definitions.entrySet().stream()
        .map(each -> new PageModel.SolverView(each.getKey(), describe(each.getValue())))
        .toList();
  }

  private static String describe(Map<String, String> entries) {
    return entries.entrySet().stream()
        .filter(each -> !each.getValue().isEmpty())
        .map(each -> each.getKey() + " " + each.getValue())
        .collect(joining(", "));
  }
}
