package dev.gauntlet.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "report",
    description = "Rebuild the summary, charts and page from stored results.",
    footer = "  gauntlet report results/001-slide results/002-slide --out both")
final class ReportCommand extends Subcommand {
  @Parameters(paramLabel = "DIR", arity = "1..*", description = "Results folders.")
  private List<Path> folders = new ArrayList<>();

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Where to write. Default: the results folder, or 'report' for several.")
  private Optional<Path> destination = Optional.empty();

  @Override
  public Integer call() throws IOException {
    report(folders, destination.orElse(folders.size() == 1 ? folders.get(0) : Path.of("report")));
    return 0;
  }
}
