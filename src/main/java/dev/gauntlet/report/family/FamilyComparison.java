package dev.gauntlet.report.family;

import dev.gauntlet.analysis.Analysis;
import dev.gauntlet.analysis.Ranking;
import dev.gauntlet.analysis.Section;
import dev.gauntlet.analysis.SolverResults;
import dev.gauntlet.api.AlgorithmFamily;
import dev.gauntlet.report.chart.Chart;
import dev.gauntlet.report.chart.ChartPainter;
import dev.gauntlet.report.chart.Palette;
import dev.gauntlet.report.display.DisplayTable;
import dev.gauntlet.report.display.TitledTables;
import dev.gauntlet.report.gallery.ChartWriter;
import dev.gauntlet.report.gallery.RenderedChart;
import dev.gauntlet.text.AtomicFile;
import dev.gauntlet.text.Csv;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Numbers;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * Sets the algorithm families side by side on each problem set. Results have this comparison if
 * solvers of all six {@linkplain AlgorithmFamily#CLASSIC classic families} ran on one set.
 */
public final class FamilyComparison {
  public static final String TITLE = "Algorithm families";
  private static final String FILE = "algorithms";
  private static final String CAPTION =
      "Each cell shows a family's best solver on a problem set: the share of the trials that it solved, the mean relative score of those, and its median nodes on a log scale. A node means one thing within a domain, so compare nodes only down a column.";
  private static final List<String> CSV_COLUMNS =
      List.of(
          "family",
          "domain",
          "set",
          "solver",
          "limit",
          "trials",
          "solved_percent",
          "proven_percent",
          "quality_percent",
          "median_nodes",
          "contest_points",
          "note");

  private final List<SetColumn> columns;

  /** The first set on which all six families ran. */
  private final SetColumn shared;

  /** The classic families, and then the further ones that ran. */
  private final List<AlgorithmFamily> families;

  private record Cell(SetColumn column, FamilyResult result) {}

  private FamilyComparison(List<SetColumn> columns, SetColumn shared) {
    this.columns = columns;
    this.shared = shared;
    families =
        Stream.concat(
                AlgorithmFamily.CLASSIC.stream(),
                columns.stream().flatMap(column -> column.results().keySet().stream()))
            .distinct()
            .toList();
  }

  public static Optional<FamilyComparison> of(Analysis analysis) {
    if (analysis.rankings().stream().noneMatch(ranking -> hasAllClassic(ranking.section()))) {
      return Optional.empty();
    }
    List<SetColumn> columns =
        analysis.rankings().stream().map(Ranking::section).flatMap(SetColumn::of).toList();
    return columns.stream()
        .filter(column -> column.results().keySet().containsAll(AlgorithmFamily.CLASSIC))
        .findFirst()
        .map(shared -> new FamilyComparison(columns, shared));
  }

  private static boolean hasAllClassic(Section section) {
    return section.solvers().size() >= AlgorithmFamily.CLASSIC.size()
        && section.solvers().stream()
            .map(SolverResults::family)
            .collect(Collectors.toSet())
            .containsAll(AlgorithmFamily.CLASSIC);
  }

  /** Writes {@code charts/algorithms.*} and {@code charts/algorithms-difficulty.*}. */
  public List<RenderedChart> draw(ChartWriter writer, Consumer<String> notes) {
    Map<String, AlgorithmFamily> byName =
        families.stream().collect(Collectors.toMap(AlgorithmFamily::name, family -> family));
    List<String> names = families.stream().map(AlgorithmFamily::name).toList();
    Palette palette =
        Palette.of(
            List.of(names),
            AlgorithmFamily.CLASSIC,
            name -> byName.getOrDefault(name, AlgorithmFamily.OTHER));
    return Stream.of(
            writer.draw(
                FILE,
                () ->
                    new Chart(
                        TITLE, "", CAPTION, List.of(), Map.of(), AtomicFile.Content.of(csv())),
                (chart, style) ->
                    new FamilyGrid(columns, families, palette.styles(names), style)
                        .draw(chart.title()),
                notes),
            writer.draw(
                FILE + "-difficulty",
                () -> DifficultyChart.of(shared, families),
                (chart, style) -> ChartPainter.draw(chart, style, palette),
                notes))
        .flatMap(Optional::stream)
        .toList();
  }

  /** The table under its title, for a terminal. */
  public String text() {
    return new TitledTables(TITLE, List.of(table()), List.of(), List.of()).text();
  }

  /** A row for each family on each set that it ran on. */
  public DisplayTable table() {
    List<Cell> cells =
        columns.stream()
            .flatMap(
                column ->
                    families.stream()
                        .flatMap(family -> column.result(family).stream())
                        .map(result -> new Cell(column, result)))
            .toList();
    return DisplayTable.of(
        DisplayTable.words("set", cells, cell -> Names.shortened(cell.column.name())),
        DisplayTable.words("family", cells, cell -> Names.shortened(cell.result.family().name())),
        DisplayTable.words("solver", cells, cell -> Names.shortened(cell.result.solver().label())),
        DisplayTable.words("limit", cells, cell -> cell.result.limit()),
        DisplayTable.numbers("solved %", cells, cell -> decimals(cell.result.solvedPercent(), 1)),
        DisplayTable.numbers("proven %", cells, cell -> decimals(cell.result.provenPercent(), 1)),
        DisplayTable.numbers("quality %", cells, cell -> decimals(cell.result.qualityPercent(), 1)),
        DisplayTable.numbers(
            "median nodes", cells, cell -> DisplayTable.count(cell.result.medianNodes())),
        DisplayTable.numbers("points", cells, cell -> decimals(cell.result.contestPoints(), 2)));
  }

  private static String decimals(double value, int digits) {
    return Double.isNaN(value) ? "-" : String.format(Locale.ROOT, "%." + digits + "f", value);
  }

  /** A line for each family that does not apply to a domain, which says why. */
  public List<String> remarks() {
    return columns.stream()
        .flatMap(
            column ->
                families.stream()
                    .flatMap(
                        family ->
                            column
                                .whyMissing(family)
                                .map(
                                    reason ->
                                        "No %s on %s: %s"
                                            .formatted(
                                                family.name(), column.section().domain(), reason))
                                .stream()))
        .distinct()
        .toList();
  }

  /**
   * A row for each classic family on each set, and for each further family that ran there. It has
   * no times, so under node limits it is the same on every machine.
   */
  public String csv() {
    StringBuilder csv = new StringBuilder(Csv.line(CSV_COLUMNS));
    for (SetColumn column : columns) {
      families.stream()
          .filter(
              family ->
                  AlgorithmFamily.CLASSIC.contains(family) || column.result(family).isPresent())
          .forEach(family -> csv.append(csvRow(column, family)));
    }
    return csv.toString();
  }

  private static String csvRow(SetColumn column, AlgorithmFamily family) {
    List<String> cells =
        new ArrayList<>(
            Stream.of(family.name(), column.section().domain(), column.name())
                .map(Csv::guarded)
                .toList());
    column
        .result(family)
        .ifPresent(
            result -> {
              cells.add(Csv.guarded(result.solver().label()));
              cells.add(result.limit());
              cells.add(Integer.toString(result.solver().trials().size()));
              DoubleStream.of(
                      result.solvedPercent(), result.provenPercent(), result.qualityPercent())
                  .mapToObj(Numbers::thousandths)
                  .forEach(cells::add);
              cells.add(Numbers.exact(result.medianNodes()));
              cells.add(Numbers.exact(result.contestPoints()));
            });
    cells.addAll(Collections.nCopies(CSV_COLUMNS.size() - 1 - cells.size(), ""));
    cells.add(
        column.result(family).isPresent()
            ? ""
            : Csv.guarded(column.whyMissing(family).orElse(FamilyGrid.NOT_RUN)));
    return Csv.line(cells);
  }
}
