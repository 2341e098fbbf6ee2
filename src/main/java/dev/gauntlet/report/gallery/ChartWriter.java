package dev.gauntlet.report.gallery;

import static java.util.stream.Collectors.toSet;

import dev.gauntlet.analysis.Analysis;
import dev.gauntlet.analysis.Ranking;
import dev.gauntlet.analysis.SolverResults;
import dev.gauntlet.analysis.Summary;
import dev.gauntlet.analysis.Tournament;
import dev.gauntlet.api.AlgorithmFamily;
import dev.gauntlet.api.InputException;
import dev.gauntlet.output.OutputFolder;
import dev.gauntlet.report.chart.Chart;
import dev.gauntlet.report.chart.ChartLayout;
import dev.gauntlet.report.chart.ChartPainter;
import dev.gauntlet.report.chart.ChartStyle;
import dev.gauntlet.report.chart.Palette;
import dev.gauntlet.report.drawing.Drawing;
import dev.gauntlet.report.drawing.PdfWriter;
import dev.gauntlet.report.drawing.PngWriter;
import dev.gauntlet.report.drawing.SvgWriter;
import dev.gauntlet.report.plot.ChartFiles;
import dev.gauntlet.text.Names;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOSupplier;

/** Draws the gallery of a report, and writes each chart as a PNG, an SVG and a CSV file. */
public final class ChartWriter {
  private static final int PIXELS_PER_POINT = 2;
  private static final int MAX_COLOURED_SOLVERS = 7;
  private static final String FOLDER = "charts/";

  private final OutputFolder output;
  private final Palette palette;
  private final ChartLayout layout;
  private final boolean isLeadOnly;
  private final Set<String> prefixes = new HashSet<>();

  /** With {@code isLeadOnly}, each ranking gets only its first chart. */
  public ChartWriter(
      OutputFolder output, Analysis analysis, ChartLayout layout, boolean isLeadOnly) {
    this.isLeadOnly = isLeadOnly;
    this.output = output;
    this.layout = layout;
    palette = paletteOf(analysis);
  }

  /**
   * The styles that the solvers of some results have in their report. Each classic algorithm family
   * keeps its colour.
   */
  public static Palette paletteOf(Analysis analysis) {
    Map<String, AlgorithmFamily> families = new HashMap<>();
    analysis
        .solvers()
        .forEach(solver -> families.computeIfAbsent(solver.label(), any -> solver.family()));
    return Palette.of(
        Stream.concat(
                analysis.rankings().stream().map(ChartWriter::coloured),
                analysis.tournaments().stream()
                    .map(each -> List.copyOf(each.match().players().keySet())))
            .toList(),
        AlgorithmFamily.CLASSIC,
        label -> families.getOrDefault(label, AlgorithmFamily.OTHER));
  }

  /** The baseline, which is the first solver, and the best of the others. */
  private static List<String> coloured(Ranking ranking) {
    List<String> labels = labels(ranking);
    Set<String> chosen =
        Stream.concat(labels.stream().limit(1), ranking.summaries().stream().map(Summary::label))
            .distinct()
            .limit(MAX_COLOURED_SOLVERS)
            .collect(toSet());
    return labels.stream().filter(chosen::contains).toList();
  }

  private static List<String> labels(Ranking ranking) {
    return ranking.section().solvers().stream().map(SolverResults::label).toList();
  }

  /** Draws the charts of a ranking. The first is the one that shows what decides it. */
  public List<RenderedChart> draw(Ranking ranking, Consumer<String> notes) {
    Set<String> muted = new HashSet<>(labels(ranking));
    coloured(ranking).forEach(muted::remove);
    Map<String, Supplier<Chart>> charts = new LinkedHashMap<>();
    List<Gallery.Entry> entries = Gallery.of(ranking);
    for (Gallery.Entry entry : isLeadOnly ? entries.stream().limit(1).toList() : entries) {
      charts.putIfAbsent(
          entry.name(),
          () -> {
            Chart chart = entry.spec().chart(List.of(entry.section()), notes);
            return chart.titled(entry.title().orElse(chart.title()));
          });
    }
    if (charts.isEmpty()) {
      notes.accept(
          String.join(", ", ranking.section().setNames())
              + " has no chart, because there is nothing to draw.");
    }
    return draw(ranking.section().domain(), charts, muted, notes);
  }

