package dev.gauntlet.report.chart;

import static java.util.stream.Collectors.toSet;

import dev.gauntlet.report.chart.mark.SeriesStyle;
import java.awt.Color;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Gives each solver one style in all charts of a report. The first colours are Okabe and Ito's,
 * without their pale yellow, and the rest are Paul Tol's. Both sets stay apart for colour-blind
 * readers.
 */
public final class Palette {
  public static final List<Color> COLOURS =
      IntStream.of(
              0x0072B2, 0xD55E00, 0x009E73, 0xCC79A7, 0xE69F00, 0x56B4E9, 0x000000, 0x882255,
              0x999933, 0x332288, 0x117733, 0xAA4499, 0x44AA99)
          .mapToObj(Color::new)
          .toList();

  /** Further solvers of one key are darker (below 0) or lighter by these shares. */
  private static final List<Double> SHADES = List.of(0.0, -0.45, 0.35, -0.7, -0.22);

  private final Map<String, SeriesStyle> styles;
  private final Set<String> muted;

  private Palette(Map<String, SeriesStyle> styles, Set<String> muted) {
    this.styles = styles;
    this.muted = muted;
  }

  /**
   * Makes a palette for groups of solvers that share charts. Solvers that never meet may share a
   * style.
   */
  public static Palette of(List<List<String>> groups) {
    return of(groups, List.of(), label -> label);
  }

  /**
   * Makes a palette in which some keys, such as algorithm families, have colours of their own.
   * Solvers of one key get shades of its colour, and differ in marker, dashes and hatching.
   *
   * @param keys the keys that own the first of {@link #COLOURS}, in order; a solver that meets one
   *     of theirs takes none of these colours
   * @param keyOf gives the key of a solver, which may be none of those
   */
  public static <K> Palette of(List<List<String>> groups, List<K> keys, Function<String, K> keyOf) {
    Map<String, SeriesStyle> styles = new HashMap<>();
    for (String label : groups.stream().flatMap(List::stream).distinct().toList()) {
      List<String> rivals =
          groups.stream().filter(group -> group.contains(label)).flatMap(List::stream).toList();
      int owned = keys.indexOf(keyOf.apply(label));
      boolean meetsKey = rivals.stream().map(keyOf).anyMatch(keys::contains);
      List<Color> colours =
          owned >= 0
              ? shades(COLOURS.get(owned))
              : COLOURS.subList(meetsKey ? keys.size() : 0, COLOURS.size());
      styles.put(label, freeStyle(colours, rivals, styles));
    }
    return new Palette(styles, Set.of());
  }

  private static List<Color> shades(Color colour) {
    return SHADES.stream()
        .map(
            share ->
                SeriesStyle.blend(colour, share < 0 ? Color.BLACK : Color.WHITE, Math.abs(share)))
        .toList();
  }

  /** The first colour and the first marker that no rival has. Colours repeat when all are taken. */
  private static SeriesStyle freeStyle(
      List<Color> colours, List<String> rivals, Map<String, SeriesStyle> styles) {
    List<SeriesStyle> taken =
        rivals.stream().flatMap(rival -> Stream.ofNullable(styles.get(rival))).toList();
    BitSet indexes = new BitSet();
    taken.forEach(seriesStyle -> indexes.set(seriesStyle.index()));
    int index = indexes.nextClearBit(0);
    Set<Color> used = taken.stream().map(SeriesStyle::colour).collect(toSet());
    return new SeriesStyle(
        colours.stream()
            .filter(colour -> !used.contains(colour))
            .findFirst()
            .orElse(colours.get(index % colours.size())),
        index);
  }

  /** This palette, with some solvers in grey behind the others. */
  public Palette muting(Set<String> labels) {
    return new Palette(styles, labels);
  }

  /**
   * The styles of the series of one chart. A series that it does not know takes a style that is
   * free, and so does one whose marker a solver of another group has.
   */
  public Map<String, SeriesStyle> styles(List<String> series) {
    Map<String, SeriesStyle> chosen = new HashMap<>(styles);
    muted.forEach(label -> chosen.put(label, SeriesStyle.MUTED));
    BitSet indexes = new BitSet();
    for (String name : series) {
      SeriesStyle seriesStyle = chosen.get(name);
      if (seriesStyle == null || (!seriesStyle.isMuted() && indexes.get(seriesStyle.index()))) {
        seriesStyle =
            freeStyle(
                seriesStyle == null ? COLOURS : List.of(seriesStyle.colour()), series, chosen);
        chosen.put(name, seriesStyle);
      }
      if (!seriesStyle.isMuted()) {
        indexes.set(seriesStyle.index());
      }
    }
    return chosen;
  }
}
