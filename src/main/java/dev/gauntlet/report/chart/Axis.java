package dev.gauntlet.report.chart;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * An axis of a panel.
 *
 * @param title what it measures, with the unit
 * @param spacing how its values are spaced
 * @param categories the names of the values 0, 1, 2 and so on; empty for an axis of numbers
 * @param included values that it must cover, besides those of the marks
 * @param infinityLabel what an infinite value is called, or empty to show it as a signed infinity
 */
public record Axis(
    String title,
    Spacing spacing,
    List<String> categories,
    List<Double> included,
    Optional<String> infinityLabel) {
  private static final Optional<String> FAILED = Optional.of("failed");

  /** How values are spaced. */
  public enum Spacing {
    LINEAR,
    LOG,
    /** Logarithmic if the values are not negative and the largest is many times the smallest. */
    LOG_IF_WIDE,
    /**
     * Logarithmic if the range is wide and the values also crowd at the low end, as 1, 10 and 100
     * do.
     */
    LOG_IF_SKEWED
  }

  /** Makes an axis of numbers, on which an infinite value is a failure. */
  public static Axis of(String title, Spacing spacing) {
    return new Axis(title, spacing, List.of(), List.of(), FAILED);
  }

  public static Axis ofCategories(String title, List<String> names) {
    return new Axis(title, Spacing.LINEAR, names, List.of(), FAILED);
  }

  public Axis including(Double... values) {
    return new Axis(title, spacing, categories, List.of(values), infinityLabel);
  }

  public Axis titled(String otherTitle) {
    return new Axis(otherTitle, spacing, categories, included, infinityLabel);
  }

  public Axis spaced(Spacing otherSpacing) {
    return new Axis(title, otherSpacing, categories, included, infinityLabel);
  }

  public boolean hasCategories() {
    return !categories.isEmpty();
  }

  /** The smallest of 1, 2, 5, 10, 20 and so on that is at least {@code step}. */
  public static BigDecimal roundStep(double step) {
    int exponent = (int) Math.floor(Math.log10(step));
    return IntStream.of(1, 2, 5, 10)
        .mapToObj(factor -> BigDecimal.valueOf(factor).scaleByPowerOfTen(exponent))
        .filter(candidate -> candidate.doubleValue() >= step)
        .findFirst()
        .orElse(BigDecimal.ONE.scaleByPowerOfTen(exponent + 1));
  }
}
