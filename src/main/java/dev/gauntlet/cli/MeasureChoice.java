package dev.gauntlet.cli;

import dev.gauntlet.analysis.Measure;
import dev.gauntlet.api.Sense;
import java.util.Optional;
import picocli.CommandLine.Option;

/** The flags that choose a measure when stored results are read. */
final class MeasureChoice {
  @Option(
      names = {"--rank-by", "--metric"},
      paramLabel = "MEASURE",
      description =
          "relative, total, solved, time, nodes, tts99_ms, a column of runs.csv, or a metric. Default: what the batch was run with, or else relative.")
  private Optional<String> name = Optional.empty();

  @Option(
      names = "--higher-is-better",
      description = "For a column or a metric. By default lower is better.")
  private boolean isHigherBetter;

  Optional<Measure> measure() {
    return name.map(Measure::parse)
        .map(measure -> isHigherBetter ? new Measure(measure.name(), Sense.MAX) : measure);
  }
}
