package dev.gauntlet.report.chart.mark;

import dev.gauntlet.report.drawing.Drawing;
import dev.gauntlet.report.drawing.SeriesLayer;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;

/**
 * How one series is drawn. The marker, dashes and hatching tell it from the others without colour.
 * Markers are open and lines have gaps, so that a series shows through one that lies on top of it.
 *
 * @param colour its colour
 * @param index picks its marker, dashes and hatching
 */
public record SeriesStyle(Color colour, int index) {
  /** The style of the series that a crowded chart keeps in the background. */
  public static final SeriesStyle MUTED = new SeriesStyle(new Color(0xBDBDBD), 0);

  /** The lengths of the dashes and gaps of each kind of line, in line widths. */
  private static final List<List<Float>> DASHES =
      List.of(
          List.of(),
          List.of(4f, 2f),
          List.of(1.2f, 1.4f),
          List.of(5f, 1.5f, 1.2f, 1.5f),
          List.of(8f, 3f),
          List.of(2.5f, 3f),
          List.of(4f, 1.3f, 1f, 1.3f, 1f, 1.3f),
          List.of(1f, 3f));

  /** The directions of the lines of each kind of hatching, in degrees. The first kind is solid. */
  private static final List<List<Integer>> HATCHINGS =
      List.of(
          List.of(),
          List.of(45),
          List.of(),
          List.of(135),
          List.of(0),
          List.of(45, 135),
          List.of(90),
          List.of(0, 90));

  private static final List<Shape> MARKERS =
      List.of(
          new Ellipse2D.Double(-0.85, -0.85, 1.7, 1.7),
          polygon(4, 45),
          polygon(3, 0),
          polygon(4, 0),
          polygon(3, 60),
          cross(45),
          cross(0),
          polygon(3, 90),
          polygon(3, 30));

  /** The sizes of markers, in font sizes. They differ, so that markers at one point nest. */
  private static final List<Double> MARKER_RADII = List.of(0.34, 0.25, 0.24, 0.3, 0.28);

  private static Shape polygon(int corners, double degrees) {
    Path2D polygon = new Path2D.Double();
    polygon.moveTo(0, -1.1);
    for (int corner = 1; corner < corners; corner++) {
      double angle = 2 * Math.PI * corner / corners;
      polygon.lineTo(1.1 * Math.sin(angle), -1.1 * Math.cos(angle));
    }
    polygon.closePath();
    return turned(polygon, degrees);
  }

  private static Shape cross(double degrees) {
    Path2D cross = new Path2D.Double(new Line2D.Double(-1.15, 0, 1.15, 0));
    cross.append(new Line2D.Double(0, -1.15, 0, 1.15), false);
    return turned(cross, degrees);
  }

  private static Shape turned(Shape shape, double degrees) {
    return AffineTransform.getRotateInstance(Math.toRadians(degrees)).createTransformedShape(shape);
  }

  public boolean isMuted() {
    return equals(MUTED);
  }

  /** The stroke of axes, outlines and whiskers. */
  public static BasicStroke thinStroke(double em) {
    return stroke(0.07 * em, List.of());
  }

  BasicStroke lineStroke(double em) {
    return stroke((isMuted() ? 0.08 : 0.14) * em, DASHES.get(index % DASHES.size()));
  }

  private static BasicStroke stroke(double width, List<Float> pattern) {
    float[] dashes = new float[pattern.size()];
    for (int dash = 0; dash < dashes.length; dash++) {
      dashes[dash] = (float) width * pattern.get(dash);
    }
    return new BasicStroke(
        (float) width,
        BasicStroke.CAP_BUTT,
        BasicStroke.JOIN_ROUND,
        1,
        dashes.length == 0 ? null : dashes,
        0);
  }

  void addMarkers(SeriesLayer layer, List<Point2D> positions, double em) {
    double radius = (isMuted() ? 0.18 : MARKER_RADII.get(index % MARKER_RADII.size())) * em;
    Shape marker =
        AffineTransform.getScaleInstance(radius, radius)
            .createTransformedShape(MARKERS.get(index % MARKERS.size()));
    layer.addMarkers(positions, marker, colour, stroke(0.09 * em, List.of()));
  }

  /** Returns the colour with an opacity from 0 to 1. */
  Color tint(double opacity) {
    return new Color(colour.getRed(), colour.getGreen(), colour.getBlue(), (int) (255 * opacity));
  }

  /** Paints a bar or a box. */
  void paintArea(Drawing drawing, Rectangle2D area, double em) {
    int kind = index % HATCHINGS.size();
    drawing.fill(area, blend(Color.WHITE, colour, kind == 0 ? 0.7 : 0.22));
    Path2D lines = new Path2D.Double(area);
    if (Math.min(area.getWidth(), area.getHeight()) > 0.25 * em) {
      HATCHINGS.get(kind).forEach(degrees -> hatch(lines, area, degrees, 0.4 * em));
    }
    drawing.stroke(lines, colour, thinStroke(em));
  }

  /** Adds parallel lines, each cut to a rectangle by the Liang-Barsky method. */
  private static void hatch(Path2D lines, Rectangle2D area, int degrees, double spacing) {
    double dx = Math.cos(Math.toRadians(degrees));
    double dy = -Math.sin(Math.toRadians(degrees));
    int count = (int) (Math.hypot(area.getWidth(), area.getHeight()) / 2 / spacing);
    for (int line = -count; line <= count; line++) {
      double x = area.getCenterX() - dy * line * spacing;
      double y = area.getCenterY() + dx * line * spacing;
      double left = (area.getMinX() - x) / dx;
      double right = (area.getMaxX() - x) / dx;
      double top = (area.getMinY() - y) / dy;
      double bottom = (area.getMaxY() - y) / dy;
      double from = Math.max(Math.min(left, right), Math.min(top, bottom));
      double to = Math.min(Math.max(left, right), Math.max(top, bottom));
      if (from < to) {
        lines.moveTo(x + from * dx, y + from * dy);
        lines.lineTo(x + to * dx, y + to * dy);
      }
    }
  }

  /** The colour that lies a share of the way from one colour to another. */
  public static Color blend(Color from, Color to, double share) {
    return new Color(
        (int) (from.getRed() + share * (to.getRed() - from.getRed())),
        (int) (from.getGreen() + share * (to.getGreen() - from.getGreen())),
        (int) (from.getBlue() + share * (to.getBlue() - from.getBlue())));
  }
}
