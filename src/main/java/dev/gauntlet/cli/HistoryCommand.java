package dev.gauntlet.cli;

import static java.util.stream.Collectors.joining;

import dev.gauntlet.analysis.Criteria;
import dev.gauntlet.analysis.History;
import dev.gauntlet.analysis.Measure;
import dev.gauntlet.analysis.SolverResults;
import dev.gauntlet.analysis.compare.Comparison;
import dev.gauntlet.analysis.compare.SolverPair;
import dev.gauntlet.analysis.compare.Tolerance;
import dev.gauntlet.analysis.compare.Trend;
import dev.gauntlet.api.InputException;
import dev.gauntlet.output.Inputs;
import dev.gauntlet.report.chart.ChartLayout;
import dev.gauntlet.report.chart.ChartSize;
import dev.gauntlet.report.chart.ChartStyle;
import dev.gauntlet.report.display.TableFormat;
import dev.gauntlet.report.display.Wording;
import dev.gauntlet.report.gallery.TrendFiles;
import dev.gauntlet.report.plot.ChartFiles;
import dev.gauntlet.report.table.MatchHistory;
import dev.gauntlet.report.table.TrendTable;
import dev.gauntlet.results.folder.FolderLock;
import dev.gauntlet.results.folder.ResultsFolder;
import dev.gauntlet.settings.SettingValue;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.TempFolder;
import dev.gauntlet.text.TextFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "history",
    description =
        "List the numbered results folders with their commits, scores, times and nodes; mark each change, and draw the trend.",
    footer = "  gauntlet history contest.toml")
final class HistoryCommand extends Subcommand {
  @Parameters(
      paramLabel = "WHICH",
      arity = "0..1",
      description =
          "An experiment or one of its results folders, to list only its runs; or a folder to look in. Default: all in results/.")
  private Optional<String> which = Optional.empty();

  @Mixin private MeasureChoice choice;
  @Mixin private EffortFlags effort;

  @Option(names = "--format", paramLabel = "text|csv|markdown|latex", description = "Default text.")
  private String format = "text";

  @Option(
      names = "--out",
      paramLabel = "FILE",
      description =
          "A .png, .svg or .pdf file for the chart. The data goes beside it as .csv. Repeatable. Default: in charts/ of the newest folder.")
  private List<Path> files = new ArrayList<>();

  @Option(
      names = "--size",
      paramLabel = "WxH",
      description = "The chart's size, as in 16x10cm; points if there is no unit.")
  private String size = ChartLayout.DEFAULT_SIZE;

  @Option(names = "--no-report", description = "Print the table, but write no chart.")
  private boolean skipsChart;

  @Override
  public Integer call() throws IOException, InterruptedException {
    TableFormat style = TableFormat.parse(format);
    ChartStyle chartStyle = ChartStyle.of(ChartSize.parse(size));
    files.forEach(ChartFiles.Format::of);
    Optional<Tolerance> tolerance = effort.tolerance();
    History history = read();
    Wording.newJudges(history, any -> true).forEach(this::note);
    List<Trend> trends = new ArrayList<>();
    try (TempFolder scratch = new TempFolder()) {
      Reruns reruns = new Reruns(this, scratch.path());
      for (String domain :
          history.entries().stream().map(entry -> entry.solver().domain()).distinct().toList()) {
        Criteria criteria = history.criteria(domain, choice.measure());
        trends.add(
            Trend.of(
                history,
                criteria,
                domain,
                tolerance,
                effort.reruns() ? rerun(history, domain, criteria.measure(), reruns) : Map.of()));
      }
    }
    if (!files.isEmpty() && trends.size() != 1) {
      throw new InputException(
              trends.isEmpty()
                  ? "there are no runs to draw"
                  : "a chart shows one domain; name an experiment, as in 'history NAME'")
          .at("--out");
    }
    print(history, trends, style);
    for (Trend trend : skipsChart ? List.<Trend>of() : trends) {
      draw(
          trend,
          chartStyle,
          Inputs.union(history.folders().stream().map(ResultsFolder::inputs).toList()),
          style);
    }
    return 0;
  }

  private History read() {
    Optional<Path> folder =
        which
            .map(text -> new SettingValue(text, "history", Path.of("")).path())
            .filter(path -> Files.isDirectory(path) && !ResultsFolder.isAt(path));
    Optional<String> name = which.filter(any -> folder.isEmpty()).map(this::experimentCalled);
    return new History(
        folder.orElse(FolderLock.DEFAULT_PARENT),
        each -> name.map(each::equals).orElse(true),
        registry(),
        this::note);
  }

  /**
   * The name in the numbered folders of an experiment, given that name, its file or one of the
   * folders.
   */
  private String experimentCalled(String text) {
    if (FolderNames.isShortName(text) || ResultsFolder.isAt(Path.of(text))) {
      return History.experimentOf(String.valueOf(folder(Path.of(text)).getFileName()));
    }
    return Names.fileName(TextFile.of(text, "").stem());
  }

  /**
   * Runs each new version in turns with its predecessor. A version that cannot be run again is
   * judged on its stored results.
   */
  private Map<History.Entry, SolverPair> rerun(
      History history, String domain, Measure measure, Reruns reruns)
      throws IOException, InterruptedException {
    Map<History.Entry, History.Entry> predecessors = history.predecessors();
    Map<History.Entry, SolverPair> pairs = new HashMap<>();
    for (History.Entry entry : history.entries()) {
      SolverResults now = entry.solver();
      History.Entry before = predecessors.get(entry);
      if (before != null
          && now.domain().equals(domain)
          && now.hadSameLimitsAs(before.solver())
          && !now.isSameVersionAs(before.solver())) {
        try {
          List<Comparison> fresh =
              reruns.run(
                  List.of(before.solver(), now),
                  measure,
                  results ->
                      Comparison.of(
                          results, Optional.of(before.solver().label()), effort.tolerance()));
          pairs.put(entry, fresh.get(0).results().get(0).pair());
        } catch (InputException e) {
          note(entry.folder() + " is judged on its stored times: " + e.getMessage());
        }
      }
    }
    return pairs;
  }

  private void print(History history, List<Trend> trends, TableFormat style) {
    List<TrendTable> tables = trends.stream().map(TrendTable::new).toList();
    if (style == TableFormat.CSV) {
      out()
          .print(
              tables.stream()
                  .map(TrendTable::csvLines)
                  .collect(joining("", TrendTable.CSV_HEADER, "")));
    } else {
      List<String> matches =
          style == TableFormat.TEXT ? MatchHistory.tables(history.folders()) : List.of();
      out().print(style.write(tables.stream().map(TrendTable::titled).toList(), this::note));
      matches.forEach(table -> out().println("\n" + table));
      if (tables.isEmpty() && matches.isEmpty()) {
        out().println("No runs yet.");
      }
    }
    out().flush();
  }

  private void draw(Trend trend, ChartStyle style, Inputs inputs, TableFormat format)
      throws IOException {
    TrendFiles writer = new TrendFiles(trend, style, inputs, this::note);
    if (!files.isEmpty()) {
      writer.writeTo(files);
    } else if (format == TableFormat.TEXT) {
      writer.writeToNewestFolder().ifPresent(file -> out().println("\nChart: " + file));
    }
  }
}
