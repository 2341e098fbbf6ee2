package dev.gauntlet.cli;

import dev.gauntlet.analysis.Analysis;
import dev.gauntlet.analysis.select.ResultFilter;
import dev.gauntlet.plugin.Registry;
import dev.gauntlet.settings.Setting;
import dev.gauntlet.settings.SettingValue;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags that choose what to show of stored results, and the measure to rank it by. */
final class SelectionFlags {
  @Option(
      names = "--solver",
      paramLabel = "LABEL",
      description = "Show only these solvers; * stands for any text. Repeatable.")
  private List<String> solvers = new ArrayList<>();

  @Option(
      names = "--where",
      paramLabel = "NAME=A|B",
      description =
          "Show only runs with these values, or within a range: 'size=3x3|4x4', 'n=50..100'. Repeatable.")
  private List<String> conditions = new ArrayList<>();

  @Mixin private MeasureChoice choice;

  /** Reads and ranks results folders, and does not filter them. */
  Analysis read(List<Path> folders, Registry registry) {
    return Analysis.of(folders, registry, choice.measure());
  }

  /** Ranks results that have been read by the measure of these flags, if they name one. */
  Analysis ranked(Analysis analysis) {
    return choice.measure().map(analysis::rankedBy).orElse(analysis);
  }

  ResultFilter filter() {
    return filterKeeping(Optional.empty());
  }

  /** The filter, with a baseline shown even if {@code --solver} does not name it. */
  ResultFilter filterKeeping(Optional<String> baseline) {
    return new ResultFilter(
        Stream.concat(
                solvers.stream().map(text -> SettingValue.ofFlag(Setting.SOLVER, text)),
                baseline
                    .filter(any -> !solvers.isEmpty())
                    .map(text -> new SettingValue(text, "--baseline", Path.of("")))
                    .stream())
            .toList(),
        conditions.stream().map(text -> SettingValue.ofFlag(Setting.WHERE, text)).toList());
  }
}