  /** Draws the chart of a match. */
  public List<RenderedChart> draw(Tournament tournament, Consumer<String> notes) {
    return draw(
        tournament.match().domain(),
        Map.of("ratings", () -> RatingChart.of(tournament)),
        Set.of(),
        notes);
  }

  /**
   * Draws a chart that belongs to no ranking or match with the given painter. It gets a PDF file
   * too.
   */
  public Optional<RenderedChart> draw(
      String file,
      Supplier<Chart> source,
      BiFunction<Chart, ChartStyle, Drawing> painter,
      Consumer<String> notes) {
    return noting(
        file,
        notes,
        () -> {
          Chart chart = source.get();
          output.write(FOLDER + file + ".csv", chart.csv());
          Drawing drawing = painter.apply(titled(chart), ChartStyle.of(layout.size()));
          output.write(
              FOLDER + file + ".pdf", stream -> stream.write(PdfWriter.bytes(drawing, notes)));
          return Optional.of(write(drawing, chart.title(), chart.caption(), file, notes));
        });
  }

  /** Draws charts on several threads. One that cannot be drawn is left out, with a note. */
  private List<RenderedChart> draw(
      String domain,
      Map<String, Supplier<Chart>> charts,
      Set<String> muted,
      Consumer<String> notes) {
    String prefix = prefix(domain);
    Set<String> faults = new ConcurrentSkipListSet<>();
    List<RenderedChart> rendered =
        List.copyOf(charts.entrySet()).parallelStream()
            .flatMap(
                entry ->
                    attempt(entry.getValue(), prefix, entry.getKey(), muted, faults::add).stream())
            .toList();
    faults.forEach(notes);
    return rendered;
  }

  private String prefix(String domain) {
    String name = Names.fileName(domain);
    String prefix = name;
    for (int number = 2; !prefixes.add(prefix); number++) {
      prefix = name + "-" + number;
    }
    return prefix;
  }

  private Optional<RenderedChart> attempt(
      Supplier<Chart> source,
      String prefix,
      String name,
      Set<String> muted,
      Consumer<String> notes) {
    String file = prefix + "-" + name;
    return noting(
        file,
        notes,
        () -> {
          Chart chart = source.get();
          if (!Gallery.isWorthShowing(name, chart)) {
            return Optional.empty();
          }
          output.write(FOLDER + file + ".csv", chart.csv());
          return Optional.of(render(chart, file, muted, notes));
        });
  }

  /** Runs the work of one chart, and turns a failure to draw it into a note. */
  private static Optional<RenderedChart> noting(
      String file, Consumer<String> notes, IOSupplier<Optional<RenderedChart>> work) {
    try {
      return work.get();
    } catch (IOException e) {
      throw new UncheckedIOException(e.getMessage(), e);
    } catch (InputException e) {
      notes.accept("The chart %s could not be drawn: %s".formatted(file, e.getMessage()));
    } catch (RuntimeException | LinkageError | InternalError | java.awt.AWTError e) {
      notes.accept("The chart %s could not be drawn; are fonts installed? (%s)".formatted(file, e));
    }
    return Optional.empty();
  }

  private RenderedChart render(Chart chart, String file, Set<String> muted, Consumer<String> notes)
      throws IOException {
    String caption =
        chart.caption()
            + (chart.series().stream().anyMatch(muted::contains)
                ? " Only the first solver and the best others are in colour; report --solver picks others."
                : "");
    Drawing drawing =
        ChartPainter.draw(titled(chart), ChartStyle.of(layout.size()), palette.muting(muted));
    return write(drawing, chart.title(), caption, file, notes);
  }

  private Chart titled(Chart chart) {
    return layout.title().isEmpty() ? chart : chart.titled(layout.title() + ": " + chart.title());
  }

  private RenderedChart write(
      Drawing drawing, String title, String caption, String file, Consumer<String> notes)
      throws IOException {
    ChartFiles.fontNote(drawing).ifPresent(notes);
    byte[] png = PngWriter.bytes(drawing, PIXELS_PER_POINT);
    output.write(FOLDER + file + ".png", stream -> stream.write(png));
    output.write(FOLDER + file + ".svg", stream -> stream.write(SvgWriter.bytes(drawing, caption)));
    return new RenderedChart(title, file, caption, Base64.getEncoder().encodeToString(png));
  }
}
