package dev.gauntlet.domain.qubo;

import java.util.random.RandomGenerator;

/** Sweeps an ensemble at a falling temperature, and draws its thresholds as seldom as it may. */
public final class Furnace {
  /**
   * Thresholds are drawn anew when the temperature has changed by this share, or after many reads.
   */
  private static final double TEMPERATURE_STEP = 0.03;

  private static final int SPINS_A_DRAW = 1 << 16;

  private final Ensemble ensemble;
  private final Thresholds thresholds;
  private final Temperatures range;
  private final RandomGenerator random;
  private final double progressADraw;
  private double drawnAt = Double.NEGATIVE_INFINITY;
  private long spinsSinceDraw;

  public Furnace(
      Ensemble ensemble, Thresholds thresholds, Temperatures range, RandomGenerator random) {
    this.ensemble = ensemble;
    this.thresholds = thresholds;
    this.range = range;
    this.random = random;
    progressADraw =
        TEMPERATURE_STEP
            / Math.max(TEMPERATURE_STEP, Math.abs(StrictMath.log(range.hot() / range.cold())));
  }

  /** A sweep so far, from 0 to 1, along the way from hot to cold. */
  public void sweep(double progress) {
    if (Math.abs(progress - drawnAt) >= progressADraw || spinsSinceDraw >= SPINS_A_DRAW) {
      draw(range.at(progress), progress);
    }
    ensemble.sweep(random.nextInt());
    spinsSinceDraw += ensemble.size();
  }

  /** A sweep at temperature 0. */
  public void settle() {
    draw(0, Double.NEGATIVE_INFINITY);
    ensemble.sweep(random.nextInt());
  }

  private void draw(double temperature, double progress) {
    thresholds.draw(temperature, random);
    ensemble.use(thresholds);
    drawnAt = progress;
    spinsSinceDraw = 0;
  }
}
