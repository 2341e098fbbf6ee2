package dev.gauntlet.report.page;

import dev.gauntlet.api.Sense;
import dev.gauntlet.report.display.DisplayTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * All that the template {@code report.html} shows. The templates name the components of these
 * records.
 *
 * @param title the title of the page
 * @param style the style sheet
 * @param lead what comes before all chapters, if anything does
 * @param hasContents whether there are several chapters, so that a list of the verdicts comes first
 * @param chapters one for each section and match
 * @param runs the table of runs, unless there is no run
 * @param overview the table across domains, if there are several
 * @param launches the commands that made the results
 * @param setUps the problem sets and matches, with their solvers
 * @param files the files beside the page
 */
record PageModel(
    String title,
    String style,
    Optional<LeadView> lead,
    boolean hasContents,
    List<ChapterView> chapters,
    Optional<RunsView> runs,
    Optional<TableView> overview,
    List<LaunchView> launches,
    List<SetUpView> setUps,
    List<String> files) {

  record ChapterView(
      int id,
      String title,
      Optional<String> verdict,
      String measure,
      List<String> warnings,
      TableView brief,
      List<String> remarks,
      List<ChartView> leadChart,
      List<LossView> losses,
      boolean hasRuns,
      String runsLink,
      List<TableView> tables,
      List<TestsView> tests,
      List<ChartView> moreCharts) {
    boolean hasWarnings() {
      return !warnings.isEmpty();
    }

    boolean hasLosses() {
      return !losses.isEmpty();
    }

    int moreChartCount() {
      return moreCharts.size();
    }

    boolean hasMoreCharts() {
      return !moreCharts.isEmpty();
    }
  }

  /** The tests of every solver against the winner. */
  record TestsView(String winner, TableView table, List<String> testRemarks) {}

  /** Where one solver loses: a link to each kind of loss, and to its worst runs. */
  record LossView(String solver, List<LinkView> kinds, List<LinkView> worst) {
    boolean hasWorst() {
      return !worst.isEmpty();
    }
  }

  record LinkView(String text, String href) {}

  record TableView(List<CellView> head, List<RowView> body) {
    static TableView of(DisplayTable table) {
      return new TableView(
          cells(
              table,
              column ->
                  column.heading()
                      + column
                          .better()
                          .map(sense -> sense == Sense.MAX ? "\u00A0\u2191" : "\u00A0\u2193")
                          .orElse("")),
          IntStream.range(0, table.height())
              .mapToObj(row -> new RowView(cells(table, column -> column.cells().get(row))))
              .toList());
    }

    /** The first column of words names the rows, and stays in view when a narrow screen scrolls. */
    private static List<CellView> cells(
        DisplayTable table, Function<DisplayTable.Column, String> textOf) {
      List<CellView> cells = new ArrayList<>();
      boolean isNamed = false;
      for (DisplayTable.Column column : table.columns()) {
        cells.add(
            new CellView(
                textOf.apply(column), column.numeric() ? "numeric" : isNamed ? "words" : "name"));
        isNamed |= !column.numeric();
      }
      return cells;
    }
  }

  record RowView(List<CellView> cells) {}

  record CellView(String text, String kind) {}

  /** A chart. It has no {@code png} if the page has no room for the picture. */
  record ChartView(
      String title, String caption, String file, Optional<String> png, boolean hasPdf) {}

  record LeadView(String title, List<ChartView> charts, TableView table, List<String> remarks) {}

  /** The data of the run table, already redacted, and the script that shows it. */
  record RunsView(String json, String script, Optional<String> omission) {}

  /** One command, with the settings of each of its batches and matches. */
  record LaunchView(
      String started, String command, String note, String machine, List<String> batches) {}

  /** A problem set or a match, with the files that it reads and the definitions of its solvers. */
  record SetUpView(String name, List<String> facts, List<SolverView> solvers) {}

  record SolverView(String label, String definition) {}
}
