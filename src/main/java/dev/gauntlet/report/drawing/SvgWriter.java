package dev.gauntlet.report.drawing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.gauntlet.text.Names;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Point2D;
import java.math.BigDecimal;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.text.StringEscapeUtils;

/** Saves a drawing as an SVG file, in which text stays text that can be searched and edited. */
public final class SvgWriter implements Surface {
  private static final String FAMILIES =
      "'Liberation Sans', Arial, Helvetica, 'Noto Sans CJK JP', sans-serif";

  private final StringBuilder svg = new StringBuilder();
  private int stamps;

  private SvgWriter() {}

  /** Returns the bytes of the file. Screen readers say the description. */
  public static byte[] bytes(Drawing drawing, String description) {
    SvgWriter writer = new SvgWriter();
    writer.svg.append(
        """
        <?xml version="1.0" encoding="UTF-8"?>
        <svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="%1$spt" height="%2$spt" \
        viewBox="0 0 %1$s %2$s" fill="none" stroke-linejoin="round" font-family="%3$s">
        <desc>%4$s</desc>
        <rect width="%1$s" height="%2$s" fill="#ffffff"/>
        """
            .formatted(
                number(drawing.width()),
                number(drawing.height()),
                FAMILIES,
                StringEscapeUtils.escapeXml10(description)));
    drawing.paint(writer);
    return writer.svg.append("</svg>\n").toString().getBytes(UTF_8);
  }

  @Override
  public void fill(Shape shape, Color colour) {
    svg.append("<path");
    path(shape);
    attribute("fill", hex(colour));
    if (colour.getTransparency() != Color.OPAQUE) {
      attribute("fill-opacity", number(colour.getAlpha() / 255.0));
    }
    svg.append("/>\n");
  }

  @Override
  public void stroke(Shape shape, Color colour, BasicStroke stroke) {
    svg.append("<path");
    outline(shape, colour, stroke);
  }

  @Override
  public void stamp(Shape shape, List<Point2D> positions, Color colour, BasicStroke stroke) {
    String id = "m" + ++stamps;
    svg.append("<defs><path");
    attribute("id", id);
    outline(shape, colour, stroke);
    svg.append("</defs>\n");
    for (Point2D position : positions) {
      svg.append("<use");
      attribute("xlink:href", "#" + id);
      attribute("x", number(position.getX()));
      attribute("y", number(position.getY()));
      svg.append("/>\n");
    }
  }

  @Override
  public void write(Text text, Color colour) {
    String x = number(text.x());
    String y = number(text.y());
    svg.append("<text");
    attribute("x", x);
    attribute("y", y);
    attribute("font-size", number(text.size()));
    attribute("text-anchor", Names.typed(text.anchor()));
    attribute("fill", hex(colour));
    if (text.degrees() != 0) {
      attribute("transform", "rotate(%s %s %s)".formatted(number(-text.degrees()), x, y));
    }
    svg.append('>').append(StringEscapeUtils.escapeXml10(text.content())).append("</text>\n");
  }

  private void outline(Shape shape, Color colour, BasicStroke stroke) {
    path(shape);
    attribute("stroke", hex(colour));
    attribute("stroke-width", number(stroke.getLineWidth()));
    float[] dashes = stroke.getDashArray();
    if (dashes != null) {
      attribute(
          "stroke-dasharray",
          IntStream.range(0, dashes.length)
              .mapToObj(index -> number(dashes[index]))
              .collect(joining(" ")));
    }
    svg.append("/>\n");
  }

  private void path(Shape shape) {
    svg.append(" d=\"");
    Polyline.of(shape)
        .forEach(
            line -> {
              char command = 'M';
              for (Point2D corner : line.corners()) {
                svg.append(command)
                    .append(number(corner.getX()))
                    .append(',')
                    .append(number(corner.getY()));
                command = ' ';
              }
              svg.append(line.isClosed() ? "Z" : "");
            });
    svg.append('"');
  }

  private void attribute(String name, String value) {
    svg.append(' ').append(name).append("=\"").append(value).append('"');
  }

  private static String hex(Color colour) {
    return "#" + HexFormat.of().toHexDigits(colour.getRGB(), 6);
  }

  private static String number(double value) {
    return BigDecimal.valueOf(Math.round(100 * value), 2).stripTrailingZeros().toPlainString();
  }
}
