package dev.gauntlet.domain.qubo;

import java.util.random.RandomGenerator;

/**
 * The Metropolis rule without an exponential in the loop. A flip of cost c is accepted with chance
 * exp(-2c / T), which is to say if c is at most T / 2 times an exponential variate. This is a table
 * of such thresholds. For each spin, dice pick a place in it, and replica r reads the entry r
 * further on; so a vector of replicas takes its thresholds in one load.
 */
public final class Thresholds {
  private static final int PLACE_BITS = 12;
  private static final int QUANTILE_BITS = 16;

  /** The lanes of the widest vector, by which the last may overhang the replicas. */
  private static final int OVERHANG = 256;

  private static final float[] EXPONENTIAL = exponentialQuantiles();

  private final int[] table;
  private final int largest;

  /**
   * No threshold exceeds {@code largest}, the strongest field: one that high accepts every flip.
   */
  public Thresholds(int replicas, int largest) {
    table = new int[(1 << PLACE_BITS) + replicas + OVERHANG];
    this.largest = largest;
  }

  private static float[] exponentialQuantiles() {
    float[] quantiles = new float[1 << QUANTILE_BITS];
    for (int index = 0; index < quantiles.length; index++) {
      quantiles[index] = (float) -StrictMath.log((index + 0.5) / quantiles.length);
    }
    return quantiles;
  }

  /** An exponential variate of mean 1, from the low bits of a random number. */
  public static float exponential(long bits) {
    return EXPONENTIAL[(int) bits & ((1 << QUANTILE_BITS) - 1)];
  }

  /** Draws all thresholds anew. */
  public void draw(double temperature, RandomGenerator random) {
    float scale = (float) (temperature / 2);
    long bits = 0;
    for (int index = 0; index < table.length; index++) {
      bits = index % (Long.SIZE / QUANTILE_BITS) == 0 ? random.nextLong() : bits >>> QUANTILE_BITS;
      table[index] = Math.min(largest, (int) (scale * exponential(bits)));
    }
  }

  int[] table() {
    return table;
  }

  /** A linear congruential step, of which only the high bits are used. */
  static int roll(int dice) {
    return dice * 0x2C9277B5 + 0xAC564B05;
  }

  static int place(int dice) {
    return dice >>> (Integer.SIZE - PLACE_BITS);
  }
}
