package dev.gauntlet.domain.slide;

/** The columns and rows of a board. */
record Size(int width, int height) {
  int cells() {
    return width * height;
  }

  /** As in {@code 3x4}, the width first. */
  @Override
  public String toString() {
    return width + "x" + height;
  }
}
