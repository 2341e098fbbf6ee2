import dev.gauntlet.api.BasicSolver;
import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.api.Run;
import dev.gauntlet.api.slide.Direction;
import dev.gauntlet.api.slide.SlidePuzzle;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;

/**
 * A solver for the domain slide: best-first search by the moves so far plus a weighted Manhattan
 * distance. Its answer is the list of directions in which the blank moves.
 */
public class BestFirst extends BasicSolver<SlidePuzzle, List<Direction>> {
  private static final Parameter<Double> WEIGHT =
      Parameter.decimal("weight", 0, 100, "The weight of the distance.").withDefault(2.0);

  /** A board and the move that led to it. The start has no parent and no move. */
  private record Node(int[] cells, int moves, int distance, Node parent, Direction move) {}

  public BestFirst() {
    super("slide", "best-first", "Expands the board that seems nearest to the goal.", WEIGHT);
  }

  @Override
  public Outcome<List<Direction>> solve(SlidePuzzle puzzle, Run run) {
    double weight = run.options().get(WEIGHT);
    int[] goal = puzzle.goal();
    int width = puzzle.width();
    PriorityQueue<Node> open =
        new PriorityQueue<>(Comparator.comparingDouble(n -> n.moves() + weight * n.distance()));
    Set<String> closed = new HashSet<>();
    open.add(new Node(puzzle.start(), 0, distance(puzzle.start(), goal, width), null, null));
    while (!open.isEmpty()) {
      Node node = open.remove();
      if (node.distance() == 0) {
        return Outcome.of(path(node));
      }
      if (!closed.add(Arrays.toString(node.cells()))) {
        continue;
      }
      int blank = indexOf(SlidePuzzle.BLANK, node.cells());
      for (Direction move : Direction.values()) {
        if (canMove(node.cells(), blank, move, width)) {
          if (!run.budget().spend()) {
            return Outcome.none();
          }
          int[] next = node.cells().clone();
          next[blank] = next[blank + step(move, width)];
          next[blank + step(move, width)] = SlidePuzzle.BLANK;
          open.add(new Node(next, node.moves() + 1, distance(next, goal, width), node, move));
        }
      }
    }
    return Outcome.unsolvable("no board that can be reached is the goal");
  }

  private static int step(Direction move, int width) {
    return switch (move) {
      case LEFT -> -1;
      case RIGHT -> 1;
      case UP -> -width;
      case DOWN -> width;
    };
  }

  private static boolean canMove(int[] cells, int blank, Direction move, int width) {
    int target = blank + step(move, width);
    return target >= 0
        && target < cells.length
        && (target / width == blank / width || target % width == blank % width)
        && cells[target] != SlidePuzzle.WALL;
  }

  private static int distance(int[] cells, int[] goal, int width) {
    int distance = 0;
    for (int cell = 0; cell < cells.length; cell++) {
      if (cells[cell] != SlidePuzzle.BLANK && cells[cell] != SlidePuzzle.WALL) {
        int home = indexOf(cells[cell], goal);
        distance += Math.abs(cell / width - home / width) + Math.abs(cell % width - home % width);
      }
    }
    return distance;
  }

  private static int indexOf(int tile, int[] cells) {
    int cell = 0;
    while (cells[cell] != tile) {
      cell++;
    }
    return cell;
  }

  private static List<Direction> path(Node end) {
    Deque<Direction> moves = new ArrayDeque<>();
    for (Node node = end; node.parent() != null; node = node.parent()) {
      moves.addFirst(node.move());
    }
    return List.copyOf(moves);
  }
}
