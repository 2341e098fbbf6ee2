package dev.gauntlet.domain.qubo.solver;

import dev.gauntlet.api.Parameter;
import dev.gauntlet.api.Run;
import dev.gauntlet.domain.qubo.kernel.IsingModel;
import dev.gauntlet.domain.qubo.kernel.Replica;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The temperatures between which a solver works, in units of an {@link IsingModel}'s energy.
 *
 * @param hot the highest temperature
 * @param cold the lowest temperature
 */
record TemperatureRange(double hot, double cold) {
  static final Parameter<Double> HOT =
      Parameter.decimal(
              "hot",
              1e-15,
              1e18,
              "The highest temperature, in units of the objective. By default derived from the instance.")
          .withTuningRange(0.1, 1e4);
  static final Parameter<Double> COLD =
      Parameter.decimal(
              "cold", 1e-15, 1e18, "The lowest temperature. By default derived from the instance.")
          .withTuningRange(0.01, 1e3);

  private static final double HOT_ACCEPTANCE = 0.1;
  private static final double COLD_ACCEPTANCE = 0.0002;
  private static final int MAX_SAMPLES = 1024;

  /**
   * Returns the temperatures that the user gave, and records them as metrics. A missing one is
   * derived from a local minimum: it is the temperature at which a fixed share of the uphill flips
   * would be accepted. So the defaults follow the scale of the weights, penalties included.
   */
  static TemperatureRange of(IsingModel model, Replica minimum, Run run) {
    int stride = 1 + model.size / MAX_SAMPLES;
    int[] costs =
        IntStream.iterate(0, spin -> spin < model.size, spin -> spin + stride)
            .map(minimum::cost)
            .filter(cost -> cost > 0)
            .toArray();
    Optional<Double> givenCold = run.options().find(COLD).map(given -> given / model.energyUnit());
    double hot =
        run.options()
            .find(HOT)
            .map(given -> given / model.energyUnit())
            .orElseGet(
                () ->
                    Math.max(
                        givenCold.orElse(0.0), temperatureForAcceptance(HOT_ACCEPTANCE, costs)));
    double cold =
        givenCold.orElseGet(() -> Math.min(hot, temperatureForAcceptance(COLD_ACCEPTANCE, costs)));
    run.metric(HOT.name(), hot * model.energyUnit());
    run.metric(COLD.name(), cold * model.energyUnit());
    return new TemperatureRange(hot, cold);
  }

  /**
   * Finds the temperature that accepts this share of flips with these costs, by bisection on a log
   * scale.
   */
  private static double temperatureForAcceptance(double share, int[] costs) {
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

  /**
   * The temperature of a geometric schedule, from {@code hot} at progress 0 to {@code cold} at 1.
   */
  double at(double progress) {
    return hot * StrictMath.pow(cold / hot, progress);
  }
}
