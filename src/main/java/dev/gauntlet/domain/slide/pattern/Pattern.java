package dev.gauntlet.domain.slide.pattern;

import dev.gauntlet.domain.slide.board.Layout;

/**
 * The goal of a pattern database.
 *
 * @param homes the set of the homes of the pattern's tiles
 * @param blank the lowest cell that the blank can reach from its home without moving these tiles
 */
record Pattern(long homes, int blank) {
  /** Returns the pattern of some tiles after a symmetry, which gives the image of each cell. */
  static Pattern of(Layout layout, int[] tiles, int blankHome, int[] image) {
    long homes = 0;
    for (int tile : tiles) {
      homes |= 1L << image[tile];
    }
    return new Pattern(homes, Layout.first(layout.region(image[blankHome], homes)));
  }
}
