package dev.gauntlet.domain.qubo.kernel;

import java.util.List;
import java.util.random.RandomGenerator;

/**
 * A table of random thresholds, which applies the Metropolis rule without calling exp() in the hot
 * loop.
 *
 * <p>A flip of cost c must be accepted with probability exp(-2c / T). That is equivalent to c &le;
 * (T / 2) X, where X is an exponential variate. The table holds samples of (T / 2) X. A sweep picks
 * a random offset for each spin, and replica r reads the entry at offset + r. A vector kernel
 * therefore gets the thresholds of all its lanes with one load. Each {@link Tier} has its own part
 * of the table.
 */
public final class MetropolisThresholds {
  private static final int OFFSET_BITS = 12;
  private static final int QUANTILE_BITS = 16;

  /**
   * Extra entries at the end, because the last vector may have more lanes than there are replicas
   * left.
   */
  private static final int PADDING = 256;

  private static final float[] EXPONENTIAL = exponentialQuantiles();

  private final List<Tier> tiers;
  private final int tierLength;
  private final int[] table;
  private final int maxField;

  /** Creates a table with one temperature for all spins. */
  public MetropolisThresholds(int replicas, IsingModel model) {
    this(replicas, model, Tier.whole(model));
  }

  /**
   * Creates a table whose thresholds are capped at the model's largest field. That value accepts
   * every flip, and still fits in a lane.
   */
  public MetropolisThresholds(int replicas, IsingModel model, List<Tier> tiers) {
    this.tiers = tiers;
    tierLength = (1 << OFFSET_BITS) + replicas + PADDING;
    table = new int[tiers.size() * tierLength];
    maxField = model.maxField();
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

  /** Fills the table with new random thresholds for a temperature. */
  public void resample(double temperature, RandomGenerator random) {
    resample(temperature, 0, random);
  }

  /** The same, with each tier hotter by its strength to the power of {@code exponent}. */
  public void resample(double temperature, double exponent, RandomGenerator random) {
    for (int tier = 0; tier < tiers.size(); tier++) {
      float scale =
          (float) (temperature / 2 * StrictMath.pow(tiers.get(tier).strength(), exponent));
      long bits = 0;
      for (int index = 0, start = startOf(tier); index < tierLength; index++) {
        bits =
            index % (Long.SIZE / QUANTILE_BITS) == 0 ? random.nextLong() : bits >>> QUANTILE_BITS;
        table[start + index] = Math.min(maxField, (int) (scale * exponential(bits)));
      }
    }
  }

  public List<Tier> tiers() {
    return tiers;
  }

  /** The index in the table at which the part of a tier starts. */
  int startOf(int tier) {
    return tier * tierLength;
  }

  public int[] table() {
    return table;
  }

  /**
   * Takes one step of a linear congruential generator. Only the high bits of the result are random
   * enough to use.
   */
  static int nextRandomState(int randomState) {
    return randomState * 0x2C9277B5 + 0xAC564B05;
  }

  /** Turns the high bits of a generator's state into an offset in the table. */
  static int offset(int randomState) {
    return randomState >>> (Integer.SIZE - OFFSET_BITS);
  }
}
