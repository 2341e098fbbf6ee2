package dev.gauntlet.report.chart;

import dev.gauntlet.report.chart.mark.Scale;
import dev.gauntlet.report.chart.mark.ShortNumbers;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** A labelled value on an axis of numbers. */
record Tick(double value, String label) {
  /** The leading digits of the ticks of a log scale, from the densest choice to the sparsest. */
  private static final List<List<Integer>> LOG_DIGITS =
      List.of(List.of(1, 2, 5), List.of(1, 3), List.of(1));

  private static final int MAX_TICKS = 10;
  private static final double MIN_VALUE_FOR_SUFFIX = 10_000;

  /**
   * Chooses as many round values as fit on a scale.
   *
   * @param room gives the length that a label needs along the axis
   */
  static List<Tick> along(Scale scale, boolean isWhole, ToDoubleFunction<String> room) {
    List<Tick> ticks = scale.isLog() ? logarithmic(scale, room) : List.of();
    return ticks.size() >= (scale.max() < 10 * scale.min() ? 3 : 2)
        ? ticks
        : linear(scale, isWhole, room);
  }

  private static List<Tick> logarithmic(Scale scale, ToDoubleFunction<String> room) {
    for (int choice = 0; ; choice++) {
      List<Integer> digits = LOG_DIGITS.get(Math.min(choice, LOG_DIGITS.size() - 1));
      int decadesPerTick = Math.max(1, choice - LOG_DIGITS.size() + 2);
      List<Tick> ticks =
          IntStream.rangeClosed(
                  (int) Math.floor(Math.log10(scale.min())),
                  (int) Math.ceil(Math.log10(scale.max())))
              .filter(exponent -> exponent % decadesPerTick == 0)
              .boxed()
              .flatMap(
                  exponent ->
                      digits.stream()
                          .map(digit -> BigDecimal.valueOf(digit).scaleByPowerOfTen(exponent)))
              .map(number -> new Tick(number.doubleValue(), ShortNumbers.exact(number, number)))
              .filter(tick -> tick.value >= scale.min() && tick.value <= scale.max())
              .toList();
      if (ticks.size() <= MAX_TICKS && fit(ticks, scale, room)) {
        return ticks;
      }
    }
  }

  private static List<Tick> linear(Scale scale, boolean isWhole, ToDoubleFunction<String> room) {
    double largest = Math.max(Math.abs(scale.min()), Math.abs(scale.max()));
    BigDecimal step =
        Axis.roundStep(
            Math.max(isWhole ? 1 : Math.ulp(largest), (scale.max() - scale.min()) / MAX_TICKS));
    while (true) {
      // A suffix such as k is used only where it needs at most one decimal.
      BigDecimal unit =
          largest < MIN_VALUE_FOR_SUFFIX
              ? BigDecimal.ONE
              : step.scaleByPowerOfTen(1).min(BigDecimal.valueOf(largest));
      List<Tick> ticks = new ArrayList<>();
      BigDecimal number =
          BigDecimal.valueOf(scale.min()).divide(step, 0, RoundingMode.CEILING).multiply(step);
      for (; number.doubleValue() <= scale.max(); number = number.add(step)) {
        ticks.add(new Tick(number.doubleValue(), ShortNumbers.exact(number, unit)));
      }
      if (fit(ticks, scale, room)) {
        return ticks;
      }
      step = Axis.roundStep(1.5 * step.doubleValue());
    }
  }

  private static boolean fit(List<Tick> ticks, Scale scale, ToDoubleFunction<String> room) {
    return IntStream.range(1, ticks.size())
        .allMatch(
            index -> {
              Tick before = ticks.get(index - 1);
              Tick after = ticks.get(index);
              return 2 * Math.abs(scale.position(after.value) - scale.position(before.value))
                  >= room.applyAsDouble(before.label) + room.applyAsDouble(after.label);
            });
  }
}
