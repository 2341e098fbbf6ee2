package dev.gauntlet.cli;

import dev.gauntlet.analysis.History;
import dev.gauntlet.analysis.Trial;
import dev.gauntlet.report.DisplayTable;
import dev.gauntlet.results.folder.FolderLock;
import dev.gauntlet.settings.SettingValue;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Numbers;
import dev.gauntlet.text.TextFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "history",
    description =
        "List the numbered results folders, with each solver's score relative to the best ever seen.",
    footer = "  gauntlet history contest.toml")
final class HistoryCommand extends Subcommand {
  @Parameters(
      paramLabel = "WHICH",
      arity = "0..1",
      description =
          "An experiment, to list only its runs; or a folder to look in. Default: all in results/.")
  private Optional<String> which = Optional.empty();

  @Override
  public Integer call() {
    Optional<Path> folder =
        which
            .map(text -> new SettingValue(text, "history", Path.of("")).path())
            .filter(Files::isDirectory);
    Optional<String> name =
        which
            .filter(any -> folder.isEmpty())
            .map(text -> Names.fileName(TextFile.of(text, "").stem()));
    History history =
        new History(
            folder.orElse(FolderLock.DEFAULT_PARENT),
            each -> name.map(each::equals).orElse(true),
            registry(),
            this::note);
    List<History.Entry> rows = history.entries();
    out()
        .print(
            rows.isEmpty()
                ? "No runs yet.\n"
                : DisplayTable.of(
                        DisplayTable.words("folder", rows, History.Entry::folder),
                        DisplayTable.words(
                            "started (UTC)",
                            rows,
                            row -> row.launch().started().replace('T', ' ').replace("Z", "")),
                        DisplayTable.words("solver", rows, row -> Names.shortened(row.solver())),
                        DisplayTable.figures(
                            "solved",
                            rows,
                            row ->
                                row.trials().stream().filter(Trial::solved).count()
                                    + "/"
                                    + row.trials().size()),
                        DisplayTable.figures(
                            "mean score", rows, row -> Numbers.readable(row.meanScore())),
                        DisplayTable.figures(
                            "relative %",
                            rows, row -> String.format(Locale.ROOT, "%.2f", history.relative(row))),
                        DisplayTable.words(
                            "note", rows, row -> Names.printable(row.launch().note())))
                    .text());
    return 0;
  }
}
