package dev.gauntlet.report.drawing;

import static java.util.stream.Collectors.joining;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * A page of shapes and text, in the order that they are painted. Lengths are in points (1/72 inch),
 * from the top left corner.
 */
public final class Drawing {
  private final double width;
  private final double height;
  private final boolean isGreyscale;
  private final List<Consumer<Surface>> steps = new ArrayList<>();
  private final StringBuilder letters = new StringBuilder();

  /** Makes an empty white page. A greyscale one turns every colour into a grey. */
  public Drawing(double width, double height, boolean isGreyscale) {
    this.width = width;
    this.height = height;
    this.isGreyscale = isGreyscale;
  }

  public double width() {
    return width;
  }

  public double height() {
    return height;
  }

  public void fill(Shape shape, Color colour) {
    steps.add(surface -> surface.fill(shape, shown(colour)));
  }

  public void stroke(Shape shape, Color colour, BasicStroke stroke) {
    steps.add(surface -> surface.stroke(shape, shown(colour), stroke));
  }

  /** Draws the outline of a shape at many positions. The shape is centred on the origin. */
  void stamp(Shape shape, List<Point2D> positions, Color colour, BasicStroke stroke) {
    steps.add(surface -> surface.stamp(shape, positions, shown(colour), stroke));
  }

  public void write(Text text, Color colour) {
    if (!text.content().isEmpty()) {
      letters.append(text.content());
      steps.add(surface -> surface.write(text, shown(colour)));
    }
  }

  /** The letters of its text that no installed font has, each once. */
  public String lettersWithoutFont() {
    return letters
        .codePoints()
        .distinct()
        .filter(letter -> !Fonts.canShow(letter))
        .mapToObj(Character::toString)
        .collect(joining());
  }

  void paint(Surface surface) {
    steps.forEach(step -> step.accept(surface));
  }

  /** Converts a colour to its luma (ITU-R BT.601) if the page is greyscale. */
  private Color shown(Color colour) {
    if (!isGreyscale) {
      return colour;
    }
    int grey = (299 * colour.getRed() + 587 * colour.getGreen() + 114 * colour.getBlue()) / 1000;
    return new Color(grey, grey, grey, colour.getAlpha());
  }
}
