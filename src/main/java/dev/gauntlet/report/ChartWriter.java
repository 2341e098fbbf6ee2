package dev.gauntlet.report;

import static java.util.stream.Collectors.joining;

import dev.gauntlet.report.chart.Chart;
import dev.gauntlet.report.chart.ChartLayout;
import dev.gauntlet.report.chart.Painter;
import dev.gauntlet.report.chart.Palette;
import dev.gauntlet.report.chart.Series;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Numbers;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import javax.imageio.ImageIO;
import org.knowm.xchart.VectorGraphicsEncoder;

/** The folder of a report's charts. */
final class ChartWriter {
  private static final int PIXELS_PER_POINT = 2;

  private final Path folder;
  private final Palette palette;
  private final ChartLayout layout;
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

  /** Makes the folder, and clears it of an earlier report's charts. */
  ChartWriter(Path folder, List<Chapter> chapters, ChartLayout layout) throws IOException {
    this.layout = layout;
    this.folder = Files.createDirectories(folder);
    palette = new Palette(chapters.stream().map(Chapter::coloured).toList());
    String domains =
        chapters.stream().map(chapter -> Names.fileName(chapter.domain())).collect(joining(","));
    try (var stale = Files.newDirectoryStream(folder, "{" + domains + "}-*.{png,svg,csv}")) {
      for (Path file : stale) {
        Files.delete(file);
      }
    }
  }

  /** Draws a chapter's charts. One that cannot be drawn costs a note. */
  List<Exhibit> draw(Chapter chapter, Consumer<String> notes) {
    String prefix = prefix(chapter);
    Set<String> muted = new HashSet<>(chapter.labels());
    chapter.coloured().forEach(muted::remove);
    List<Chart> figures = chapter.figures().filter(Chart::hasData).toList();
    List<Exhibit> exhibits =
        figures.parallelStream()
            .flatMap(figure -> attempt(figure, prefix + "-" + figure.name(), muted, notes).stream())
            .toList();
    if (figures.isEmpty()) {
      notes.accept(chapter.title() + " has no chart, for want of data.");
    } else if (!exhibits.isEmpty()
        && new Font(Font.SANS_SERIF, Font.PLAIN, 1)
                .canDisplayUpTo(layout.title() + String.join("", chapter.labels()))
            >= 0) {
      notes.accept(
          "Some letters of a label or the title have no font, and are boxes in the charts; for Japanese, install fonts-noto-cjk.");
    }
    return exhibits;
  }

  private Optional<Exhibit> attempt(
      Chart figure, String file, Set<String> muted, Consumer<String> notes) {
    try {
      Files.writeString(folder.resolve(file + ".csv"), figure.csv());
      return Optional.of(draw(figure, file, muted));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (RuntimeException | LinkageError | InternalError | java.awt.AWTError e) {
      synchronized (this) {
        notes.accept(
            "The chart '%s' could not be drawn; are fonts installed? (%s)"
                .formatted(figure.title(), e));
      }
      return Optional.empty();
    }
  }

  private String prefix(Chapter chapter) {
    String domain = Names.fileName(chapter.domain());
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
    Files.write(folder.resolve(file + ".png"), png);
    Files.write(folder.resolve(file + ".svg"), svg.toByteArray());
    return new Exhibit(
        figure, file, caption(figure, muted), Base64.getEncoder().encodeToString(png));
  }

  /** A figure's own caption, and what its picture leaves out. */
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
    ImageIO.write(image, "png", bytes);
    return bytes.toByteArray();
  }
}
