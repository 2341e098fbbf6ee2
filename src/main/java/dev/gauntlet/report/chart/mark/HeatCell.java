package dev.gauntlet.report.chart.mark;

import dev.gauntlet.report.drawing.Fonts;
import dev.gauntlet.report.drawing.Text;
import dev.gauntlet.text.Numbers;
import java.awt.Color;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;

/**
 * A cell of a heat map. A filled corner shows that it has failures, and their number is written
 * under the value if there is room.
 *
 * @param column its category on the x axis
 * @param row its category on the y axis
 * @param value its value, which is infinite if failures leave it with none
 * @param failures the number of its failures
 */
public record HeatCell(int column, int row, double value, int failures) implements Mark {
  private static final Color LIGHTEST = new Color(0xF1F6FB);
  private static final Color DARKEST = new Color(0x0A4A86);
  private static final Color FAILED = new Color(0xFBE3D0);
  private static final double MIN_SHADE_FOR_WHITE_TEXT = 0.55;

  /** The colour of a shade from 0 to 1. It gets steadily darker, so it also reads in greyscale. */
  public static Color colour(double shade) {
    return SeriesStyle.blend(LIGHTEST, DARKEST, Math.max(0, Math.min(1, shade)));
  }

  @Override
  public String series() {
    return "";
  }

  @Override
  public List<Point> extent() {
    return List.of(new Point(column, row));
  }

  @Override
  public void paint(PlotArea area, SeriesStyle seriesStyle) {
    Rectangle2D cell = area.column(column, 1, row - 0.5, row + 0.5);
    double shade = Double.isFinite(value) ? area.shades().position(value) : 0;
    area.drawing().fill(cell, Double.isFinite(value) ? colour(shade) : FAILED);
    area.drawing().stroke(cell, Color.WHITE, SeriesStyle.thinStroke(area.em()));
    Color ink = shade > MIN_SHADE_FOR_WHITE_TEXT ? Color.WHITE : Color.BLACK;
    double size = 0.9 * area.em();
    String text = Double.isFinite(value) ? ShortNumbers.rounded(value) : "×";
    String note = Numbers.readable(failures) + " failed";
    boolean hasNote = failures > 0 && fits(note, 0.8 * size, cell) && cell.getHeight() > 2.4 * size;
    if (fits(text, size, cell)) {
      area.drawing()
          .write(
              Text.level(
                  text,
                  size,
                  cell.getCenterX(),
                  cell.getCenterY() - (hasNote ? 0.5 * size : 0),
                  Text.Anchor.MIDDLE),
              ink);
    }
    if (hasNote) {
      area.drawing()
          .write(
              Text.level(
                  note,
                  0.8 * size,
                  cell.getCenterX(),
                  cell.getCenterY() + 0.6 * size,
                  Text.Anchor.MIDDLE),
              ink);
    } else if (failures > 0) {
      double side = Math.min(0.5 * size, Math.min(cell.getWidth(), cell.getHeight()) / 2);
      area.layer()
          .addArea(
              List.of(
                  new Point2D.Double(cell.getMaxX() - side, cell.getMinY()),
                  new Point2D.Double(cell.getMaxX(), cell.getMinY()),
                  new Point2D.Double(cell.getMaxX(), cell.getMinY() + side)),
              ink);
    }
  }

  private static boolean fits(String text, double size, Rectangle2D cell) {
    return Fonts.width(text, size) + 0.2 * size < cell.getWidth() && size < cell.getHeight();
  }
}
