package dev.gauntlet.report.chart;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gauntlet.report.chart.mark.Dots;
import dev.gauntlet.report.chart.mark.Mark;
import dev.gauntlet.report.chart.mark.Point;
import dev.gauntlet.report.chart.mark.SeriesStyle;
import dev.gauntlet.report.drawing.Drawing;
import dev.gauntlet.report.drawing.SeriesLayer;
import dev.gauntlet.report.drawing.SvgWriter;
import dev.gauntlet.text.AtomicFile;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The layout of charts, read back from their SVG. */
class ChartPainterTest {
  private static String svg(Axis.Spacing spacing, List<Mark> marks) {
    Chart chart =
        new Chart(
            "",
            "",
            "",
            List.of(new Panel(Axis.of("x", spacing), Axis.of("y", spacing), marks)),
            Map.of(),
            AtomicFile.Content.of(""));
    return new String(
        SvgWriter.bytes(
            ChartPainter.draw(chart, ChartStyle.of(new ChartSize(720, 440)), Palette.of(List.of())),
            ""),
        UTF_8);
  }

  private static List<String> verticalLabels(Axis.Spacing spacing, double... values) {
    String svg =
        svg(
            spacing,
            List.of(
                new Dots(
                    "a", DoubleStream.of(values).mapToObj(value -> new Point(1, value)).toList())));
    return Pattern.compile("text-anchor=\"end\"[^>]*>([^<]*)")
        .matcher(svg)
        .results()
        .map(match -> match.group(1))
        .toList();
  }

  @Test
  void anAxisHasNumbersAtAnyMagnitude() {
    assertThat(verticalLabels(Axis.Spacing.LOG_IF_WIDE, 1e12, 1e12 + 1))
        .containsExactly("1,000,000,000,000", "1,000,000,000,001");
    assertThat(verticalLabels(Axis.Spacing.LOG_IF_WIDE, 0, 1e-10)).contains("0", "1e−10");
    assertThat(verticalLabels(Axis.Spacing.LINEAR, -3e6, 3e6)).contains("−3M", "0", "3M");
    assertThat(verticalLabels(Axis.Spacing.LINEAR, 0)).containsExactly("−1", "0", "1");
    assertThat(verticalLabels(Axis.Spacing.LOG, 110, 130)).contains("110", "130");
    assertThat(verticalLabels(Axis.Spacing.LOG, 1e-100, 1e100)).contains("1");
  }

  @Test
  void zeroAndFailuresHaveStripsOfTheirOwnOnALogAxis() {
    assertThat(verticalLabels(Axis.Spacing.LOG, 0, 1, 1e6, Double.POSITIVE_INFINITY))
        .contains("0", "10", "100k", "failed");
  }

  @Test
  void xChartPaintsALineAtItsPositionsAndInOnePiece() {
    Drawing drawing = new Drawing(200.5, 100.5, false);
    SeriesLayer layer = new SeriesLayer(drawing);
    layer.addLine(
        List.of(
            new Point2D.Double(1, 2), new Point2D.Double(150.25, 40), new Point2D.Double(200, 99)),
        Color.BLACK,
        new BasicStroke(1));
    layer.paint();

    assertThat(new String(SvgWriter.bytes(drawing, ""), UTF_8))
        .containsOnlyOnce("<path")
        .contains("d=\"M1,2 150.25,40 200,99\"");
  }

  @Test
  void aHundredThousandPointsMakeASmallFileThatKeepsItsOutlier() {
    Random random = new Random(1);
    List<Mark> marks = new ArrayList<>();
    for (int series = 0; series < 4; series++) {
      marks.add(
          new Dots(
              "s" + series,
              Stream.concat(
                      Stream.generate(() -> new Point(random.nextDouble(), random.nextDouble()))
                          .limit(25_000),
                      Stream.of(new Point(1, 1.5)))
                  .toList()));
    }
    String svg = svg(Axis.Spacing.LINEAR, marks);

    assertThat(svg.length()).isLessThan(500_000);
    assertThat(
            Pattern.compile("<use [^>]* y=\"([\\d.]+)")
                .matcher(svg)
                .results()
                .filter(match -> Double.parseDouble(match.group(1)) < 60))
        .hasSize(4);
  }

  @Test
  void aKeyKeepsItsColourAndRivalsDifferWithoutColour() {
    List<String> labels = List.of("other", "b1", "a1", "b2");
    Map<String, SeriesStyle> styles =
        Palette.of(List.of(labels), List.of('a', 'b'), label -> label.charAt(0)).styles(labels);

    assertThat(Stream.of("a1", "b1", "other").map(label -> styles.get(label).colour()))
        .isEqualTo(Palette.COLOURS.subList(0, 3));
    assertThat(styles.values()).extracting(SeriesStyle::index).doesNotHaveDuplicates();
    assertThat(styles.values()).extracting(SeriesStyle::colour).doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @CsvSource({
    "720x440, 720, 440",
    "3x2in, 216, 144",
    "2.54cm x 2in, 72, 144",
    "'25,4X50,8mm', 72, 144"
  })
  void aSizeIsReadInAnyUnit(String text, double width, double height) {
    assertThat(ChartSize.parse(text).width()).isCloseTo(width, within(1e-9));
    assertThat(ChartSize.parse(text).height()).isCloseTo(height, within(1e-9));
  }
}
