package dev.gauntlet.report;

import dev.gauntlet.analysis.Study;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Writes what is derived from results: the summary, the charts and the page. */
public final class Report {
  private Report() {}

  /**
   * Writes a study's report into a folder.
   *
   * @param notes is told what could not be drawn
   * @return the page
   */
  public static Path write(Study study, Path folder, Layout layout, Consumer<String> notes)
      throws IOException {
    SummaryFile.write(study, Files.createDirectories(folder).resolve("summary.csv"));
    List<Chapter> chapters = Chapter.of(study);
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
