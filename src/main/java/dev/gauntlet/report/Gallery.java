package dev.gauntlet.report;

import static java.util.stream.Collectors.joining;

import dev.gauntlet.text.Names;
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
import org.knowm.xchart.internal.chartpart.Chart;

/** The folder of a report's charts. */
final class Gallery {
  private static final int PIXELS_PER_POINT = 2;

  private final Path folder;
  private final Palette palette;
  private final Layout layout;
  private final Set<String> prefixes = new HashSet<>();

  /**
   * A chart as the page shows it.
   *
   * @param figure what it shows
   * @param file the name of its files, without extension
   * @param png its picture in Base64
   */
  record Exhibit(Figure figure, String file, String png) {}

  /** Makes the folder, and clears it of an earlier report's charts. */
  Gallery(Path folder, List<Chapter> chapters, Layout layout) throws IOException {
    this.layout = layout;
    this.folder = Files.createDirectories(folder);
    palette = new Palette(chapters.stream().map(Chapter::labels).toList());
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
    List<Exhibit> exhibits =
        chapter.figures().filter(Figure::hasData).toList().parallelStream()
            .flatMap(figure -> attempt(figure, prefix + "-" + figure.name(), notes).stream())
            .toList();
    if (exhibits.isEmpty()) {
      notes.accept(chapter.title() + " has no chart, for want of data or of fonts.");
    } else if (new Font(Font.SANS_SERIF, Font.PLAIN, 1)
            .canDisplayUpTo(layout.title() + String.join("", chapter.labels()))
        >= 0) {
      notes.accept(
          "Some letters of a label or the title have no font, and are boxes in the charts; for Japanese, install fonts-noto-cjk.");
    }
    return exhibits;
  }

  private Optional<Exhibit> attempt(Figure figure, String file, Consumer<String> notes) {
    try {
      Files.writeString(folder.resolve(file + ".csv"), figure.csv());
      return Optional.of(draw(figure, file));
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

  private Exhibit draw(Figure figure, String file) throws IOException {
    Chart<?, ?> chart = new Painter(figure, palette, layout).chart();
    byte[] png = png(chart);
    ByteArrayOutputStream svg = new ByteArrayOutputStream();
    VectorGraphicsEncoder.saveVectorGraphic(
        chart, svg, VectorGraphicsEncoder.VectorGraphicsFormat.SVG);
    Files.write(folder.resolve(file + ".png"), png);
    Files.write(folder.resolve(file + ".svg"), svg.toByteArray());
    return new Exhibit(figure, file, Base64.getEncoder().encodeToString(png));
  }

  private static byte[] png(Chart<?, ?> chart) throws IOException {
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
