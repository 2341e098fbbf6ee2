package dev.gauntlet.report;

import static java.util.stream.Collectors.joining;

import dev.gauntlet.analysis.Entrant;
import dev.gauntlet.analysis.Section;
import dev.gauntlet.analysis.Study;
import dev.gauntlet.text.Names;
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
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.knowm.xchart.VectorGraphicsEncoder;
import org.knowm.xchart.internal.chartpart.Chart;

/** The folder of a report's charts. */
final class Gallery {
  private static final int PIXELS_PER_POINT = 2;

  private final Path folder;
  private final Palette palette;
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
  Gallery(Path folder, Study study) throws IOException {
    this.folder = Files.createDirectories(folder);
    palette =
        new Palette(
            study.rankings().stream()
                .map(ranking -> ranking.section().entrants().stream().map(Entrant::label).toList())
                .toList());
    String domains =
        study.rankings().stream()
            .map(ranking -> Names.fileName(ranking.section().domain()))
            .collect(joining(","));
    try (var stale = Files.newDirectoryStream(folder, "{" + domains + "}-*.{png,svg,csv}")) {
      for (Path file : stale) {
        Files.delete(file);
      }
    }
  }

  /** Draws a section's charts. One that cannot be drawn costs a note. */
  List<Exhibit> draw(Section section, Consumer<String> notes) {
    String prefix = prefix(section);
    List<Figure> figures =
        Stream.of(
                AnytimeFigures.of(section),
                EffortFigures.of(section),
                ScoreFigure.of(section),
                FeatureFigures.of(section))
            .flatMap(each -> each)
            .filter(Figure::hasData)
            .toList();
    return figures.parallelStream()
        .flatMap(figure -> attempt(figure, prefix + "-" + figure.name(), notes).stream())
        .toList();
  }

  private Optional<Exhibit> attempt(Figure figure, String file, Consumer<String> notes) {
    try {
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

  private String prefix(Section section) {
    String domain = Names.fileName(section.domain());
    String prefix = domain;
    for (int number = 2; !prefixes.add(prefix); number++) {
      prefix = domain + "-" + number;
    }
    return prefix;
  }

  private Exhibit draw(Figure figure, String file) throws IOException {
    Chart<?, ?> chart = new Painter(figure, palette).chart();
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
