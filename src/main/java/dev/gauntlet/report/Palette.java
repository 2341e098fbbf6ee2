package dev.gauntlet.report;

import java.awt.BasicStroke;
import java.awt.Color;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.knowm.xchart.style.markers.Marker;
import org.knowm.xchart.style.markers.SeriesMarkers;

/**
 * Gives each solver one look for a whole report. The colours are Okabe and Ito's, which stay apart
 * for colour-blind readers; when they run out, dashes and markers tell solvers apart.
 */
final class Palette {
  private static final List<Color> COLOURS =
      IntStream.of(0x0072B2, 0xD55E00, 0x009E73, 0xE69F00, 0xCC79A7, 0x56B4E9, 0x000000, 0xF0E442)
          .mapToObj(Color::new)
          .toList();
  private static final List<Marker> MARKERS =
      List.of(
          SeriesMarkers.CIRCLE,
          SeriesMarkers.DIAMOND,
          SeriesMarkers.TRIANGLE_UP,
          SeriesMarkers.SQUARE,
          SeriesMarkers.TRIANGLE_DOWN,
          SeriesMarkers.CROSS,
          SeriesMarkers.PLUS);
  private static final float[][] DASHES = {{1, 0}, {8, 4}, {2, 3}, {10, 3, 2, 3}};
  private static final float LINE_WIDTH = 2.2f;

  private final Map<String, Integer> looks = new HashMap<>();

  /** Solvers that never share a chart may share a look. */
  Palette(List<List<String>> lineups) {
    for (String label : lineups.stream().flatMap(List::stream).distinct().toList()) {
      BitSet taken = new BitSet();
      lineups.stream()
          .filter(lineup -> lineup.contains(label))
          .flatMap(List::stream)
          .filter(looks::containsKey)
          .forEach(rival -> taken.set(look(rival)));
      looks.put(label, taken.nextClearBit(0));
    }
  }

  Color colour(String label) {
    return COLOURS.get(look(label) % COLOURS.size());
  }

  Color tint(String label) {
    return new Color((colour(label).getRGB() & 0xFFFFFF) | 0x28000000, true);
  }

  Marker marker(String label) {
    return MARKERS.get(look(label) % MARKERS.size());
  }

  BasicStroke stroke(String label) {
    int pattern = look(label) / COLOURS.size() % DASHES.length;
    return pattern == 0
        ? new BasicStroke(LINE_WIDTH, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND)
        : new BasicStroke(
            LINE_WIDTH, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, DASHES[pattern], 0);
  }

  private int look(String label) {
    return looks.getOrDefault(label, Math.floorMod(label.hashCode(), COLOURS.size()));
  }
}
