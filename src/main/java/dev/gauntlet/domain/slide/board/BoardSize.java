package dev.gauntlet.domain.slide.board;

/** The columns and rows of a board. */
public record BoardSize(int width, int height) {
  public int cells() {
    return width * height;
  }

  /** As in {@code 3x4}, the width first. */
  @Override
  public String toString() {
    return width + "x" + height;
  }
}
