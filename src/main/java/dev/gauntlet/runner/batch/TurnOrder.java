package dev.gauntlet.runner.batch;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * The order in which solvers take turns, so that a drift in the machine's speed affects all solvers
 * equally.
 *
 * <p>In a pass, each solver has one turn and does the same block of trials. Passes come in pairs: a
 * seeded random order, and then its reverse (A B C, C B A). So no solver is first more often than
 * it is last, and a steady drift cancels within each pair.
 */
final class TurnOrder {
  private static final long SEED = 1;

  private final List<Integer> order;
  private final Random random = new Random(SEED);
  private final long[] taken;
  private long maxTaken;
  private long passStart;
  private long passes;
  private int position;

  /**
   * One solver's turn.
   *
   * @param solver the index of the solver
   * @param passStart the number of runs that the leading solver had taken when the pass began
   */
  record Turn(int solver, long passStart) {}

  TurnOrder(int solvers) {
    order = new ArrayList<>(IntStream.range(0, solvers).boxed().toList());
    taken = new long[solvers];
    position = solvers;
  }

  Turn next() {
    if (position == order.size()) {
      if (passes++ % 2 == 0) {
        Collections.shuffle(order, random);
      } else {
        Collections.reverse(order);
      }
      position = 0;
      passStart = maxTaken;
    }
    return new Turn(order.get(position++), passStart);
  }

  /**
   * The number of runs left in a turn: the runs of this pass's block, plus the runs by which the
   * solver is behind the leading solver.
   */
  long runsLeft(Turn turn, long blockSize) {
    return Math.max(0, Math.max(maxTaken, turn.passStart + blockSize) - taken[turn.solver]);
  }

  /**
   * Counts runs that a solver has taken. A negative number counts runs that the solver has given
   * back.
   */
  void count(int solver, int runs) {
    taken[solver] += runs;
    maxTaken = runs >= 0 ? Math.max(maxTaken, taken[solver]) : LongStream.of(taken).max().orElse(0);
  }
}
