package dev.gauntlet.cli;

import dev.gauntlet.analysis.Measure;
import picocli.CommandLine.Option;

/** The options that say what solvers are compared by. */
final class MeasureChoice {
  @Option(
      names = "--metric",
      paramLabel = "NAME",
      description = "A column or a metric. Default: violations, then score.")
  private String metric = "";

  @Option(
      names = "--higher-is-better",
      description = "For --metric. By default lower is, but a score has its own sense.")
  private boolean higherIsBetter;

  Measure measure() {
    return new Measure(metric, higherIsBetter);
  }
}
