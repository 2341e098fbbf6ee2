package dev.gauntlet.report.chart;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.knowm.xchart.style.markers.Marker;

/**
 * Gives each solver one look for a whole report. The colours are Okabe and Ito's, which stay apart
 * for colour-blind readers, but for their yellow, which is too pale for a line. Markers are open
 * and of different shapes, so that one shows through another.
 */
public final class Palette {
  public static final List<Color> COLOURS =
      IntStream.of(0x0072B2, 0xD55E00, 0x009E73, 0xE69F00, 0xCC79A7, 0x56B4E9, 0x000000)
          .mapToObj(Color::new)
          .toList();
  private static final List<Outline> MARKERS =
      List.of(
          new Outline(0, 0),
          new Outline(4, 0),
          new Outline(3, 0),
          new Outline(4, 0.5),
          new Outline(3, 0.5),
          new Outline(5, 0),
          new Outline(3, 0.25));

  private final Map<String, Integer> looks = new HashMap<>();

  /** A regular polygon, turned by a share of the angle between corners; with none, a circle. */
  private static final class Outline extends Marker {
    private final int corners;
    private final double turn;

    Outline(int corners, double turn) {
      this.corners = corners;
      this.turn = turn;
    }

    @Override
    public void paint(Graphics2D graphics, double x, double y, int size) {
      graphics.setStroke(new BasicStroke(1.4f));
      graphics.draw(
          corners == 0
              ? new Ellipse2D.Double(x - size / 2.0, y - size / 2.0, size, size)
              : polygon(x, y, 0.65 * size));
    }

    private Shape polygon(double x, double y, double radius) {
      Path2D path = new Path2D.Double();
      for (int corner = 0; corner < corners; corner++) {
        double angle = 2 * Math.PI * (corner + turn) / corners;
        if (corner == 0) {
          path.moveTo(x + radius * Math.sin(angle), y - radius * Math.cos(angle));
        } else {
          path.lineTo(x + radius * Math.sin(angle), y - radius * Math.cos(angle));
        }
      }
      path.closePath();
      return path;
    }
  }

  /** Solvers that never share a chart may share a look. */
  public Palette(List<List<String>> lineups) {
    for (String label : lineups.stream().flatMap(List::stream).distinct().toList()) {
      BitSet taken = new BitSet();
      lineups.stream()
          .filter(lineup -> lineup.contains(label))
          .flatMap(List::stream)
          .filter(looks::containsKey)
          .forEach(rival -> taken.set(looks.getOrDefault(rival, 0)));
      looks.put(label, taken.nextClearBit(0));
    }
  }

  /** What is no solver, such as the line of a sweep, goes by its place in its chart. */
  Color colour(String label, int place) {
    return COLOURS.get(looks.getOrDefault(label, place) % COLOURS.size());
  }

  Marker marker(String label, int place) {
    return MARKERS.get(looks.getOrDefault(label, place) % MARKERS.size());
  }
}
