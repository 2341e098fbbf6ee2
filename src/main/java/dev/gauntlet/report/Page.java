package dev.gauntlet.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.github.mustachejava.DefaultMustacheFactory;
import com.github.mustachejava.MustacheFactory;
import dev.gauntlet.analysis.Analysis;
import dev.gauntlet.experiment.Machine;
import dev.gauntlet.report.chart.ChartLayout;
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

  /** With the run table, this keeps the page under 15 MB. */
  private static final int CHART_ROOM = 9_000_000;

  private final List<Map<String, Object>> sections = new ArrayList<>();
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
        Map.of(
            "id",
            sections.size() + 1,
            "title",
            chapter.title(),
            "table",
            sheets.stream().map(Page::table).toList(),
            "remarks",
            remarks,
            "warnings",
            warnings,
            "notes",
            notes,
            "charts",
            exhibits.stream().map(this::chart).toList()));
  }

  private static Map<String, Object> table(DisplayTable sheet) {
    return Map.of(
        "head", row(sheet, DisplayTable.Strip::heading),
        "body",
            IntStream.range(0, sheet.height())
                .mapToObj(row -> row(sheet, column -> column.cells().get(row)))
                .toList());
  }

  private static Map<String, Object> row(
      DisplayTable sheet, Function<DisplayTable.Strip, String> cellOf) {
    DisplayTable.Strip names =
        sheet.columns().stream().filter(column -> !column.numeric()).findFirst().orElseThrow();
    Function<DisplayTable.Strip, String> kind =
        column ->
            column.numeric()
                ? "numeric"
                : column.heading().equals(names.heading()) ? "name" : "words";
    return Map.of(
        "cells",
        sheet.columns().stream()
            .map(column -> Map.of("text", cellOf.apply(column), "kind", kind.apply(column)))
            .toList());
  }

  /** Once the room is used up, a chart is only linked. */
  private Map<String, Object> chart(ChartWriter.Exhibit exhibit) {
    boolean fits = exhibit.png().length() <= room;
    room -= fits ? exhibit.png().length() : 0;
    return Map.of(
        "title",
        exhibit.figure().title(),
        "caption",
        exhibit.caption(),
        "file",
        exhibit.file(),
        "png",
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
        study.archives().stream().map(archive -> archive.folder().manifest()).toList();
    Redaction redaction = new Redaction(manifests);
    Map<String, Object> model =
        Map.of(
            "title",
            layout.title().isEmpty() ? "Gauntlet report" : layout.title(),
            "overview",
            Overview.of(study).stream().map(Page::table).toList(),
            "runs",
            runs.isEmpty()
                ? List.of()
                : List.of(
                    Map.of("json", redaction.applyToJson(runs.json()), "remark", runs.remark())),
            "sections",
            sections,
            "launches",
            manifests.stream().flatMap(each -> each.launches().stream()).map(Page::launch).toList(),
            "sets",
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

  private static Map<String, String> launch(Manifest.Launch launch) {
    Machine machine = launch.machine();
    return Map.of(
        "started", launch.started(),
        "command", launch.command(),
        "note", launch.note(),
        "machine",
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

  private static Map<String, Object> set(Manifest.SetEntry set) {
    return Map.of(
        "name", set.source().name(),
        "files",
            set.source().allFiles().stream()
                .limit(MOST_FILES)
                .map(file -> Map.of("path", file.path(), "hash", file.sha256()))
                .toList(),
        "solvers",
            set.solvers().entrySet().stream()
                .map(
                    solver ->
                        Map.of(
                            "label", solver.getKey(), "definition", definition(solver.getValue())))
                .toList());
  }

  private static String definition(Map<String, String> definition) {
    return definition.entrySet().stream()
        .filter(part -> !part.getValue().isEmpty())
        .map(part -> part.getKey() + " " + part.getValue())
        .collect(joining(", "));
  }
}
