package dev.gauntlet.report.gallery;

import dev.gauntlet.analysis.Analysis;
import dev.gauntlet.analysis.Ranking;
import dev.gauntlet.analysis.Section;
import dev.gauntlet.analysis.SolverResults;
import dev.gauntlet.analysis.Summary;
import dev.gauntlet.analysis.Tournament;
import dev.gauntlet.analysis.Trial;
import dev.gauntlet.output.OutputFolder;
import dev.gauntlet.report.chart.Chart;
import dev.gauntlet.report.chart.ChartLayout;
import dev.gauntlet.report.chart.Painter;
import dev.gauntlet.report.chart.Palette;
import dev.gauntlet.report.chart.Series;
import dev.gauntlet.text.AtomicFile;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Numbers;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.knowm.xchart.VectorGraphicsEncoder;

/** Draws a report's charts, and writes each as a PNG, an SVG and a CSV file. */
public final class ChartWriter {
  private static final int PIXELS_PER_POINT = 2;

  private static final String FOLDER = "charts/";

  private final OutputFolder output;
  private final Palette palette;
  private final ChartLayout layout;
  private final boolean isLeadOnly;
  private final Set<String> prefixes = new HashSet<>();

  /**
   * A chart as the page shows it.
   *
   * @param figure what it shows
   * @param file the name of its files, without extension
   * @param caption how to read it
   * @param png its picture in Base64
   */
  record Exhibit(Chart figure, String file, String caption, String png) {}

  public ChartWriter(
      OutputFolder output, Analysis analysis, ChartLayout layout, boolean isLeadOnly) {
    this.isLeadOnly = isLeadOnly;
    this.output = output;
    this.layout = layout;
    palette =
        new Palette(
            Stream.concat(
                    analysis.rankings().stream().map(ChartWriter::coloured),
                    analysis.tournaments().stream()
                        .map(each -> List.copyOf(each.match().players().keySet())))
                .toList());
  }

  private static List<String> coloured(Ranking ranking) {
    return ranking.summaries().stream().limit(Palette.COLOURS.size()).map(Summary::label).toList();
  }

  /** Draws the charts of a ranking. The first is the one that shows its measure. */
  public List<RenderedChart> draw(Ranking ranking, Consumer<String> notes) {
    Section section = ranking.section();
    Set<String> muted =
        new HashSet<>(section.solvers().stream().map(SolverResults::label).toList());
    coloured(ranking).forEach(muted::remove);
    return draw(
        section.domain(),
        section.trials().noneMatch(Trial::hasAnswer)
            ? Stream.empty()
            : Stream.<Function<Section, Stream<Chart>>>of(
                    DomainCharts::of,
                    AnytimeCharts::of,
                    EffortCharts::of,
                    TimeComparisonCharts::of,
                    SweepCharts::of,
                    ScoreChart::of,
                    FeatureCharts::of)
                .flatMap(kind -> kind.apply(section)),
        muted,
        notes);
  }

  /** Draws the charts of a match. */
  public List<RenderedChart> draw(Tournament tournament, Consumer<String> notes) {
    return draw(tournament.match().domain(), RatingChart.of(tournament), Set.of(), notes);
  }

  private List<RenderedChart> draw(
      String domain, Stream<Chart> charts, Set<String> muted, Consumer<String> notes) {
    String prefix = prefix(domain);
    return charts
        .filter(Chart::hasData)
        .limit(isLeadOnly ? 1 : Long.MAX_VALUE)
        .toList()
        .parallelStream()
        .flatMap(chart -> attempt(chart, prefix + "-" + chart.name(), muted, notes).stream())
        .map(each -> new RenderedChart(each.figure.title(), each.file, each.caption, each.png))
        .toList();
  }

  private Optional<Exhibit> attempt(
      Chart figure, String file, Set<String> muted, Consumer<String> notes) {
    try {
      output.write(FOLDER + file + ".csv", AtomicFile.Content.of(figure.csv()));
      return Optional.of(draw(figure, file, muted));
    } catch (IOException e) {
      throw new UncheckedIOException(e.getMessage(), e);
    } catch (RuntimeException | LinkageError | InternalError | java.awt.AWTError e) {
      synchronized (this) {
        notes.accept(
            "The chart '%s' could not be drawn; are fonts installed? (%s)"
                .formatted(figure.title(), e));
      }
      return Optional.empty();
    }
  }

  private String prefix(String domainName) {
    String domain = Names.fileName(domainName);
    String prefix = domain;
    for (int number = 2; !prefixes.add(prefix); number++) {
      prefix = domain + "-" + number;
    }
    return prefix;
  }

  private Exhibit draw(Chart figure, String file, Set<String> muted) throws IOException {
    org.knowm.xchart.internal.chartpart.Chart<?, ?> chart =
        new Painter(figure, palette, muted, layout).chart();
    byte[] png = png(chart);
    ByteArrayOutputStream svg = new ByteArrayOutputStream();
    VectorGraphicsEncoder.saveVectorGraphic(
        chart, svg, VectorGraphicsEncoder.VectorGraphicsFormat.SVG);
    output.write(FOLDER + file + ".png", stream -> stream.write(png));
    output.write(FOLDER + file + ".svg", svg::writeTo);
    return new Exhibit(
        figure, file, caption(figure, muted), Base64.getEncoder().encodeToString(png));
  }

  /** A chart's own caption, followed by what its picture leaves out. */
  private static String caption(Chart figure, Set<String> muted) {
    boolean mutes =
        !figure.isHeatMap()
            && figure.series().stream().map(Series::label).anyMatch(muted::contains);
    return figure.caption()
        + (figure.isSampled()
            ? " A solver has %s marks at most, an even sample."
                .formatted(Numbers.readable(Series.MOST_POINTS))
            : "")
        + (mutes
            ? " Only the best %s solvers are in colour; report --solver picks others."
                .formatted(Palette.COLOURS.size())
            : "");
  }

  private static byte[] png(org.knowm.xchart.internal.chartpart.Chart<?, ?> chart)
      throws IOException {
    BufferedImage image =
        new BufferedImage(
            PIXELS_PER_POINT * chart.getWidth(),
            PIXELS_PER_POINT * chart.getHeight(),
            BufferedImage.TYPE_3BYTE_BGR);
    Graphics2D graphics = image.createGraphics();
    graphics.scale(PIXELS_PER_POINT, PIXELS_PER_POINT);
    chart.paint(graphics, chart.getWidth(), chart.getHeight());
    graphics.dispose();
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    // ImageIO would otherwise buffer the picture in a temporary file.
    try (ImageOutputStream stream = new MemoryCacheImageOutputStream(bytes)) {
      ImageIO.write(image, "png", stream);
    }
    return bytes.toByteArray();
  }
}
