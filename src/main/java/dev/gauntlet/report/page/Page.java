package dev.gauntlet.report.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.github.mustachejava.DefaultMustacheFactory;
import com.github.mustachejava.MustacheFactory;
import dev.gauntlet.analysis.Analysis;
import dev.gauntlet.analysis.Criterion;
import dev.gauntlet.analysis.Ranking;
import dev.gauntlet.analysis.compare.Comparison;
import dev.gauntlet.report.chapter.Chapter;
import dev.gauntlet.report.chapter.MatchChapter;
import dev.gauntlet.report.chapter.Overview;
import dev.gauntlet.report.chapter.RankingChapter;
import dev.gauntlet.report.display.DisplayTable;
import dev.gauntlet.report.gallery.RenderedChart;
import dev.gauntlet.report.table.ComparisonTable;
import dev.gauntlet.results.folder.Manifest;
import dev.gauntlet.text.Names;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Writes {@code report.html}, which needs no other file. All text passes through {@link Redaction},
 * and the template escapes it.
 */
public final class Page {
  private static final Pattern CHART_LINK = Pattern.compile("<a href=\"(charts/[^\"/]+)\">");

  /** The limit for all embedded pictures. With the run table, it keeps the page under 15 MB. */
  private static final int MAX_CHART_BYTES = 9_000_000;

  private final Analysis analysis;
  private final List<Part> parts = new ArrayList<>();
  private final Set<RenderedChart> embedded = new HashSet<>();
  private Optional<PageModel.LeadView> lead = Optional.empty();

  /**
   * A chapter with all that the page adds to it. The id is the chapter's number on the page, from
   * 1.
   */
  private record Part(
      int id,
      Chapter chapter,
      List<RenderedChart> charts,
      List<String> faults,
      List<RunGroup> groups,
      Optional<Criterion> effort) {}

  public Page(Analysis analysis) {
    this.analysis = analysis;
  }

  /**
   * Adds a chapter.
   *
   * @param charts its charts, beginning with the one that shows its measure
   * @param faults what could not be drawn
   */
  public void add(Chapter chapter, List<RenderedChart> charts, List<String> faults) {
    int id = parts.size() + 1;
    parts.add(
        chapter instanceof RankingChapter ranked
            ? new Part(
                id,
                chapter,
                charts,
                faults,
                RunGroup.of(id, ranked.ranking()),
                EffortLag.levelOf(ranked.ranking()))
            : new Part(
                id,
                chapter,
                charts,
                faults,
                RunGroup.of(id, ((MatchChapter) chapter).tournament()),
                Optional.empty()));
  }

  /** Puts charts, a table and remarks that span all chapters at the top of the page. */
  public void lead(
      String title, List<RenderedChart> charts, DisplayTable table, List<String> remarks) {
    lead =
        Optional.of(
            new PageModel.LeadView(
                title,
                charts.stream()
                    .map(
                        chart ->
                            new PageModel.ChartView(
                                chart.title(),
                                chart.caption(),
                                chart.file(),
                                Optional.of(chart.png()),
                                true))
                    .toList(),
                PageModel.TableView.of(table),
                remarks));
  }

  /** The chart files that an earlier page links to; none if there is no page. */
  public static Stream<String> linkedFiles(Path page) throws IOException {
    return Files.isRegularFile(page)
        ? CHART_LINK
            .matcher(Files.readString(page, StandardCharsets.ISO_8859_1))
            .results()
            .map(link -> link.group(1))
        : Stream.empty();
  }

