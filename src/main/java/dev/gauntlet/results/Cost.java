package dev.gauntlet.results;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** What a run has used: a value for each {@link CostColumn}. A value that is unknown is NaN. */
@SuppressWarnings("EnumOrdinal") // An array takes far less memory than a map, for a million runs.
public final class Cost {
  public static final Cost UNKNOWN = of(column -> Double.NaN);

  private final double[] values;

  private Cost(double[] values) {
    this.values = values;
  }

  /** Asks a function for the value of each column, in their order. */
  public static Cost of(ToDoubleFunction<CostColumn> value) {
    double[] values = new double[CostColumn.ALL.size()];
    for (CostColumn column : CostColumn.ALL) {
      values[column.ordinal()] = value.applyAsDouble(column);
    }
    return new Cost(values);
  }

  public double get(CostColumn column) {
    return values[column.ordinal()];
  }

  /** Returns this cost with another value in one column. */
  public Cost with(CostColumn column, double value) {
    double[] changed = values.clone();
    changed[column.ordinal()] = value;
    return new Cost(changed);
  }

  /** The cost of this run and another together. */
  public Cost plus(Cost other) {
    return of(column -> column.combine(get(column), other.get(column)));
  }

  public double nodes() {
    return get(CostColumn.NODES);
  }

  public double wallMs() {
    return get(CostColumn.WALL_MS);
  }

  public double cpuMs() {
    return get(CostColumn.CPU_MS);
  }

  public double setupMs() {
    return get(CostColumn.SETUP_MS);
  }

  public double peakMb() {
    return get(CostColumn.PEAK_MB);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Cost cost && Arrays.equals(values, cost.values);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(values);
  }

  @Override
  public String toString() {
    return CostColumn.ALL.stream()
        .map(column -> column.heading() + "=" + get(column))
        .collect(joining(", "));
  }
}
