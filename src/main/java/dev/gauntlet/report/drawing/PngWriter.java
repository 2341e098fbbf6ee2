package dev.gauntlet.report.drawing;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Saves a drawing as a PNG file, which records its resolution so that it prints at its size. */
public final class PngWriter implements Surface {
  private static final double POINTS_PER_MILLIMETRE = 72 / 25.4;
  private static final String METADATA_FORMAT = "javax_imageio_png_1.0";

  private final Graphics2D graphics;

  private PngWriter(Graphics2D graphics) {
    this.graphics = graphics;
  }

  /** Returns the bytes of the file. */
  public static byte[] bytes(Drawing drawing, double pixelsPerPoint) throws IOException {
    BufferedImage image =
        new BufferedImage(
            (int) Math.round(pixelsPerPoint * drawing.width()),
            (int) Math.round(pixelsPerPoint * drawing.height()),
            BufferedImage.TYPE_3BYTE_BGR);
    Graphics2D graphics = image.createGraphics();
    graphics.setBackground(Color.WHITE);
    graphics.clearRect(0, 0, image.getWidth(), image.getHeight());
    graphics.scale(pixelsPerPoint, pixelsPerPoint);
    graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    graphics.setRenderingHint(
        RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
    drawing.paint(new PngWriter(graphics));
    graphics.dispose();
    return encode(image, pixelsPerPoint);
  }

  private static byte[] encode(BufferedImage image, double pixelsPerPoint) throws IOException {
    ImageWriter writer = ImageIO.getImageWritersByFormatName("png").next();
    String pixelsPerMetre =
        Long.toString(Math.round(1000 * POINTS_PER_MILLIMETRE * pixelsPerPoint));
    IIOMetadataNode resolution = new IIOMetadataNode("pHYs");
    resolution.setAttribute("pixelsPerUnitXAxis", pixelsPerMetre);
    resolution.setAttribute("pixelsPerUnitYAxis", pixelsPerMetre);
    resolution.setAttribute("unitSpecifier", "meter");
    IIOMetadataNode root = new IIOMetadataNode(METADATA_FORMAT);
    root.appendChild(resolution);
    IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), null);
    metadata.mergeTree(METADATA_FORMAT, root);

    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    // ImageIO would otherwise buffer the picture in a temporary file.
    try (ImageOutputStream stream = new MemoryCacheImageOutputStream(bytes)) {
      writer.setOutput(stream);
      writer.write(new IIOImage(image, null, metadata));
    } finally {
      writer.dispose();
    }
    return bytes.toByteArray();
  }

  @Override
  public void fill(Shape shape, Color colour) {
    graphics.setColor(colour);
    graphics.fill(shape);
  }

  @Override
  public void stroke(Shape shape, Color colour, BasicStroke stroke) {
    graphics.setColor(colour);
    graphics.setStroke(stroke);
    graphics.draw(shape);
  }

  @Override
  public void write(Text text, Color colour) {
    AffineTransform before = graphics.getTransform();
    graphics.setColor(colour);
    graphics.translate(text.x(), text.y());
    graphics.rotate(-Math.toRadians(text.degrees()));
    double x = -text.anchor().offset(Fonts.width(text.content(), text.size()));
    for (Fonts.Span<Font> span : Fonts.spans(text.content(), Fonts::of)) {
      graphics.setFont(span.font().deriveFont((float) text.size()));
      graphics.drawString(span.text(), (float) x, 0);
      x += Fonts.width(span.text(), text.size());
    }
    graphics.setTransform(before);
  }
}
