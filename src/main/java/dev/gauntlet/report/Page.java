package dev.gauntlet.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.github.mustachejava.DefaultMustacheFactory;
import com.github.mustachejava.MustacheFactory;
import dev.gauntlet.analysis.Analysis;
import dev.gauntlet.experiment.Machine;
import dev.gauntlet.problems.SetSource;
import dev.gauntlet.report.chart.ChartLayout;
import dev.gauntlet.report.display.DisplayTable;
import dev.gauntlet.report.table.ComparisonTable;
import dev.gauntlet.results.folder.Manifest;
import dev.gauntlet.text.Numbers;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Writes {@code report.html}, which needs no other file. All text passes through {@link Redaction},
 * and the template escapes it.
 */
final class Page {
  private static final int MOST_FILES = 50;
  private static final Pattern CHART_LINK = Pattern.compile("<a href=\"(charts/[^\"/]+)\">");

  /** The limit for all embedded pictures. With the run table, it keeps the page under 15 MB. */
  private static final int CHART_ROOM = 9_000_000;

  /** The whole page. The templates name the components of these records. */
  record Model(
      String title,
      List<TableView> overview,
      List<RunsView> runs,
      List<SectionView> sections,
      List<LaunchView> launches,
      List<SetView> sets) {}

  record SectionView(
      int id,
      String title,
      List<TableView> table,
      List<String> remarks,
      List<String> warnings,
      List<String> notes,
      List<ChartView> charts) {}

  record TableView(RowView head, List<RowView> body) {}

  record RowView(List<CellView> cells) {}

  record CellView(String text, String kind) {}

  /** A chart. Its {@code png} is empty if the page has no room for the picture. */
  record ChartView(String title, String caption, String file, List<String> png) {}

  record RunsView(String json, String remark) {}

  record LaunchView(String started, String command, String note, String machine) {}

  record SetView(String name, List<SetSource.InputFile> files, List<SolverView> solvers) {}

  record SolverView(String label, String definition) {}

  private final List<SectionView> sections = new ArrayList<>();
  private int room = CHART_ROOM;

  void add(Chapter chapter, List<ChartWriter.Exhibit> exhibits, List<String> notes) {
    List<DisplayTable> sheets = new ArrayList<>(chapter.sheets());
    List<String> remarks = new ArrayList<>();
    List<String> warnings = new ArrayList<>(chapter.warnings());
    chapter
        .comparison()
        .ifPresent(
            comparison -> {
              ComparisonTable table = new ComparisonTable(comparison, Map.of());
              sheets.add(table.verdicts());
              table.coverage().ifPresent(remarks::add);
              warnings.addAll(comparison.warnings());
            });
    remarks.addAll(chapter.remarks());
    sections.add(
        new SectionView(
            sections.size() + 1,
            chapter.title(),
            sheets.stream().map(Page::table).toList(),
            remarks,
            warnings,
            notes,
            exhibits.stream().map(this::chart).toList()));
  }

  private static TableView table(DisplayTable sheet) {
    return new TableView(
        row(sheet, DisplayTable.Column::heading),
        IntStream.range(0, sheet.height())
            .mapToObj(row -> row(sheet, column -> column.cells().get(row)))
            .toList());
  }

  private static RowView row(DisplayTable sheet, Function<DisplayTable.Column, String> cellOf) {
    Optional<DisplayTable.Column> names =
        sheet.columns().stream().filter(column -> !column.numeric()).findFirst();
    Function<DisplayTable.Column, String> kind =
        column ->
            column.numeric()
                ? "numeric"
                : column.heading().equals(names.orElseThrow().heading()) ? "name" : "words";
    return new RowView(
        sheet.columns().stream()
            .map(column -> new CellView(cellOf.apply(column), kind.apply(column)))
            .toList());
  }

  /** A chart that would make the page too large is only linked. */
  private ChartView chart(ChartWriter.Exhibit exhibit) {
    boolean fits = exhibit.png().length() <= room;
    room -= fits ? exhibit.png().length() : 0;
    return new ChartView(
        exhibit.figure().title(),
        exhibit.caption(),
        exhibit.file(),
        fits ? List.of(exhibit.png()) : List.of());
  }

  /** The chart files that an earlier page links to; none if there is no page. */
  static Stream<String> linkedFiles(Path page) throws IOException {
    return Files.isRegularFile(page)
        ? CHART_LINK
            .matcher(Files.readString(page, StandardCharsets.ISO_8859_1))
            .results()
            .map(link -> link.group(1))
        : Stream.empty();
  }

  void write(Analysis study, ChartLayout layout, OutputStream stream) throws IOException {
    RunTable runs = new RunTable(study);
    List<Manifest> manifests =
        study.folders().stream().map(archive -> archive.folder().manifest()).toList();
    Redaction redaction = new Redaction(manifests);
    Model model =
        new Model(
            layout.title().isEmpty() ? "Gauntlet report" : layout.title(),
            Overview.of(study).stream().map(Page::table).toList(),
            runs.isEmpty()
                ? List.of()
                : List.of(new RunsView(redaction.applyToJson(runs.json()), runs.remark())),
            sections,
            manifests.stream().flatMap(each -> each.launches().stream()).map(Page::launch).toList(),
            manifests.stream()
                .flatMap(each -> each.sets().stream())
                .map(Page::set)
                .distinct()
                .toList());
    MustacheFactory templates =
        new DefaultMustacheFactory("dev/gauntlet/report") {
          @Override
          public void encode(String text, Writer writer) {
            super.encode(redaction.apply(text), writer);
          }
        };
    templates.compile("report.html").execute(new OutputStreamWriter(stream, UTF_8), model).flush();
  }

  private static LaunchView launch(Manifest.Launch launch) {
    Machine machine = launch.machine();
    return new LaunchView(
        launch.started(),
        launch.command(),
        launch.note(),
        "Gauntlet %s, %s on %s, %s, %s MB, %s, %s"
            .formatted(
                launch.version(),
                Numbers.counted(launch.jobs(), "job"),
                machine.cpu(),
                Numbers.counted(machine.cores(), "core"),
                machine.memoryMb(),
                machine.system(),
                machine.java()));
  }

  private static SetView set(Manifest.SetEntry set) {
    return new SetView(
        set.source().name(),
        set.source().allFiles().stream().limit(MOST_FILES).toList(),
        set.solvers().entrySet().stream()
            .map(solver -> new SolverView(solver.getKey(), definition(solver.getValue())))
            .toList());
  }

  private static String definition(Map<String, String> definition) {
    return definition.entrySet().stream()
        .filter(part -> !part.getValue().isEmpty())
        .map(part -> part.getKey() + " " + part.getValue())
        .collect(joining(", "));
  }
}
