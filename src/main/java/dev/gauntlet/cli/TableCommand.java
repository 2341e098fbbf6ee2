package dev.gauntlet.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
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
  @Parameters(paramLabel = "DIR", arity = "1..*", description = FolderNames.SEVERAL)
  private List<Path> folders = new ArrayList<>();

  @Mixin private TableFlags flags;

  @Override
  public Integer call() throws IOException {
    flags.check();
    flags.write(
        flags.selection().read(folders(folders), registry()),
        UnaryOperator.identity(),
        out(),
        this::note);
    return 0;
  }
}
