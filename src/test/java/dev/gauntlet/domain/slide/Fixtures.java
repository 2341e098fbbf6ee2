package dev.gauntlet.domain.slide;

import static java.util.stream.Collectors.toCollection;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.SharedData;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.Problem;
import dev.gauntlet.api.Solver;
import dev.gauntlet.api.Source;
import dev.gauntlet.api.Verdict;
import dev.gauntlet.api.slide.Direction;
import dev.gauntlet.api.slide.SlidePuzzle;
import dev.gauntlet.domain.slide.beam.BidirectionalBeamSolver;
import dev.gauntlet.domain.slide.board.Layout;
import dev.gauntlet.domain.slide.ida.IdaStarSolver;
import dev.gauntlet.search.path.PathSearches;
import dev.gauntlet.text.TextFile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Puzzles for the tests, and runs of solvers on them. */
public final class Fixtures {
  public static final SlideDomain DOMAIN = new SlideDomain();

  /** Solved boards with more open cells than {@link #solvedBoard} gives. */
  public static final List<String> LARGER_GOALS =
      List.of(
          "3,3,123456780",
          "3,4,123456789AB0",
          "4,3,12345=789AB0",
          "5,3,123=56789A=CDE0",
          "3,5,1234=6789ABCDE0");

  private Fixtures() {}

  public static List<SlidePuzzle> read(Source source) {
    return DOMAIN.read(source, Options.DEFAULTS).problems().stream()
        .map(Problem::instance)
        .toList();
  }

  public static SlidePuzzle puzzle(String line) {
    return read(TextFile.of("board.txt", line)).get(0);
  }

  /** The second column of a published table. */
  public static int[] lengths(String table) {
    return TextFile.at(SharedData.file(table))
        .lines()
        .skip(1)
        .mapToInt(line -> Integer.parseInt(line.text().split(",", -1)[1]))
        .toArray();
  }

  /**
   * A solved board of any size with at most so many open cells, and its blank in any of them. They
   * grow mostly in squares, which gives rooms, rings, bottlenecks and dead ends; now and then one
   * is walled in.
   */
  public static SlidePuzzle solvedBoard(Random random, int maxOpen) {
    int width = 3 + random.nextInt(4);
    int height = 3 + random.nextInt(4);
    Layout plain = new Layout(width, height, 0);
    int blank = random.nextInt(plain.cells());
    long open = 1L << blank;
    for (int tries = 0; tries < 40; tries++) {
      int corner = random.nextInt(height - 1) * width + random.nextInt(width - 1);
      long patch =
          random.nextInt(6) == 0 ? 1L << corner : (3L << corner) | (3L << (corner + width));
      boolean joined = (patch & plain.adjacentTo(open)) != 0 || random.nextInt(40) == 0;
      if (joined && Long.bitCount(open | patch) <= maxOpen) {
        open |= patch;
      }
    }
    int[] goal = new int[plain.cells()];
    int label = 1;
    for (int cell = 0; cell < goal.length; cell++) {
      goal[cell] =
          cell == blank
              ? SlidePuzzle.BLANK
              : Layout.contains(open, cell) ? label++ : SlidePuzzle.WALL;
    }
    return new SlidePuzzle(width, goal, goal);
  }

  /** Returns a puzzle with this puzzle's goal and a random start, which may be unsolvable. */
  public static SlidePuzzle shuffled(SlidePuzzle puzzle, Random random) {
    int[] start = puzzle.goal();
    Iterator<Integer> tiles = shuffledTiles(start, random).iterator();
    Arrays.setAll(start, cell -> start[cell] == SlidePuzzle.WALL ? SlidePuzzle.WALL : tiles.next());
    return new SlidePuzzle(puzzle.width(), start, puzzle.goal());
  }

  private static List<Integer> shuffledTiles(int[] cells, Random random) {
    List<Integer> tiles =
        IntStream.of(cells)
            .filter(tile -> tile != SlidePuzzle.WALL)
            .boxed()
            .collect(toCollection(ArrayList::new));
    Collections.shuffle(tiles, random);
    return tiles;
  }

  public static Solver<SlidePuzzle, List<Direction>> solver(String name) {
    List<Solver<SlidePuzzle, List<Direction>>> own =
        List.of(new IdaStarSolver(), new BidirectionalBeamSolver(), new PortfolioSolver());
    return Stream.concat(own.stream(), PathSearches.of(DOMAIN).stream())
        .filter(solver -> solver.name().equals(name))
        .findFirst()
        .orElseThrow();
  }

  /** The length of an outcome's answer, which the judge must accept. */
  public static int judgedLength(SlidePuzzle puzzle, Outcome<List<Direction>> outcome) {
    List<Direction> answer = outcome.answer().orElseThrow();
    assertThat(DOMAIN.judge(puzzle, DOMAIN.answerText(answer)))
        .isEqualTo(Verdict.valid(answer.size()));
    return answer.size();
  }
}
