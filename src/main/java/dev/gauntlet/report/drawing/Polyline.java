package dev.gauntlet.report.drawing;

import java.awt.Shape;
import java.awt.geom.PathIterator;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.List;

/** A connected part of a shape, with its curves replaced by straight lines too short to see. */
record Polyline(List<Point2D> corners, boolean isClosed) {
  private static final double MAX_ERROR_POINTS = 0.02;

  static List<Polyline> of(Shape shape) {
    List<Polyline> lines = new ArrayList<>();
    List<Point2D> corners = new ArrayList<>();
    double[] position = new double[6];
    for (PathIterator path = shape.getPathIterator(null, MAX_ERROR_POINTS);
        !path.isDone();
        path.next()) {
      int segment = path.currentSegment(position);
      if (segment != PathIterator.SEG_LINETO && !corners.isEmpty()) {
        lines.add(new Polyline(corners, segment == PathIterator.SEG_CLOSE));
        corners = new ArrayList<>();
      }
      if (segment != PathIterator.SEG_CLOSE) {
        corners.add(new Point2D.Double(position[0], position[1]));
      }
    }
    if (!corners.isEmpty()) {
      lines.add(new Polyline(corners, false));
    }
    return lines;
  }
}
