package dev.gauntlet.report.chart.mark;

import java.util.List;
import java.util.Optional;

/** Something that a panel shows of one series. */
public sealed interface Mark
    permits Curve, Band, Dots, Whisker, Bar, Box, HeatCell, FailureCount, Diagonal, Divider {
  /** The name of its series, which decides its style; empty if it belongs to none. */
  String series();

  /** The values that the axes must have room for. */
  List<Point> extent();

  void paint(PlotArea area, SeriesStyle seriesStyle);

  /** How the legend shows it, or empty if another mark of the series does that. */
  default Optional<Swatch> swatch() {
    return Optional.empty();
  }
}
