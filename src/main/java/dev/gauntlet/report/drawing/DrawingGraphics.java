package dev.gauntlet.report.drawing;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.GraphicsConfiguration;
import java.awt.Image;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.image.ImageObserver;
import java.awt.image.RenderedImage;
import java.awt.image.renderable.RenderableImage;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.xmlgraphics.java2d.AbstractGraphics2D;
import org.apache.xmlgraphics.java2d.GraphicContext;
import org.jspecify.annotations.Nullable;

/**
 * A {@code Graphics2D} that adds shapes to a drawing, so that XChart can paint for all three file
 * formats. It takes no text and no images.
 *
 * <p>XChart draws a line one segment at a time, which would start its dashes anew at every point.
 * Segments that meet are therefore joined into one path. Call {@link #dispose} to add the last one.
 */
final class DrawingGraphics extends AbstractGraphics2D {
  private final Drawing drawing;
  private @Nullable Pen pen;
  private Path2D path = new Path2D.Double();
  private List<Point2D> stamps = new ArrayList<>();

  /** What a path, or a shape that is stamped many times, is drawn with. */
  private record Pen(Color colour, BasicStroke stroke, Optional<Shape> stamp) {}

  DrawingGraphics(Drawing drawing) {
    super(true);
    this.drawing = drawing;
    gc = new GraphicContext();
  }

  @Override
  public void draw(Shape shape) {
    take(Optional.empty());
    path.append(shape, shape instanceof Line2D line && line.getP1().equals(path.getCurrentPoint()));
  }

  /** Draws the outline of a shape that is centred on the origin, at a position. */
  void stamp(Shape shape, double x, double y) {
    take(Optional.of(shape));
    stamps.add(new Point2D.Double(x, y));
  }

  @Override
  public void fill(Shape shape) {
    if (getColor().getAlpha() > 0) {
      flush();
      drawing.fill(shape, getColor());
    }
  }

  private void take(Optional<Shape> stamp) {
    Pen next = new Pen(getColor(), (BasicStroke) getStroke(), stamp);
    if (!next.equals(pen)) {
      flush();
      pen = next;
    }
  }

  private void flush() {
    if (pen != null) {
      if (pen.stamp.isPresent()) {
        drawing.stamp(pen.stamp.get(), stamps, pen.colour, pen.stroke);
      } else {
        drawing.stroke(path, pen.colour, pen.stroke);
      }
    }
    pen = null;
    path = new Path2D.Double();
    stamps = new ArrayList<>();
  }

  @Override
  public void dispose() {
    flush();
  }

  @Override
  public Graphics create() {
    throw new UnsupportedOperationException();
  }

  @Override
  public void drawString(String text, float x, float y) {
    throw new UnsupportedOperationException();
  }

  @Override
  public boolean drawImage(Image image, int x, int y, ImageObserver observer) {
    throw new UnsupportedOperationException();
  }

  @Override
  public boolean drawImage(
      Image image, int x, int y, int width, int height, ImageObserver observer) {
    throw new UnsupportedOperationException();
  }

  @Override
  public void drawRenderedImage(RenderedImage image, AffineTransform transform) {
    throw new UnsupportedOperationException();
  }

  @Override
  public void drawRenderableImage(RenderableImage image, AffineTransform transform) {
    throw new UnsupportedOperationException();
  }

  @Override
  public GraphicsConfiguration getDeviceConfiguration() {
    throw new UnsupportedOperationException();
  }

  @Override
  public FontMetrics getFontMetrics(Font font) {
    throw new UnsupportedOperationException();
  }

  @Override
  public void setXORMode(Color colour) {
    throw new UnsupportedOperationException();
  }

  @Override
  public void copyArea(int x, int y, int width, int height, int dx, int dy) {
    throw new UnsupportedOperationException();
  }
}
