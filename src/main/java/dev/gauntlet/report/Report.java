package dev.gauntlet.report;

import static java.util.stream.Collectors.joining;

import dev.gauntlet.analysis.Study;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Writes what is derived from results: the summary, the charts and the page. */
public final class Report {
  private final Study study;
  private final List<Chapter> chapters;

  public Report(Study study) {
    this.study = study;
    chapters =
        Stream.<Chapter>concat(
                study.rankings().stream().map(RankingTable::new),
                study.tournaments().stream().map(TournamentTable::new))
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
  public Path write(Path folder, Layout layout, Consumer<String> notes) throws IOException {
    SummaryFile.write(study, Files.createDirectories(folder).resolve("summary.csv"));
    Gallery gallery = new Gallery(folder.resolve("charts"), chapters, layout);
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
