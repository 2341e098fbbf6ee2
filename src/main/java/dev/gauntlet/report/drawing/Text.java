package dev.gauntlet.report.drawing;

import dev.gauntlet.text.Names;

/**
 * One line of text at a position.
 *
 * @param content the text
 * @param size the font size in points
 * @param x the horizontal position of its anchor
 * @param y the vertical position of its anchor, which is on the baseline
 * @param anchor which part of the text is at that position
 * @param degrees how far it is turned anticlockwise round the anchor
 */
public record Text(String content, double size, double x, double y, Anchor anchor, double degrees) {
  /** The baseline lies this share of the font size below the middle of a digit. */
  private static final double MIDDLE_TO_BASELINE = 0.35;

  /** The part of a text that is at its position. */
  public enum Anchor {
    START(0),
    MIDDLE(0.5),
    END(1);

    private final double share;

    Anchor(double share) {
      this.share = share;
    }

    /** The distance from the start of a text to its anchor. */
    double offset(double width) {
      return share * width;
    }
  }

  /** Replaces control characters, which no format can show. */
  public Text {
    content = Names.printable(content);
  }

  /** Makes a horizontal text whose digits have their middle at the height {@code middle}. */
  public static Text level(String content, double size, double x, double middle, Anchor anchor) {
    return new Text(content, size, x, middle + MIDDLE_TO_BASELINE * size, anchor, 0);
  }
}
