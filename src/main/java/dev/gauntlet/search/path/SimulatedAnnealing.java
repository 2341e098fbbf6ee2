package dev.gauntlet.search.path;

import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.Run;
import dev.gauntlet.api.StateSpace;
import java.util.Arrays;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * Simulated annealing over states (Kirkpatrick, Gelatt and Vecchi, 1983), with the estimate as the
 * energy. An anneal is a random walk that makes a move which raises the estimate by d with the
 * probability exp(-d / T), while the temperature T falls geometrically.
 *
 * <p>The states of one anneal form a {@link SearchTree}, which removes the loops from the walk.
 * Anneals begin at the start, and double in length until one reaches a goal. Later ones begin at a
 * random state of the best path, and shorten it whenever they find a quicker way to a later state
 * of it. A path is proved shortest only if its length equals the start's estimate.
 */
final class SimulatedAnnealing {
  private static final int TEMPERATURES = 16;
  private static final int FIRST_STEPS = 256;

  /** A walk of this many steps cannot outgrow the depths that a tree holds. */
  private static final int MAX_STEPS = 1 << 19;

  private static final int STEPS_PER_MOVE_OF_BEST_PATH = 16;

  private final StateSpace space;
  private final int maxDepth;
  private final SearchStatistics statistics;
  private final Run run;
  private final long[] start;
  private final int[] legalMoves;

  /** For each temperature, the probability of accepting a rise of 1 in the estimate. */
  private final double[] acceptance = new double[TEMPERATURES];

  private int @Nullable [] best;

  SimulatedAnnealing(
      StateSpace space,
      double hot,
      double cold,
      int maxDepth,
      SearchStatistics statistics,
      Run run) {
    this.space = space;
    this.maxDepth = maxDepth;
    this.statistics = statistics;
    this.run = run;
    start = new long[space.packedLength()];
    space.pack(start);
    legalMoves = new int[space.moveCount()];
    // StrictMath gives the same digits, and so the same walk, on every machine.
    Arrays.setAll(
        acceptance,
        stage ->
            StrictMath.exp(-1 / (hot * StrictMath.pow(cold / hot, stage / (TEMPERATURES - 1.0)))));
  }

  Outcome<int[]> search() {
    if (space.isGoal()) {
      return Outcome.optimal(new int[0]);
    }
    int bound = space.estimate();
    if (bound > maxDepth) {
      return Outcomes.exhausted(true, maxDepth);
    }
    int steps = FIRST_STEPS;
    while ((best == null || best.length > Math.max(bound, 1)) && statistics.budget().spend()) {
      space.unpack(start);
      statistics.releaseStoredStates();
      SearchTree tree = new SearchTree(space, statistics);
      if (best == null) {
        anneal(tree, SearchTree.ROOT, steps);
        steps = Math.min(2 * steps, MAX_STEPS);
      } else {
        shorten(tree, best);
      }
    }
    return best == null || best.length > maxDepth
        ? Outcome.<int[]>none().withBound(bound)
        : Outcomes.found(best, Math.max(bound, 1));
  }

  /** Puts a path into an empty tree, and anneals from a random state of it. */
  private void shorten(SearchTree tree, int[] path) {
    int goal = SearchTree.ROOT;
    for (int move : path) {
      if (!statistics.budget().spend()) {
        return;
      }
      space.make(move);
      goal = tree.follow(goal, move);
    }
    // The path has no loop, so its states are the nodes from the root to the goal.
    int from = run.random().nextInt(goal);
    tree.restore(from);
    anneal(tree, from, Math.min(STEPS_PER_MOVE_OF_BEST_PATH * path.length, MAX_STEPS));
    offer(tree.pathTo(goal));
  }

  /** Walks from a node, which is the present state, until a goal or the end of the schedule. */
  private void anneal(SearchTree tree, int from, int steps) {
    RandomGenerator random = run.random();
    int node = from;
    int energy = space.estimate();
    int moves = listMoves();
    for (int step = 0; step < steps && moves > 0 && statistics.budget().spend(); step++) {
      int move = legalMoves[random.nextInt(moves)];
      space.make(move);
      int proposed = space.estimate();
      if (proposed == Integer.MAX_VALUE
          || !accepts(proposed - energy, acceptance[step * TEMPERATURES / steps], random)) {
        space.undo(move);
        continue;
      }
      energy = proposed;
      node = tree.follow(node, move);
      if (space.isGoal()) {
        offer(tree.pathTo(node));
        return;
      }
      moves = listMoves();
    }
  }

  /** Applies the Metropolis rule: each unit of the rise must pass a draw of its own. */
  private static boolean accepts(int rise, double probability, RandomGenerator random) {
    for (int unit = 0; unit < rise; unit++) {
      if (random.nextDouble() >= probability) {
        return false;
      }
    }
    return true;
  }

  private int listMoves() {
    statistics.countExpansion();
    int count = 0;
    for (int move = 0; move < legalMoves.length; move++) {
      if (space.canMake(move)) {
        legalMoves[count++] = move;
      }
    }
    return count;
  }

  private void offer(int[] path) {
    if (best == null || path.length < best.length) {
      best = path;
      if (path.length <= maxDepth) {
        run.improved(path.length);
      }
    }
  }
}
