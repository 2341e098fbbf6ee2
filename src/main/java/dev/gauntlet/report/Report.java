package dev.gauntlet.report;

import static java.util.stream.Collectors.joining;

import dev.gauntlet.analysis.Analysis;
import dev.gauntlet.analysis.LoadedFolder;
import dev.gauntlet.api.InputException;
import dev.gauntlet.output.Inputs;
import dev.gauntlet.output.OutputFolder;
import dev.gauntlet.problems.UserFiles;
import dev.gauntlet.report.chart.ChartLayout;
import dev.gauntlet.report.table.SummaryFile;
import dev.gauntlet.results.folder.ResultsFolder;
import dev.gauntlet.text.AtomicFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Writes what is derived from results: the summary, the charts and the page. */
public final class Report {
  private static final String KIND = "report";
  private static final String SUMMARY = "summary.csv";
  private static final String PAGE = "report.html";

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

  /** The report's tables, for a terminal. */
  public String text() {
    return chapters.stream().map(chapter -> "\n" + chapter.text()).collect(joining());
  }

  /**
   * Writes the report into a folder. A results folder that has no record of its report's files, as
   * after a copy without hidden files, owns its summary, its page, and the charts that the page
   * links to.
   *
   * @param notes is told what could not be drawn
   * @return the page
   */
  public Path write(Path folder, ChartLayout layout, Consumer<String> notes) throws IOException {
    try (OutputFolder output = open(folder)) {
      output.write(SUMMARY, AtomicFile.Content.of(SummaryFile.text(study)));
      ChartWriter charts = new ChartWriter(output, chapters, layout);
      Page page = new Page();
      for (Chapter chapter : chapters) {
        List<String> faults = new ArrayList<>();
        page.add(chapter, charts.draw(chapter, faults::add), faults);
        faults.forEach(notes);
      }
      output.write(PAGE, stream -> page.write(study, layout, stream));
      output.commit();
    }
    return folder.resolve(PAGE);
  }

  private OutputFolder open(Path folder) throws IOException {
    List<ResultsFolder> sources = study.folders().stream().map(LoadedFolder::folder).toList();
    Inputs inputs = sources.stream().map(ResultsFolder::inputs).reduce(Inputs.NONE, Inputs::and);
    if (!UserFiles.isResultsFolder(folder)) {
      return new OutputFolder(folder, KIND, inputs);
    }
    boolean isInPlace = false;
    for (ResultsFolder source : sources) {
      isInPlace |= Files.isSameFile(source.path(), folder);
    }
    if (!isInPlace) {
      throw new InputException(
              "this folder holds other results, and its "
                  + SUMMARY
                  + " would no longer describe them; choose another --out")
          .at(folder.toString());
    }
    OutputFolder output = new OutputFolder(folder, KIND, Inputs.NONE);
    output.backUpEditedFiles();
    if (!output.hasRecord()) {
      Stream.concat(Stream.of(SUMMARY, PAGE), Page.linkedFiles(folder.resolve(PAGE)))
          .forEach(output::adopt);
    }
    return output;
  }
}
