package dev.gauntlet.cli;

import static java.util.stream.Collectors.groupingBy;

import dev.gauntlet.analysis.Criteria;
import dev.gauntlet.analysis.Criterion;
import dev.gauntlet.analysis.History;
import dev.gauntlet.analysis.Trial;
import dev.gauntlet.report.display.DisplayTable;
import dev.gauntlet.report.display.Wording;
import dev.gauntlet.results.folder.FolderLock;
import dev.gauntlet.settings.SettingValue;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Numbers;
import dev.gauntlet.text.TextFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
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

  @Mixin private MeasureChoice choice;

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
    if (history.entries().isEmpty()) {
      out().println("No runs yet.");
    }
    history.entries().stream()
        .collect(
            groupingBy(entry -> entry.solver().domain(), LinkedHashMap::new, Collectors.toList()))
        .forEach(
            (domain, rows) ->
                out().println(table(rows, history.criteria(domain, choice.measure()))));
    return 0;
  }

  private static String table(List<History.Entry> rows, Criteria criteria) {
    List<DisplayTable.Column> columns = new ArrayList<>();
    columns.add(DisplayTable.words("folder", rows, History.Entry::folder));
    columns.add(
        DisplayTable.words(
            "started (UTC)",
            rows,
            row -> row.launch().started().replace('T', ' ').replace("Z", "")));
    columns.add(
        DisplayTable.words("solver", rows, row -> Names.shortened(row.solver().storedLabel())));
    for (Criterion level :
        criteria.levels().subList(0, criteria.levels().indexOf(criteria.chosen()) + 1)) {
      columns.add(
          DisplayTable.numbers(
              Wording.heading(level),
              rows,
              row ->
                  Wording.value(
                      level, level.value(row.solver(), row.solver().instanceIds().toArray()))));
    }
    columns.add(
        DisplayTable.numbers(
            "solved",
            rows,
            row ->
                row.solver().trials().stream().filter(Trial::isSolved).count()
                    + "/"
                    + row.solver().trials().size()));
    columns.add(
        DisplayTable.numbers(
            "mean score", rows, row -> Numbers.readable(row.solver().meanScore())));
    columns.add(DisplayTable.words("note", rows, row -> Names.printable(row.launch().note())));
    return DisplayTable.of(columns).text() + "\n" + Wording.measure(criteria);
  }
}
