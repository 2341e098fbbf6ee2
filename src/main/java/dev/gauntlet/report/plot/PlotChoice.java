package dev.gauntlet.report.plot;

import dev.gauntlet.api.InputException;
import dev.gauntlet.report.variable.Statistic;
import dev.gauntlet.text.Names;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What the user has asked a chart to show, before it is known which names are those of solvers.
 *
 * @param kind the kind of chart
 * @param x the name on the horizontal axis
 * @param y the name on the vertical axis
 * @param value the name of what a heat map's cells show, or of what two solvers are compared on
 * @param statistic how several trials become one point
 */
public record PlotChoice(
    Kind kind,
    Optional<String> x,
    Optional<String> y,
    Optional<String> value,
    Optional<Statistic> statistic) {
  private static final String DEFAULT_EFFORT = "time";
  private static final String DEFAULT_MEASURE = "relative";

  /** The kinds of chart that the user can ask for. */
  public enum Kind {
    CACTUS,
    PROFILE,
    SCATTER,
    LINE,
    BOX,
    BAR,
    HEAT_MAP
  }

  /** Refuses the names that a kind has no use for, and asks for those that it needs. */
  public PlotChoice {
    String name = Names.typed(kind);
    if (x.isEmpty() && (kind == Kind.LINE || kind == Kind.HEAT_MAP)) {
      throw new InputException(
          "a " + name + " chart needs --x: a feature, a solver option or a column");
    }
    if ((kind == Kind.CACTUS || kind == Kind.PROFILE)
        && Stream.of(x, y, value).flatMap(Optional::stream).count() > 1) {
      throw new InputException(
          "a " + name + " chart counts instances on one axis, so it takes only one of --x and --y");
    }
    if (value.isPresent() && (kind == Kind.LINE || kind == Kind.BOX || kind == Kind.BAR)) {
      throw new InputException("a " + name + " chart takes its value from --y, not from --value");
    }
    if (statistic.isPresent() && kind != Kind.LINE && kind != Kind.BAR && kind != Kind.HEAT_MAP) {
      throw new InputException("a " + name + " chart has no use for --statistic");
    }
  }

  /**
   * Makes the plot.
   *
   * @param labels the labels of the solvers in the results
   * @param names the names to show in place of some labels
   */
  public Plot plot(Collection<String> labels, Map<String, String> names) {
    String effort = x.or(() -> y).or(() -> value).orElse(DEFAULT_EFFORT);
    String measure = y.orElse(DEFAULT_MEASURE);
    return switch (kind) {
      case CACTUS -> new CactusPlot(effort, y.isPresent());
      case PROFILE -> new ProfilePlot(effort);
      case SCATTER -> scatter(labels, names);
      case LINE ->
          x.equals(Optional.of("elapsed_ms")) && y.orElse("gap").equals("gap")
              ? new GapByTimePlot()
              : new LinePlot(x.orElseThrow(), measure, statistic);
      case BOX -> new BoxPlot(x, measure);
      case BAR -> new BarPlot(x, measure, statistic);
      case HEAT_MAP -> new HeatMapPlot(x.orElseThrow(), y, value, statistic);
    };
  }

  /**
   * Two different variables give a marker for each trial. Otherwise solvers are set against each
   * other.
   */
  private Plot scatter(Collection<String> labels, Map<String, String> names) {
    if (value.isPresent()
        || (x.filter(labels::contains).isPresent() && y.isPresent() && labels.contains(y.get()))) {
      return new PairedPlot(value.orElse(DEFAULT_EFFORT), x, y, names);
    }
    if (x.filter(labels::contains).isPresent()) {
      return new PairedPlot(y.orElse(DEFAULT_EFFORT), x, Optional.empty(), names);
    }
    return x.isPresent() && y.isPresent() && !x.equals(y)
        ? new ScatterPlot(x.get(), y.get())
        : new PairedPlot(
            x.or(() -> y).orElse(DEFAULT_EFFORT), Optional.empty(), Optional.empty(), names);
  }
}
