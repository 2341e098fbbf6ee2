package dev.gauntlet.report.plot;

import dev.gauntlet.api.InputException;
import dev.gauntlet.output.Inputs;
import dev.gauntlet.output.OutputFile;
import dev.gauntlet.output.OutputFolder;
import dev.gauntlet.report.chart.Chart;
import dev.gauntlet.report.chart.ChartPainter;
import dev.gauntlet.report.chart.ChartStyle;
import dev.gauntlet.report.chart.Palette;
import dev.gauntlet.report.drawing.Drawing;
import dev.gauntlet.report.drawing.PdfWriter;
import dev.gauntlet.report.drawing.PngWriter;
import dev.gauntlet.report.drawing.SvgWriter;
import dev.gauntlet.text.Names;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** Writes a chart to the files that the user has named, each with a CSV file beside it. */
public final class ChartFiles {
  /** A PNG file has 300 pixels to the inch, unless that would make it very large. */
  private static final double PIXELS_PER_POINT = 300 / 72.0;

  private static final double MAX_PIXELS_PER_SIDE = 8000;

  private ChartFiles() {}

  /** The formats of pictures, which are also the endings of their files. */
  public enum Format {
    PNG,
    SVG,
    PDF;

    /** The format that the ending of a file picks. */
    public static Format of(Path file) {
      String ending = FilenameUtils.getExtension(String.valueOf(file.getFileName()));
      return Stream.of(values())
          .filter(format -> format.name().equalsIgnoreCase(ending))
          .findFirst()
          .orElseThrow(
              () ->
                  new InputException("the name of a chart must end in .png, .svg or .pdf")
                      .at(file.toString()));
    }

    /** The bytes of a drawing in this format. */
    public byte[] bytes(Drawing drawing, String caption, Consumer<String> notes)
        throws IOException {
      return switch (this) {
        case PNG ->
            PngWriter.bytes(
                drawing,
                Math.min(
                    PIXELS_PER_POINT,
                    MAX_PIXELS_PER_SIDE / Math.max(drawing.width(), drawing.height())));
        case SVG -> SvgWriter.bytes(drawing, caption);
        case PDF -> PdfWriter.bytes(drawing, notes);
      };
    }
  }

  /** A note on the letters of a drawing that no installed font has, if there are any. */
  public static Optional<String> fontNote(Drawing drawing) {
    return Optional.of(drawing.lettersWithoutFont())
        .filter(letters -> !letters.isEmpty())
        .map(
            letters ->
                "No installed font has some letters, so they are boxes in charts; for Japanese, install fonts-ipaexfont-gothic or fonts-noto-cjk.");
  }

  /**
   * Writes a picture and its data. The user has named the picture, so it replaces any file but an
   * input. The CSV file replaces only one that Gauntlet wrote and that is unchanged.
   */
  public static void write(
      Chart chart, Drawing drawing, Path file, Inputs inputs, Consumer<String> notes)
      throws IOException {
    byte[] picture = Format.of(file).bytes(drawing, chart.caption(), notes);
    String stem = FilenameUtils.getBaseName(String.valueOf(file.getFileName()));
    inputs.requireOther(file);
    try (OutputFolder folder =
        new OutputFolder(
            Objects.requireNonNullElse(file.getParent(), Path.of(".")),
            "chart-" + Names.fileName(stem),
            inputs)) {
      folder.write(stem + ".csv", chart.csv());
      folder.commit();
    }
    OutputFile.replace(file, inputs, stream -> stream.write(picture));
  }

  /**
   * Writes charts into {@code charts/} of a folder, each as PNG, SVG and CSV, and returns the PNG
   * files. A failure gets a note, because the charts only go with a result that is printed.
   *
   * @param kind the name of the group, which takes the place of the last group of that name
   */
  public static List<Path> writeGroup(
      Map<String, Chart> byName,
      Path folder,
      String kind,
      Inputs inputs,
      ChartStyle style,
      Consumer<String> notes) {
    try (OutputFolder output = new OutputFolder(folder, kind, inputs)) {
      for (Map.Entry<String, Chart> named : byName.entrySet()) {
        Chart chart = named.getValue();
        Drawing drawing = ChartPainter.draw(chart, style, Palette.of(List.of(chart.series())));
        fontNote(drawing).ifPresent(notes);
        String stem = "charts/" + named.getKey() + ".";
        output.write(stem + "csv", chart.csv());
        for (Format format : List.of(Format.PNG, Format.SVG)) {
          output.write(
              stem + Names.typed(format),
              stream -> stream.write(format.bytes(drawing, chart.caption(), notes)));
        }
      }
      output.commit();
      return byName.keySet().stream()
          .map(name -> folder.resolve("charts").resolve(name + ".png"))
          .toList();
    } catch (IOException | RuntimeException | LinkageError | InternalError e) {
      notes.accept("the charts could not be written: " + e.getMessage());
      return List.of();
    }
  }
}
