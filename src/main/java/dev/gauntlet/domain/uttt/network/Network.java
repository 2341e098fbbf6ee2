package dev.gauntlet.domain.uttt.network;

import static java.util.Objects.requireNonNull;

import dev.gauntlet.domain.uttt.bitboard.SmallBoardTables;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The network of the learned evaluation. It has one hidden layer of rectified linear units, of
 * which half add to the result and half subtract. The result is the log odds that the side to move
 * wins, times {@link #SCALE}.
 *
 * <p>Four 16-bit units share a long, so adding a row of weights takes 16 additions. The rows of a
 * small board's inputs are summed in advance for each of its patterns. So a move subtracts one row
 * and adds one row.
 */
public final class Network {
  static final int UNITS = 64;
  public static final int SCALE = 512;
  static final int LONGS_PER_ROW = UNITS / 4;

  /**
   * Four units with the value 0. Each is stored with an offset of 2^15, so that none goes negative
   * and borrows from its neighbour.
   */
  static final long ZERO = 0x8000_8000_8000_8000L;

  private static final long LOW_HALVES = 0x0000_FFFF_0000_FFFFL;

  /**
   * For each pattern, the index of its row among the rows of one board. Closed boards with the same
   * result share a row.
   */
  private static final int[] SLOTS = new int[SmallBoardTables.PATTERNS];

  private static final int SLOT_COUNT = assignSlots();

  /** The row for a free move, after those of all boards and forced boards. */
  static final int FREE_MOVE = 2 * 9 * SLOT_COUNT * LONGS_PER_ROW;

  private final long[] rows = new long[FREE_MOVE + LONGS_PER_ROW];

  /** Builds the network from weights at the indices {@code input * UNITS + unit}. */
  Network(short[] weights) {
    long[] packed = new long[NetworkInputs.COUNT * LONGS_PER_ROW];
    for (int index = 0; index < weights.length; index++) {
      packed[index / 4] += (long) weights[index] << (16 * (index % 4));
    }
    System.arraycopy(
        packed, NetworkInputs.FREE_MOVE * LONGS_PER_ROW, rows, FREE_MOVE, LONGS_PER_ROW);
    int[] inputs = new int[NetworkInputs.MAX_ACTIVE];
    for (int board = 0; board < 2 * 9; board++) {
      for (int pattern = 0; pattern < SmallBoardTables.PATTERNS; pattern++) {
        int row = row(board, pattern);
        Arrays.fill(rows, row, row + LONGS_PER_ROW, 0);
        for (int index = NetworkInputs.list(board, pattern, inputs, 0) - 1; index >= 0; index--) {
          for (int part = 0; part < LONGS_PER_ROW; part++) {
            rows[row + part] += packed[inputs[index] * LONGS_PER_ROW + part];
          }
        }
      }
    }
  }

  private static int assignSlots() {
    Map<List<Integer>, Integer> slots = new HashMap<>();
    int[] inputs = new int[NetworkInputs.MAX_ACTIVE];
    for (int pattern = 0; pattern < SmallBoardTables.PATTERNS; pattern++) {
      List<Integer> key =
          Arrays.stream(inputs, 0, NetworkInputs.list(0, pattern, inputs, 0)).boxed().toList();
      slots.putIfAbsent(key, slots.size());
      SLOTS[pattern] = requireNonNull(slots.get(key));
    }
    return slots.size();
  }

  /** The network in the jar, which {@link SelfPlayTraining} made. */
  public static Network bundled() {
    return Bundled.NETWORK;
  }

  private static final class Bundled {
    static final Network NETWORK = new Network(bundledWeights());
  }

  static short[] bundledWeights() {
    try (InputStream file = requireNonNull(Network.class.getResourceAsStream("weights.bin"))) {
      short[] weights = new short[NetworkInputs.COUNT * UNITS];
      ByteBuffer.wrap(file.readAllBytes()).asShortBuffer().get(weights);
      return weights;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Returns the index at which the row of a pattern begins, for a board or for {@link
   * NetworkInputs#FORCED} plus a board.
   */
  static int row(int board, int pattern) {
    return (board * SLOT_COUNT + SLOTS[pattern]) * LONGS_PER_ROW;
  }

  void add(long[] sums, int to, int row) {
    for (int part = 0; part < LONGS_PER_ROW; part++) {
      sums[to + part] += rows[row + part];
    }
  }

  /** Copies a row of sums, subtracting the row {@code out} and adding the row {@code in}. */
  void exchange(long[] sums, int from, int to, int out, int in) {
    for (int part = 0; part < LONGS_PER_ROW; part++) {
      sums[to + part] = sums[from + part] - rows[out + part] + rows[in + part];
    }
  }

  /**
   * Returns the network's evaluation of a position, without changing {@code sums}. The inputs of
   * the hidden units are the sums that begin at {@code from}, minus the row of weights {@code out},
   * plus the rows {@code in} and {@code forced}. Each row is given by the index at which it begins.
   */
  int output(long[] sums, int from, int out, int in, int forced) {
    long adding = 0;
    long subtracting = 0;
    for (int part = 0, other = LONGS_PER_ROW / 2; part < LONGS_PER_ROW / 2; part++, other++) {
      adding +=
          rectified(sums[from + part] - rows[out + part] + rows[in + part] + rows[forced + part]);
      subtracting +=
          rectified(
              sums[from + other] - rows[out + other] + rows[in + other] + rows[forced + other]);
    }
    return total(adding) - total(subtracting);
  }

  private static long rectified(long units) {
    long positive = units & ZERO;
    return units & (positive - (positive >>> 15));
  }

  private static int total(long units) {
    long pairs = (units & LOW_HALVES) + ((units >>> 16) & LOW_HALVES);
    return (int) (pairs + (pairs >>> 32));
  }
}
