package dev.gauntlet.domain.qubo.solver;

import dev.gauntlet.domain.qubo.kernel.Ensemble;
import dev.gauntlet.domain.qubo.kernel.MetropolisThresholds;
import java.util.random.RandomGenerator;

/**
 * The simulated annealing loop: sweeps an ensemble at a falling temperature. It resamples the
 * Metropolis thresholds only when needed, because that costs as much as a small sweep.
 */
final class Annealer {
  /** The relative change in temperature after which the thresholds are resampled. */
  private static final double TEMPERATURE_STEP = 0.03;

  /**
   * The number of spins after which the thresholds are resampled even at a constant temperature.
   */
  private static final int SPINS_PER_RESAMPLE = 1 << 16;

  /**
   * In the first half of an anneal, a tier is hotter by its strength to this power. In the second
   * half the power falls to 0.
   */
  private static final double STRENGTH_EXPONENT = 0.8;

  private final Ensemble ensemble;
  private final MetropolisThresholds thresholds;
  private final TemperatureRange range;
  private final RandomGenerator random;
  private final double progressPerResample;
  private double resampledAt = Double.NEGATIVE_INFINITY;
  private long spinsSinceResample;

  Annealer(
      Ensemble ensemble,
      MetropolisThresholds thresholds,
      TemperatureRange range,
      RandomGenerator random) {
    this.ensemble = ensemble;
    this.thresholds = thresholds;
    this.range = range;
    this.random = random;
    progressPerResample =
        TEMPERATURE_STEP
            / Math.max(TEMPERATURE_STEP, Math.abs(StrictMath.log(range.hot() / range.cold())));
  }

  /** Runs one anneal from hot to cold, or until the budget ends. */
  void anneal(AnnealingSchedule schedule) {
    while (schedule.nextSweep()) {
      if (schedule.isQuenching()) {
        quench();
      } else {
        sweep(schedule.progress());
      }
    }
  }

  /** Makes one sweep at a point of the cooling schedule, from 0 (hot) to 1 (cold). */
  void sweep(double progress) {
    if (Math.abs(progress - resampledAt) >= progressPerResample
        || spinsSinceResample >= (long) SPINS_PER_RESAMPLE * thresholds.tiers().size()) {
      resampleThresholds(range.at(progress), progress);
    }
    ensemble.sweep(random.nextInt());
    spinsSinceResample += ensemble.size();
  }

  /** Makes one sweep at temperature 0, which accepts no uphill flip. */
  void quench() {
    resampleThresholds(0, Double.NEGATIVE_INFINITY);
    ensemble.sweep(random.nextInt());
  }

  private void resampleThresholds(double temperature, double progress) {
    thresholds.resample(temperature, STRENGTH_EXPONENT * Math.min(1, 2 * (1 - progress)), random);
    ensemble.setThresholds(thresholds);
    resampledAt = progress;
    spinsSinceResample = 0;
  }
}
