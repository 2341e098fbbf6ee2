package dev.gauntlet.domain.uttt.network;

import dev.gauntlet.domain.uttt.bitboard.BitboardPosition;
import dev.gauntlet.domain.uttt.bitboard.SmallBoardTables;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Fits a floating-point copy of the {@link Network} by stochastic gradient descent, with Adagrad
 * step sizes.
 */
final class NetworkFitter {
  private static final int HALF = Network.UNITS / 2;
  private static final float DAMPING = 2500;
  private static final float MAX_WEIGHT = 2;

  /** For each of the eight symmetries of a 3x3 board, the image of each square. */
  private static final int[][] SQUARES = new int[8][9];

  /** For each symmetry, the image of each nine-bit set of squares. */
  private static final int[][] BITS = new int[8][SmallBoardTables.FULL + 1];

  static {
    for (int symmetry = 0; symmetry < 8; symmetry++) {
      for (int square = 0; square < 9; square++) {
        int row = symmetry % 2 == 0 ? square / 3 : 2 - square / 3;
        int column = symmetry / 2 % 2 == 0 ? square % 3 : 2 - square % 3;
        SQUARES[symmetry][square] = symmetry < 4 ? 3 * row + column : 3 * column + row;
        for (int bits = 0; bits <= SmallBoardTables.FULL; bits++) {
          BITS[symmetry][bits] |= ((bits >>> square) & 1) << SQUARES[symmetry][square];
        }
      }
    }
  }

  private final float[][] weights = new float[NetworkInputs.COUNT][Network.UNITS];
  private final float[] squaredErrors = new float[NetworkInputs.COUNT];
  private final float[] units = new float[Network.UNITS];
  private final int[] inputs = new int[NetworkInputs.MAX_ACTIVE];

  /**
   * A training example: a position from the view of the side to move.
   *
   * @param boards for each board, that side's marks and above them the other's
   * @param forced the forced board, or {@link BitboardPosition#ANY}
   * @param target the chance that the side wins
   */
  @SuppressWarnings("ArrayRecordComponent") // Millions are held, and none is compared.
  record Example(int[] boards, int forced, float target) {
    static Example of(BitboardPosition game, double target) {
      int[] boards =
          IntStream.range(0, 9)
              .map(
                  board ->
                      game.marks(board, game.side()) | (game.marks(board, game.side() ^ 1) << 9))
              .toArray();
      return new Example(boards, game.forced(), (float) target);
    }
  }

  NetworkFitter(Random random) {
    for (float[] row : weights) {
      for (int unit = 0; unit < row.length; unit++) {
        row[unit] = 0.01f * (float) random.nextGaussian();
      }
    }
  }

  static double chance(double logOdds) {
    return 1 / (1 + StrictMath.exp(-logOdds));
  }

  /**
   * Takes one gradient step on a rotated or mirrored example. Returns the squared error before the
   * step.
   */
  double learn(Example example, int symmetry, float rate) {
    int count = listInputs(example, symmetry);
    Arrays.fill(units, 0);
    for (int index = 0; index < count; index++) {
      addTo(units, weights[inputs[index]], 1);
    }
    float logOdds = 0;
    for (int unit = 0; unit < Network.UNITS; unit++) {
      float slope = units[unit] <= 0 ? 0 : unit < HALF ? 1 : -1;
      logOdds += slope * units[unit];
      units[unit] = slope;
    }
    float error = (float) chance(logOdds) - example.target;
    for (int index = 0; index < count; index++) {
      int input = inputs[index];
      squaredErrors[input] += error * error;
      addTo(
          weights[input], units, -rate * error / (float) Math.sqrt(DAMPING + squaredErrors[input]));
    }
    return error * error;
  }

  private static void addTo(float[] sums, float[] row, float factor) {
    for (int unit = 0; unit < Network.UNITS; unit++) {
      sums[unit] += factor * row[unit];
    }
  }

  private int listInputs(Example example, int symmetry) {
    int count = 0;
    for (int board = 0; board < 9; board++) {
      int pattern =
          SmallBoardTables.pattern(
              BITS[symmetry][example.boards[board] & SmallBoardTables.FULL],
              BITS[symmetry][example.boards[board] >>> 9]);
      count = NetworkInputs.list(SQUARES[symmetry][board], pattern, inputs, count);
      if (board == example.forced) {
        count =
            NetworkInputs.list(
                NetworkInputs.FORCED + SQUARES[symmetry][board], pattern, inputs, count);
      }
    }
    if (example.forced == BitboardPosition.ANY) {
      inputs[count++] = NetworkInputs.FREE_MOVE;
    }
    return count;
  }

  /** Halves Adagrad's sums of squared errors, so that the steps grow again for new examples. */
  void halveSquaredErrors() {
    for (int input = 0; input < squaredErrors.length; input++) {
      squaredErrors[input] /= 2;
    }
  }

  short[] rounded() {
    short[] rounded = new short[NetworkInputs.COUNT * Network.UNITS];
    for (int index = 0; index < rounded.length; index++) {
      float weight = weights[index / Network.UNITS][index % Network.UNITS];
      rounded[index] =
          (short) Math.round(Network.SCALE * Math.max(-MAX_WEIGHT, Math.min(weight, MAX_WEIGHT)));
    }
    return rounded;
  }
}
