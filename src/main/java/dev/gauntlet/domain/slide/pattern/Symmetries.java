package dev.gauntlet.domain.slide.pattern;

import dev.gauntlet.domain.slide.board.Layout;
import java.util.List;
import java.util.stream.IntStream;

/** The symmetries of a board. A symmetry is an array that gives the image of each cell. */
public final class Symmetries {
  private Symmetries() {}

  /** Returns the identity and, if the layout has no walls, its reflections and rotations. */
  static List<int[]> of(Layout layout) {
    if (layout.wallCount() > 0) {
      return List.of(IntStream.range(0, layout.cells()).toArray());
    }
    return IntStream.of(0, layout.width() - 1, layout.cells() - layout.width(), layout.cells() - 1)
        .mapToObj(corner -> toTopLeft(layout, corner))
        .flatMap(List::stream)
        .toList();
  }

  /**
   * Returns the symmetries that take a corner to the top left: a mirroring and, on a square board,
   * also its reflection in the diagonal.
   */
  public static List<int[]> toTopLeft(Layout layout, int corner) {
    int[] mirrored = new int[layout.cells()];
    int[] transposed = new int[layout.cells()];
    for (int cell = 0; cell < layout.cells(); cell++) {
      int row = Math.abs(layout.row(cell) - layout.row(corner));
      int column = Math.abs(layout.column(cell) - layout.column(corner));
      mirrored[cell] = row * layout.width() + column;
      transposed[cell] = column * layout.width() + row;
    }
    return layout.width() == layout.height() ? List.of(mirrored, transposed) : List.of(mirrored);
  }
}
