package dev.gauntlet.report.chart.mark;

import java.awt.geom.Point2D;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A marker at each point. Of very many points, those that would lie under another marker of the
 * series are not drawn, so that a file stays small and every outlier stays visible.
 *
 * @param series the name of its series
 * @param points the points
 */
public record Dots(String series, List<Point> points) implements Mark {
  private static final int MAX_MARKERS_PER_PANEL = 6000;

  /** A strip for failures has this many lanes, so that series do not hide each other there. */
  private static final List<Double> LANES = List.of(0.0, -0.55, 0.55, -0.28, 0.28);

  @Override
  public List<Point> extent() {
    return points;
  }

  @Override
  public Optional<Swatch> swatch() {
    return Optional.of(Swatch.MARKER);
  }

  @Override
  public void paint(PlotArea area, SeriesStyle seriesStyle) {
    double lane = area.em() * LANES.get(seriesStyle.index() % LANES.size());
    List<Point2D> positions =
        points.stream()
            .map(
                point ->
                    area.onPage(
                        area.x().position(point.x()) + (Double.isInfinite(point.x()) ? lane : 0),
                        area.y().position(point.y()) + (Double.isInfinite(point.y()) ? lane : 0)))
            .toList();
    seriesStyle.addMarkers(
        area.layer(),
        thinned(positions, MAX_MARKERS_PER_PANEL / area.seriesCount(), area.em()),
        area.em());
  }

  /** Keeps one position in each cell of a grid, which is made coarser until few enough remain. */
  static List<Point2D> thinned(List<Point2D> positions, int maxCount, double em) {
    List<Point2D> kept = positions;
    double cell = em / 20;
    do {
      Map<Long, Point2D> byCell = new LinkedHashMap<>();
      for (Point2D position : kept) {
        byCell.putIfAbsent(
            Math.round(position.getX() / cell) * 1_000_003 + Math.round(position.getY() / cell),
            position);
      }
      kept = List.copyOf(byCell.values());
      cell *= 1.4;
    } while (kept.size() > Math.max(1, maxCount));
    return kept;
  }
}
