package dev.gauntlet.domain.slide.board;

/** The width and height of a board, in cells. */
public record BoardSize(int width, int height) {
  public int cells() {
    return width * height;
  }

  /** Writes the size with the width first, as in {@code 3x4}. */
  @Override
  public String toString() {
    return width + "x" + height;
  }
}
