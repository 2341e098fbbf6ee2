package dev.gauntlet.cli;

import dev.gauntlet.analysis.Analysis;
import dev.gauntlet.analysis.select.ResultFilter;
import dev.gauntlet.plugin.Registry;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Mixin;

/** The flags that choose what to show of stored results, and the measure to rank it by. */
final class SelectionFlags {
  @Mixin private FilterFlags filter;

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
    return filter.filter();
  }

  /** The filter, with a baseline shown even if {@code --solver} does not name it. */
  ResultFilter filterKeeping(Optional<String> baseline) {
    return filter.filterKeeping(baseline);
  }
}
