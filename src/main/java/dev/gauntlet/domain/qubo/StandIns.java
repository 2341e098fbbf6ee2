package dev.gauntlet.domain.qubo;

import static java.util.Objects.requireNonNull;

import dev.gauntlet.api.Sense;
import dev.gauntlet.api.qubo.Qubo;
import dev.gauntlet.api.qubo.QuboBuilder;
import dev.gauntlet.domain.qubo.kernel.LaneWidth;
import java.util.Map;
import java.util.Random;

/**
 * The stand-in instances on which solvers warm up, one for each lane width. Their variables have
 * many different degrees, so the JIT sees every branch.
 */
final class StandIns {
  private static final int SIZE = 200;

  /** The degree of one variable whose field overflows a byte. */
  private static final int HUB_DEGREE = 140;

  private static final Map<LaneWidth, Qubo> BY_WIDTH =
      Map.of(LaneWidth.BYTE, make(1), LaneWidth.SHORT, make(100), LaneWidth.INT, make(100_000));

  private StandIns() {}

  static Qubo of(LaneWidth width) {
    return requireNonNull(BY_WIDTH.get(width));
  }

  private static Qubo make(int largestWeight) {
    Random random = new Random(1);
    QuboBuilder builder = new QuboBuilder(Qubo.Vartype.SPIN, Sense.MIN).atLeast(SIZE);
    for (int one = 1; one < SIZE; one++) {
      for (int other = 1; other < one; other++) {
        if (random.nextInt(10 * SIZE) < other) {
          builder.add(
              one, other, (random.nextBoolean() ? 1 : -1) * (1 + random.nextInt(largestWeight)));
        }
      }
    }
    for (int other = 1; other <= HUB_DEGREE; other++) {
      builder.add(SIZE / 2, other + (other < SIZE / 2 ? 0 : 1), 1);
    }
    return builder.build();
  }
}