  /**
   * Writes the page.
   *
   * @param files the names of the files beside it that it links to
   */
  public void write(String title, List<String> files, OutputStream stream) throws IOException {
    List<Manifest> manifests =
        analysis.folders().stream().map(folder -> folder.folder().manifest()).toList();
    Redaction redaction = new Redaction(manifests);
    List<RunGroup> groups = parts.stream().flatMap(part -> part.groups().stream()).toList();
    List<String> solvers = groups.stream().map(group -> group.key().solver()).distinct().toList();
    chooseEmbeddedCharts();
    PageModel model =
        new PageModel(
            title.isEmpty() ? "Gauntlet report" : title,
            resource("report.css"),
            lead,
            parts.size() > 1,
            parts.stream().map(part -> view(part, solvers)).toList(),
            groups.isEmpty() ? Optional.empty() : Optional.of(runs(groups, solvers, redaction)),
            Overview.of(analysis).map(PageModel.TableView::of),
            Provenance.launches(manifests),
            Provenance.setUps(manifests),
            files);
    MustacheFactory templates =
        new DefaultMustacheFactory("dev/gauntlet/report/page") {
          @Override
          public void encode(String text, Writer writer) {
            super.encode(redaction.apply(text), writer);
          }
        };
    templates.compile("report.html").execute(new OutputStreamWriter(stream, UTF_8), model).flush();
  }

  private static String resource(String name) throws IOException {
    try (InputStream stream = requireNonNull(Page.class.getResourceAsStream(name))) {
      return new String(stream.readAllBytes(), UTF_8);
    }
  }

  /** Gives the room for pictures to the first chart of each chapter, and then to the others. */
  private void chooseEmbeddedCharts() {
    int room = MAX_CHART_BYTES;
    for (RenderedChart chart :
        Stream.concat(
                parts.stream().flatMap(part -> part.charts().stream().limit(1)),
                parts.stream().flatMap(part -> part.charts().stream().skip(1)))
            .toList()) {
      if (chart.png().length() <= room) {
        room -= chart.png().length();
        embedded.add(chart);
      }
    }
  }

  private PageModel.RunsView runs(List<RunGroup> groups, List<String> solvers, Redaction redaction)
      throws IOException {
    RunTable table = new RunTable(groups);
    String json =
        table.json(
            parts.stream().map(part -> part.chapter().title()).toList(),
            parts.stream().map(Part::effort).toList(),
            solvers,
            analysis.references(),
            redaction);
    return new PageModel.RunsView(json, resource("runs.js"), table.omission());
  }

  private PageModel.ChapterView view(Part part, List<String> solvers) {
    Chapter chapter = part.chapter();
    Optional<Comparison> comparison =
        chapter instanceof RankingChapter ranked
            ? againstWinner(ranked.ranking())
            : Optional.empty();
    List<PageModel.ChartView> charts =
        part.charts().stream()
            .map(
                chart ->
                    new PageModel.ChartView(
                        chart.title(),
                        chart.caption(),
                        chart.file(),
                        Optional.of(chart.png()).filter(any -> embedded.contains(chart)),
                        false))
            .toList();
    return new PageModel.ChapterView(
        part.id(),
        chapter.title(),
        chapter.verdict(),
        chapter.measure(),
        Stream.of(
                chapter.warnings(),
                comparison.map(Comparison::warnings).orElse(List.of()),
                part.faults())
            .flatMap(List::stream)
            .distinct()
            .toList(),
        PageModel.TableView.of(chapter.briefTable()),
        chapter.remarks(),
        charts.stream().limit(1).toList(),
        new Losses(solvers, part.effort()).of(part.groups()),
        !part.groups().isEmpty(),
        Losses.linkToRuns(part.id()),
        chapter.tables().stream().map(PageModel.TableView::of).toList(),
        comparison.map(Page::tests).stream().toList(),
        charts.stream().skip(1).toList());
  }

  private Optional<Comparison> againstWinner(Ranking ranking) {
    Analysis alone =
        new Analysis(
            analysis.folders(),
            analysis.references(),
            List.of(ranking),
            List.of(),
            analysis.measure());
    return ranking.ranked().stream()
        .findFirst()
        .flatMap(winner -> Comparison.of(alone, Optional.of(winner.label())).stream().findFirst());
  }

  private static PageModel.TestsView tests(Comparison comparison) {
    ComparisonTable table = new ComparisonTable(comparison, Map.of());
    return new PageModel.TestsView(
        Names.shortened(comparison.baseline().label()),
        PageModel.TableView.of(table.verdicts()),
        table.coverage().stream().toList());
  }
}
