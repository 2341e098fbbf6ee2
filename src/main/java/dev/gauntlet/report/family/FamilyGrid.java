package dev.gauntlet.report.family;

import dev.gauntlet.analysis.NanStatistics;
import dev.gauntlet.api.AlgorithmFamily;
import dev.gauntlet.report.chart.ChartStyle;
import dev.gauntlet.report.chart.mark.SeriesStyle;
import dev.gauntlet.report.display.DisplayTable;
import dev.gauntlet.report.drawing.Drawing;
import dev.gauntlet.report.drawing.Fonts;
import dev.gauntlet.report.drawing.Text;
import dev.gauntlet.text.Numbers;
import java.awt.Color;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Map;

/**
 * Draws the families as rows and the problem sets as columns, with three bars in each cell. Every
 * bar has its number beside it, so the chart needs no colour. Lengths are in font sizes.
 */
final class FamilyGrid {
  static final String NOT_RUN = "not run";

  /**
   * Further sets would make the chart too wide to read. The table and the CSV file have them all.
   */
  private static final int MAX_COLUMNS = 10;

  private static final double FONT_SHARE = 0.85;
  private static final double MARGIN = 0.6;
  private static final double TITLE_HEIGHT = 2.2;
  private static final double HEADER_HEIGHT = 4;
  private static final double FOOTER_HEIGHT = 3;
  private static final double FAMILY_WIDTH = 7.2;
  private static final double BAR_NAME_WIDTH = 3.6;
  private static final double MIN_COLUMN_WIDTH = 9;
  private static final double NUMBER_WIDTH = 3.6;
  private static final double PADDING = 0.45;
  private static final double LINE_HEIGHT = 1.08;
  private static final double BAR_HEIGHT = 0.72;
  private static final double ROW_HEIGHT = 4 * LINE_HEIGHT + 0.6;
  private static final double SMALL_FONT = 0.9;
  private static final List<String> BAR_NAMES = List.of("solved", "quality", "nodes");
  private static final Color MUTED = new Color(0x5E5E5E);
  private static final Color RULE = new Color(0xBDBDBD);
  private static final Color TRACK = new Color(0xECECEC);

  private final List<SetColumn> columns;
  private final int omittedColumns;
  private final List<AlgorithmFamily> families;
  private final Map<String, SeriesStyle> styles;
  private final double em;
  private final double columnWidth;
  private final Drawing drawing;

  /** Lays out the grid, which is wider than the style asks if its columns need that. */
  FamilyGrid(
      List<SetColumn> allColumns,
      List<AlgorithmFamily> families,
      Map<String, SeriesStyle> styles,
      ChartStyle style) {
    columns = allColumns.stream().limit(MAX_COLUMNS).toList();
    omittedColumns = allColumns.size() - columns.size();
    this.families = families;
    this.styles = styles;
    em = FONT_SHARE * style.fontSize();
    columnWidth =
        Math.max(MIN_COLUMN_WIDTH, (style.size().width() / em - left(0) - MARGIN) / columns.size());
    drawing =
        new Drawing(
            em * (left(columns.size()) + MARGIN),
            em * (top(families.size()) + FOOTER_HEIGHT),
            style.isGreyscale());
  }

  private double left(int column) {
    return MARGIN + FAMILY_WIDTH + BAR_NAME_WIDTH + column * columnWidth;
  }

  private static double top(int row) {
    return TITLE_HEIGHT + HEADER_HEIGHT + row * ROW_HEIGHT;
  }

  /** The middle of one of the four lines of a row. */
  private static double middle(int row, int line) {
    return top(row) + 0.3 + (line + 0.5) * LINE_HEIGHT;
  }

  Drawing draw(String title) {
    double width = left(columns.size()) - MARGIN;
    write(title, 1.35, MARGIN, TITLE_HEIGHT / 2, width, Color.BLACK);
    for (int column = 0; column < columns.size(); column++) {
      drawHeader(column);
    }
    for (int row = 0; row < families.size(); row++) {
      drawRow(row);
    }
    double bottom = top(families.size());
    drawRule(bottom, Color.BLACK);
    write(
        "Quality is the mean relative score of the solved trials; 100% is the best score known or found.",
        SMALL_FONT, MARGIN, bottom + 0.9, width, MUTED);
    write(
        "Nodes are a median, on a log scale, and fewer are better. Compare them only down a column."
            + (omittedColumns > 0
                ? " Not shown: " + Numbers.counted(omittedColumns, "set") + "."
                : ""),
        SMALL_FONT,
        MARGIN,
        bottom + 2.1,
        width,
        MUTED);
    return drawing;
  }

