package dev.gauntlet.domain.qubo;

import dev.gauntlet.api.Parameter;
import dev.gauntlet.api.Run;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The range of temperatures to search in, in units of an {@link Ising} model's energy.
 *
 * @param hot the highest
 * @param cold the lowest
 */
public record Temperatures(double hot, double cold) {
  public static final Parameter<Double> HOT =
      Parameter.decimal(
          "hot",
          1e-15,
          1e18,
          "The highest temperature, in units of the objective. By default derived from the instance.");
  public static final Parameter<Double> COLD =
      Parameter.decimal(
          "cold", 1e-15, 1e18, "The lowest temperature. By default derived from the instance.");

  private static final double HOT_ACCEPTANCE = 0.1;
  private static final double COLD_ACCEPTANCE = 0.0002;
  private static final int MOST_SAMPLES = 1024;

  /**
   * Those that the user gave, or else those at which a local minimum would accept set shares of its
   * uphill flips. That follows the instance's scale, penalties included. They become metrics.
   */
  public static Temperatures of(Ising model, Replica minimum, Run run) {
    int stride = 1 + model.size / MOST_SAMPLES;
    int[] costs =
        IntStream.iterate(0, spin -> spin < model.size, spin -> spin + stride)
            .map(minimum::cost)
            .filter(cost -> cost > 0)
            .toArray();
    Optional<Double> givenCold = run.options().find(COLD).map(given -> given / model.unit());
    double hot =
        run.options()
            .find(HOT)
            .map(given -> given / model.unit())
            .orElseGet(() -> Math.max(givenCold.orElse(0.0), accepting(HOT_ACCEPTANCE, costs)));
    double cold = givenCold.orElseGet(() -> Math.min(hot, accepting(COLD_ACCEPTANCE, costs)));
    run.metric(HOT.name(), hot * model.unit());
    run.metric(COLD.name(), cold * model.unit());
    return new Temperatures(hot, cold);
  }

  /** Bisects on a log scale. */
  private static double accepting(double share, int[] costs) {
    double low = 0.1;
    double high = 1e10;
    while (costs.length > 0 && high > 1.02 * low) {
      double middle = Math.sqrt(low * high);
      double accepted = 0;
      for (int cost : costs) {
        accepted += StrictMath.exp(-2.0 * cost / middle);
      }
      if (accepted < share * costs.length) {
        low = middle;
      } else {
        high = middle;
      }
    }
    return low;
  }

  /** The temperature so far, from 0 to 1, along the geometric way from hot to cold. */
  public double at(double progress) {
    return hot * StrictMath.pow(cold / hot, progress);
  }
}
