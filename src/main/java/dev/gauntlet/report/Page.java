package dev.gauntlet.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.github.mustachejava.DefaultMustacheFactory;
import dev.gauntlet.analysis.Study;
import dev.gauntlet.experiment.Machine;
import dev.gauntlet.results.AtomicFile;
import dev.gauntlet.results.Manifest;
import dev.gauntlet.text.Numbers;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes {@code report.html}, which needs no other file. The template escapes all text. */
final class Page {
  private static final int MOST_FILES = 50;
  private final List<Map<String, Object>> sections = new ArrayList<>();

  void add(Chapter chapter, List<Gallery.Exhibit> exhibits, List<String> notes) {
    sections.add(
        Map.of(
            "id",
            sections.size() + 1,
            "title",
            chapter.title(),
            "table",
            Stream.concat(chapter.sheets().stream(), chapter.verdicts().stream())
                .map(Page::table)
                .toList(),
            "standings",
            chapter.remarks(),
            "warnings",
            chapter.warnings(),
            "notes",
            notes,
            "charts",
            exhibits.stream().map(Page::chart).toList()));
  }

  private static Map<String, Object> table(Sheet sheet) {
    return Map.of(
        "head", row(sheet, Sheet.Strip::heading),
        "body",
            IntStream.range(0, sheet.height())
                .mapToObj(row -> row(sheet, column -> column.cells().get(row)))
                .toList());
  }

  private static Map<String, Object> row(Sheet sheet, Function<Sheet.Strip, String> cellOf) {
    return Map.of(
        "cells",
        sheet.columns().stream()
            .map(column -> Map.of("text", cellOf.apply(column), "numeric", column.numeric()))
            .toList());
  }

  private static Map<String, String> chart(Gallery.Exhibit exhibit) {
    return Map.of(
        "title",
        exhibit.figure().title(),
        "caption",
        exhibit.figure().caption(),
        "file",
        exhibit.file(),
        "png",
        exhibit.png());
  }

  void write(Study study, Layout layout, Path file) throws IOException {
    RunTable runs = new RunTable(study);
    List<Manifest> manifests =
        study.archives().stream().map(archive -> archive.folder().manifest()).toList();
    Map<String, Object> model =
        Map.of(
            "title",
            layout.title().isEmpty() ? "Gauntlet report" : layout.title(),
            "overview",
            Overview.of(study).stream().map(Page::table).toList(),
            "runs",
            runs.isEmpty()
                ? List.of()
                : List.of(Map.of("json", runs.json(), "remark", runs.remark())),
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
    AtomicFile.write(
        file,
        stream ->
            new DefaultMustacheFactory("dev/gauntlet/report")
                .compile("report.html")
                .execute(new OutputStreamWriter(stream, UTF_8), model)
                .flush());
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
