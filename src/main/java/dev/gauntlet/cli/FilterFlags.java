package dev.gauntlet.cli;

import dev.gauntlet.analysis.select.ResultFilter;
import dev.gauntlet.settings.Setting;
import dev.gauntlet.settings.SettingValue;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine.Option;

/** The flags that choose which solvers and runs of stored results to show. */
final class FilterFlags {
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
