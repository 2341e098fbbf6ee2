package dev.gauntlet.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "chart",
    description = "Draw one chart of your choice from stored results, as PNG, SVG or PDF.",
    footer = "  gauntlet chart results/001-slide --kind box --x size --y nodes --out nodes.pdf")
final class ChartCommand extends Subcommand {
  @Parameters(paramLabel = "DIR", arity = "1..*", description = FolderNames.SEVERAL)
  private List<Path> folders = new ArrayList<>();

  @Mixin private ChartFlags chart;

  @Override
  public Integer call() throws IOException {
    chart.check();
    out()
        .println(
            chart.write(
                chart.selection().read(folders(folders), registry()), file -> file, this::note));
    return 0;
  }
}
