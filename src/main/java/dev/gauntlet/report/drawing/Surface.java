package dev.gauntlet.report.drawing;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.util.List;

/**
 * What a file format must be able to paint. The colour of a fill may be translucent, but not that
 * of a line or a text.
 */
interface Surface {
  void fill(Shape shape, Color colour);

  /** Draws an outline, with flat ends and round corners. */
  void stroke(Shape shape, Color colour, BasicStroke stroke);

  /** Draws the outline of a shape that is centred on the origin, at each of some positions. */
  default void stamp(Shape shape, List<Point2D> positions, Color colour, BasicStroke stroke) {
    for (Point2D position : positions) {
      stroke(
          AffineTransform.getTranslateInstance(position.getX(), position.getY())
              .createTransformedShape(shape),
          colour,
          stroke);
    }
  }

  void write(Text text, Color colour);
}