  private void drawHeader(int index) {
    SetColumn column = columns.get(index);
    double x = left(index) + PADDING;
    double room = columnWidth - PADDING;
    write(column.name(), 1.1, x, TITLE_HEIGHT + 0.8, room, Color.BLACK);
    write(
        Numbers.counted(column.section().instances().size(), "instance"),
        SMALL_FONT,
        x,
        TITLE_HEIGHT + 2.1,
        room,
        MUTED);
    write(column.limit(), SMALL_FONT, x, TITLE_HEIGHT + 3.2, room, MUTED);
  }

  private void drawRow(int row) {
    AlgorithmFamily family = families.get(row);
    Color colour = styles.getOrDefault(family.name(), SeriesStyle.MUTED).colour();
    drawRule(top(row), row == 0 || row == AlgorithmFamily.CLASSIC.size() ? Color.BLACK : RULE);
    drawing.fill(box(MARGIN, top(row) + 0.4, 0.35, ROW_HEIGHT - 0.8), colour);
    List<String> name = Fonts.wrapped(family.name(), 1.1 * em, (FAMILY_WIDTH - 0.9) * em);
    for (int line = 0; line < name.size(); line++) {
      write(
          name.get(line),
          1.1,
          MARGIN + 0.8,
          top(row) + ROW_HEIGHT / 2 + 1.3 * (line - (name.size() - 1) / 2.0),
          FAMILY_WIDTH,
          Color.BLACK);
    }
    for (int bar = 0; bar < BAR_NAMES.size(); bar++) {
      writeEndingAt(BAR_NAMES.get(bar), left(0), middle(row, bar + 1), MUTED);
    }
    for (int column = 0; column < columns.size(); column++) {
      drawCell(row, column, colour);
    }
  }

  private void drawCell(int row, int index, Color colour) {
    SetColumn column = columns.get(index);
    AlgorithmFamily family = families.get(row);
    double x = left(index) + PADDING;
    double room = columnWidth - 2 * PADDING;
    if (column.result(family).isEmpty()) {
      if (AlgorithmFamily.CLASSIC.contains(family)) {
        write(
            column.whyMissing(family).isPresent() ? "does not apply" : NOT_RUN,
            SMALL_FONT,
            x,
            middle(row, 2),
            room,
            MUTED);
      }
      return;
    }
    FamilyResult result = column.result(family).orElseThrow();
    double maxNodes =
        NanStatistics.max(
            column.results().values().stream().mapToDouble(FamilyResult::medianNodes));
    write(result.solver().label(), 1, x, middle(row, 0), room, Color.BLACK);
    drawBar(
        x, middle(row, 1), result.solvedPercent() / 100, percent(result.solvedPercent()), colour);
    drawBar(
        x, middle(row, 2), result.qualityPercent() / 100, percent(result.qualityPercent()), colour);
    drawBar(
        x,
        middle(row, 3),
        Math.log1p(result.medianNodes()) / Math.log1p(maxNodes),
        DisplayTable.count(result.medianNodes()),
        SeriesStyle.blend(colour, Color.WHITE, 0.35));
  }

  /** Writes a percentage to one decimal. Only a perfect result reads 100%. */
  private static String percent(double value) {
    return Double.isNaN(value)
        ? "-"
        : Numbers.exact(Math.min(Math.rint(10 * value), value < 100 ? 999 : 1000) / 10) + "%";
  }

  private void drawBar(double x, double middle, double share, String number, Color colour) {
    double length = columnWidth - 2 * PADDING - NUMBER_WIDTH;
    drawing.fill(box(x, middle - BAR_HEIGHT / 2, length, BAR_HEIGHT), TRACK);
    if (share > 0) {
      drawing.fill(box(x, middle - BAR_HEIGHT / 2, share * length, BAR_HEIGHT), colour);
    }
    write(number, SMALL_FONT, x + length + 0.3, middle, NUMBER_WIDTH, Color.BLACK);
  }

  private void drawRule(double y, Color colour) {
    drawing.stroke(
        new Line2D.Double(em * MARGIN, em * y, em * left(columns.size()), em * y),
        colour,
        SeriesStyle.thinStroke(em));
  }

  private Rectangle2D box(double x, double y, double width, double height) {
    return new Rectangle2D.Double(em * x, em * y, em * width, em * height);
  }

  private void write(String text, double size, double x, double middle, double room, Color colour) {
    drawing.write(
        Text.level(
            Fonts.fitted(text, em * size, em * room),
            em * size,
            em * x,
            em * middle,
            Text.Anchor.START),
        colour);
  }

  private void writeEndingAt(String text, double x, double middle, Color colour) {
    drawing.write(Text.level(text, em * SMALL_FONT, em * x, em * middle, Text.Anchor.END), colour);
  }
}
