package dev.gauntlet.report;

import static java.util.stream.Collectors.joining;

import dev.gauntlet.analysis.Analysis;
import dev.gauntlet.report.chart.ChartLayout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Writes what is derived from results: the summary, the charts and the page. */
public final class Report {
  private final Analysis study;
  private final List<Chapter> chapters;

  public Report(Analysis study) {
    this.study = study;
    chapters =
        Stream.<Chapter>concat(
                study.rankings().stream().map(RankingChapter::new),
                study.tournaments().stream().map(MatchChapter::new))
            .toList();
  }

  /** Its tables, for a terminal. */
  public String text() {
    return chapters.stream().map(chapter -> "\n" + chapter.text()).collect(joining());
  }

  /**
   * Writes it into a folder.
   *
   * @param notes is told what could not be drawn
   * @return the page
   */
  public Path write(Path folder, ChartLayout layout, Consumer<String> notes) throws IOException {
    SummaryFile.write(study, Files.createDirectories(folder).resolve("summary.csv"));
    ChartWriter gallery = new ChartWriter(folder.resolve("charts"), chapters, layout);
    Page page = new Page();
    for (Chapter chapter : chapters) {
      List<String> faults = new ArrayList<>();
      page.add(chapter, gallery.draw(chapter, faults::add), faults);
      faults.forEach(notes);
    }
    Path file = folder.resolve("report.html");
    page.write(study, layout, file);
    return file;
  }
}
