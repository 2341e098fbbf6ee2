package dev.gauntlet.domain.slide.heuristic;

import static dev.gauntlet.domain.slide.board.Layout.NONE;

import dev.gauntlet.api.StateSpace;
import dev.gauntlet.api.slide.SlidePuzzle;
import dev.gauntlet.domain.slide.board.Board;
import dev.gauntlet.domain.slide.board.Layout;
import java.util.Arrays;

/**
 * The state space of a board, for the general searches. A move updates the cells, the packed state
 * and the estimate. A packed state holds each cell's label in 4, 5 or 6 bits, which is one long for
 * up to 16 cells and four for 6x6. Labels do not depend on the goal, so a puzzle and its reversal
 * pack a state in the same way.
 */
public final class SlideSpace implements StateSpace {
  private final Board board;
  private final Layout layout;
  private final Estimator estimator;
  private final int[] tiles;
  private final int[] tileByLabel;
  private final int[] wordOf;
  private final int[] shiftOf;
  private final long[] words;
  private final long[] goalWords;
  private int blank;
  private int estimate;

  public SlideSpace(Board board, Estimator estimator) {
    this.board = board;
    this.estimator = estimator;
    layout = board.layout();
    tiles = board.tiles();
    blank = board.blank();
    estimate = estimator.reset(tiles);

    int cellsPerWord = Long.SIZE / layout.bitsPerCell();
    wordOf = new int[tiles.length];
    shiftOf = new int[tiles.length];
    Arrays.setAll(wordOf, cell -> cell / cellsPerWord);
    Arrays.setAll(shiftOf, cell -> cell % cellsPerWord * layout.bitsPerCell());
    words = new long[wordOf[tiles.length - 1] + 1];
    goalWords = new long[words.length];
    tileByLabel = new int[tiles.length];
    tileByLabel[SlidePuzzle.BLANK] = NONE;
    for (int cell = 0; cell < tiles.length; cell++) {
      int tile = tiles[cell];
      if (tile != NONE) {
        tileByLabel[board.label(tile)] = tile;
        toggle(words, cell, tile);
        toggle(goalWords, tile, tile);
      }
    }
  }

  public Board board() {
    return board;
  }

  public Estimator estimator() {
    return estimator;
  }

  /** Puts a tile into an empty cell of a packed state, or takes it out again. */
  private void toggle(long[] packed, int cell, int tile) {
    packed[wordOf[cell]] ^= (long) board.label(tile) << shiftOf[cell];
  }

  @Override
  public int moveCount() {
    return Layout.MOVES;
  }

  @Override
  public boolean canMake(int move) {
    return layout.neighbour(blank, move) != NONE;
  }

  @Override
  public void make(int move) {
    int to = blank;
    int from = layout.neighbour(to, move);
    int tile = tiles[from];
    tiles[to] = tile;
    tiles[from] = NONE;
    toggle(words, from, tile);
    toggle(words, to, tile);
    blank = from;
    estimate = estimator.slide(tiles, from, to);
  }

  @Override
  public void undo(int move) {
    make(Layout.opposite(move));
  }

  @Override
  public int inverse(int move) {
    return Layout.opposite(move);
  }

  @Override
  public boolean isGoal() {
    return estimate == 0 && blank == board.blankHome() && Arrays.equals(words, goalWords);
  }

  @Override
  public int estimate() {
    return estimate;
  }

  @Override
  public int packedLength() {
    return words.length;
  }

  @Override
  public void pack(long[] packed) {
    System.arraycopy(words, 0, packed, 0, words.length);
  }

  @Override
  public void unpack(long[] packed) {
    System.arraycopy(packed, 0, words, 0, words.length);
    int labelMask = (1 << layout.bitsPerCell()) - 1;
    long empty = 0;
    for (int cell = 0; cell < tiles.length; cell++) {
      tiles[cell] = tileByLabel[(int) (words[wordOf[cell]] >>> shiftOf[cell]) & labelMask];
      empty |= (long) (tiles[cell] >>> 31) << cell;
    }
    blank = Layout.first(empty & layout.open());
    estimate = estimator.reset(tiles);
  }
}
