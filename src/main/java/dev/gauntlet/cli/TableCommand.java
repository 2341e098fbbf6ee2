package dev.gauntlet.cli;

import dev.gauntlet.analysis.Analysis;
import dev.gauntlet.report.table.TableRequest;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "table",
    description =
        "Print a table of your choice from stored results, as text, CSV, Markdown or LaTeX.",
    footer =
        "  gauntlet table results/001-slide --by size --columns solved,median:nodes --format latex")
final class TableCommand extends Subcommand {
  @Parameters(paramLabel = "DIR", arity = "1..*", description = "Results folders.")
  private List<Path> folders = new ArrayList<>();

  @Mixin private TableFlags flags;
  @Mixin private SelectionFlags selection;

  @Override
  public Integer call() throws IOException {
    TableRequest request = flags.request();
    Analysis analysis = selection.read(folders, registry());
    if (flags.file().isPresent()) {
      request.write(analysis, selection.filter(), flags.file().get(), this::note);
      out().println("Table: " + flags.file().get());
    } else {
      request.prepare(analysis, selection.filter(), this::note).writeTo(out());
      out().flush();
    }
    return 0;
  }
}
