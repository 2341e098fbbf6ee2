package dev.gauntlet.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.gauntlet.analysis.Analysis;
import dev.gauntlet.analysis.LoadedFolder;
import dev.gauntlet.api.InputException;
import dev.gauntlet.output.OutputFolder;
import dev.gauntlet.problems.UserFiles;
import dev.gauntlet.report.chapter.Chapter;
import dev.gauntlet.report.chapter.MatchChapter;
import dev.gauntlet.report.chapter.RankingChapter;
import dev.gauntlet.report.chart.ChartLayout;
import dev.gauntlet.report.family.FamilyComparison;
import dev.gauntlet.report.gallery.ChartWriter;
import dev.gauntlet.report.gallery.RenderedChart;
import dev.gauntlet.report.page.Page;
import dev.gauntlet.report.table.SummaryFile;
import dev.gauntlet.results.folder.ResultsFolder;
import dev.gauntlet.text.AtomicFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Writes what is derived from results: the summary, the charts and the page. */
public final class Report {
  private static final String KIND = "report";
  private static final String SUMMARY = "summary.csv";
  private static final String PAGE = "report.html";

  /** The start by which a page of any release is recognised. */
  private static final Pattern PAGE_START =
      Pattern.compile(
          "(?s)<!DOCTYPE html>.*content=\"default-src 'none'; img-src data:; style-src 'unsafe-inline';"
              + " script-src 'unsafe-inline'\">\\s*<title>.*</title>\\s*<link rel=\"icon\" href=\"data:,\">");

  private static final int PAGE_START_BYTES = 4096;

  /** The files of a results folder that the page links to, if it lies beside them. */
  private static final List<String> DATA_FILES =
      List.of("runs.csv", "instances.csv", "metrics.csv", "games.csv");

  private final Analysis analysis;
  private final List<Chapter> chapters;

  private final Optional<FamilyComparison> families;
  private final Charts charts;

  /** Which charts of the gallery a report has. */
  public enum Charts {
    ALL,
    /** Only the chart that shows the measure of each section or match. */
    LEAD
  }

  public Report(Analysis analysis) {
    this(analysis, Charts.ALL);
  }

  public Report(Analysis analysis, Charts charts) {
    this.analysis = analysis;
    this.charts = charts;
    families = FamilyComparison.of(analysis);
    chapters =
        Stream.<Chapter>concat(
                analysis.rankings().stream().map(RankingChapter::new),
                analysis.tournaments().stream().map(MatchChapter::new))
            .toList();
  }

  public static boolean hasPage(Path folder) {
    return Files.exists(folder.resolve(PAGE));
  }

  /** The report's tables, for a terminal. */
  public String text() {
    return chapters.stream().map(chapter -> "\n" + chapter.text()).collect(joining())
        + families.map(comparison -> "\n" + comparison.text()).orElse("");
  }

  /**
   * Writes the report into a folder. A folder with no record of its report's files owns its page
   * and the charts that the page links to, if it is a results folder or the page is Gauntlet's. Its
   * summary may hold the user's notes, and is backed up.
   *
   * @param notes is told what could not be drawn
   * @return the page
   */
  public Path write(Path folder, ChartLayout layout, Consumer<String> notes) throws IOException {
    try (OutputFolder output = open(folder)) {
      output.write(SUMMARY, AtomicFile.Content.of(SummaryFile.text(analysis)));
      ChartWriter writer = new ChartWriter(output, analysis, layout, charts == Charts.LEAD);
      Page page = new Page(analysis);
      families.ifPresent(
          comparison ->
              page.lead(
                  FamilyComparison.TITLE,
                  comparison.draw(writer, notes),
                  comparison.table(),
                  comparison.remarks()));
      for (Chapter chapter : chapters) {
        List<String> faults = new ArrayList<>();
        List<RenderedChart> drawn =
            chapter instanceof RankingChapter ranked
                ? writer.draw(ranked.ranking(), faults::add)
                : writer.draw(((MatchChapter) chapter).tournament(), faults::add);
        page.add(chapter, drawn, faults);
        faults.forEach(notes);
      }
      List<String> files =
          Stream.concat(
                  Stream.of(SUMMARY),
                  DATA_FILES.stream()
                      .filter(
                          name ->
                              UserFiles.isResultsFolder(folder)
                                  && Files.isRegularFile(folder.resolve(name))))
              .toList();
      output.write(PAGE, stream -> page.write(layout.title(), files, stream));
      output.commit();
    }
    return folder.resolve(PAGE);
  }

  /**
   * Writes only the summary. An earlier page and its charts are deleted, since they would describe
   * older results.
   */
  public void writeSummary(Path folder) throws IOException {
    try (OutputFolder output = open(folder)) {
      output.write(SUMMARY, AtomicFile.Content.of(SummaryFile.text(analysis)));
      output.commit();
    }
  }

  private OutputFolder open(Path folder) throws IOException {
    List<ResultsFolder> sources = analysis.folders().stream().map(LoadedFolder::folder).toList();

    boolean isInPlace = UserFiles.isResultsFolder(folder);
    if (isInPlace) {
      requireAmong(sources, folder);
    }
    OutputFolder output = new OutputFolder(folder, KIND, analysis.inputs());
    if (isInPlace) {
      output.backUpEditedFiles();
    }
    if (!output.hasRecord() && (isInPlace || isOwnPage(folder.resolve(PAGE)))) {
      Stream.concat(Stream.of(PAGE), Page.linkedFiles(folder.resolve(PAGE))).forEach(output::adopt);
      output.adoptWithBackup(SUMMARY);
    }
    return output;
  }

  private static void requireAmong(List<ResultsFolder> sources, Path folder) throws IOException {
    for (ResultsFolder source : sources) {
      if (Files.isSameFile(source.path(), folder)) {
        return;
      }
    }
    throw new InputException(
            "this folder holds other results, and its "
                + SUMMARY
                + " would no longer describe them; choose another --out")
        .at(folder.toString());
  }

  private static boolean isOwnPage(Path page) throws IOException {
    if (!Files.isRegularFile(page)) {
      return false;
    }
    try (InputStream stream = Files.newInputStream(page)) {
      return PAGE_START.matcher(new String(stream.readNBytes(PAGE_START_BYTES), UTF_8)).lookingAt();
    }
  }
}
