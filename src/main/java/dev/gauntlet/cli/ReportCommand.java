package dev.gauntlet.cli;

import dev.gauntlet.report.Report;
import dev.gauntlet.report.chart.ChartLayout;
import dev.gauntlet.text.Names;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "report",
    description = "Rebuild the summary, charts and page from stored results.",
    footer = "  gauntlet report results/001-slide results/002-slide --out both")
final class ReportCommand extends Subcommand {
  @Parameters(paramLabel = "DIR", arity = "1..*", description = FolderNames.SEVERAL)
  private List<Path> folders = new ArrayList<>();

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Where to write. Default: the results folder, or 'report' for several.")
  private Optional<Path> destination = Optional.empty();

  @Option(
      names = "--title",
      paramLabel = "TEXT",
      description = "A title for the page and the charts.")
  private String title = "";

  @Option(
      names = "--size",
      paramLabel = "WxH",
      description = "A chart's size in points; a PNG has twice the pixels. Default 720x440.")
  private String size = ChartLayout.DEFAULT_SIZE;

  @Option(
      names = "--charts",
      paramLabel = "all|lead",
      description = "All charts, or only the one that shows each ranking's measure. Default all.")
  private String charts = "all";

  @Mixin private SelectionFlags selection;

  @Override
  public Integer call() throws IOException {
    folders = folders(folders);
    ChartLayout layout = ChartLayout.of(title, size);
    Report.Charts chosen =
        Names.find("choice of charts", charts, List.of(Report.Charts.values()), Names::typed);
    report(
        new Report(selection.filter().forComparing(selection.read(folders, registry())), chosen),
        destination.orElse(folders.size() == 1 ? folders.get(0) : Path.of("report")),
        layout);
    return 0;
  }
}
