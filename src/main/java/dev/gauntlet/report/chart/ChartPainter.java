package dev.gauntlet.report.chart;

import dev.gauntlet.report.chart.mark.SeriesStyle;
import dev.gauntlet.report.drawing.Drawing;
import dev.gauntlet.report.drawing.Fonts;
import dev.gauntlet.report.drawing.Text;
import java.awt.Color;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Map;

/**
 * Draws every chart: the title, the panels in a grid, and the legend below. Lengths are in font
 * sizes.
 */
public final class ChartPainter {
  private static final double MARGIN = 0.5;
  private static final double TITLE_FONT = 1.15;
  private static final double LINE_HEIGHT = 1.3;
  private static final double GAP_BETWEEN_PANELS = 0.8;
  private static final double MIN_PANEL_WIDTH = 20;
  private static final double MIN_PANEL_HEIGHT = 12;
  private static final double MIN_HEIGHT_OF_SEVERAL_PANELS = 17;
  private static final double ROW_HEIGHT = 1.5;
  private static final double AXIS_HEIGHT = 4;
  private static final Color SUBTITLE = new Color(0x555555);

  private ChartPainter() {}

  /**
   * Draws a chart.
   *
   * @throws InputException if its size leaves no room for its panels
   */
  public static Drawing draw(Chart chart, ChartStyle style, Palette palette) {
    double em = style.fontSize();
    double margin = MARGIN * em;
    double width = style.size().width() - 2 * margin;
    Map<String, SeriesStyle> styles = palette.styles(chart.series());
    Legend legend = new Legend(chart, style, styles, width);
    List<String> title = Fonts.wrapped(chart.title(), TITLE_FONT * em, width);
    List<String> subtitle = Fonts.wrapped(chart.subtitle(), em, width);
    double top = margin + LINE_HEIGHT * em * (TITLE_FONT * title.size() + subtitle.size());

    int count = chart.panels().size();
    int rows = ceilDiv(count, (int) Math.max(1, width / (MIN_PANEL_WIDTH * em)));
    int columns = ceilDiv(count, rows);
    double needed = top + rows * neededHeight(chart) * em + legend.height() + margin;
    double height =
        style.mayGrow()
            ? Math.max(style.size().height(), Math.ceil(needed))
            : style.size().height();
    Drawing drawing = new Drawing(style.size().width(), height, style.isGreyscale());
    writeLines(
        drawing,
        subtitle,
        em,
        writeLines(drawing, title, TITLE_FONT * em, margin, Color.BLACK),
        SUBTITLE);

    double bottom = height - 1.5 * margin - legend.height();
    double gap = GAP_BETWEEN_PANELS * em;
    double cellWidth = (width + gap) / columns;
    double cellHeight = (bottom - top + gap) / rows;
    for (int index = 0; index < count; index++) {
      int row = index / columns;
      Rectangle2D bounds =
          new Rectangle2D.Double(
              margin + index % columns * cellWidth,
              top + row * cellHeight,
              Math.max(em, cellWidth - gap),
              Math.max(em, cellHeight - gap));
      new PanelPainter(drawing, chart.panels().get(index), style, bounds).paint(styles);
    }
    legend.paint(drawing, bottom + margin);
    return drawing;
  }

  private static int ceilDiv(int dividend, int divisor) {
    return (dividend + divisor - 1) / divisor;
  }

  /** The height that each panel needs, which grows with the rows that it names. */
  private static double neededHeight(Chart chart) {
    int names =
        chart.panels().stream()
            .mapToInt(panel -> panel.vertical().categories().size())
            .max()
            .orElse(0);
    return Math.max(
        chart.panels().size() > 1 ? MIN_HEIGHT_OF_SEVERAL_PANELS : MIN_PANEL_HEIGHT,
        ROW_HEIGHT * names + AXIS_HEIGHT);
  }

  /** Writes centred lines from {@code top} down, and returns where they end. */
  private static double writeLines(
      Drawing drawing, List<String> lines, double size, double top, Color colour) {
    double y = top;
    for (String line : lines) {
      drawing.write(
          Text.level(line, size, drawing.width() / 2, y + size / 2, Text.Anchor.MIDDLE), colour);
      y += LINE_HEIGHT * size;
    }
    return y;
  }
}
