package dev.gauntlet.report.chart;

import static java.util.stream.Collectors.toSet;

import dev.gauntlet.report.chart.mark.Look;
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
 * Gives each solver one look in all charts of a report. The first colours are Okabe and Ito's,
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

  private final Map<String, Look> looks;
  private final Set<String> muted;

  private Palette(Map<String, Look> looks, Set<String> muted) {
    this.looks = looks;
    this.muted = muted;
  }

  /**
   * Makes a palette for groups of solvers that share charts. Solvers that never meet may share a
   * look.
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
    Map<String, Look> looks = new HashMap<>();
    for (String label : groups.stream().flatMap(List::stream).distinct().toList()) {
      List<String> rivals =
          groups.stream().filter(group -> group.contains(label)).flatMap(List::stream).toList();
      int owned = keys.indexOf(keyOf.apply(label));
      boolean meetsKey = rivals.stream().map(keyOf).anyMatch(keys::contains);
      List<Color> colours =
          owned >= 0
              ? shades(COLOURS.get(owned))
              : COLOURS.subList(meetsKey ? keys.size() : 0, COLOURS.size());
      looks.put(label, freeLook(colours, rivals, looks));
    }
    return new Palette(looks, Set.of());
  }

  private static List<Color> shades(Color colour) {
    return SHADES.stream()
        .map(share -> Look.blend(colour, share < 0 ? Color.BLACK : Color.WHITE, Math.abs(share)))
        .toList();
  }

  /** The first colour and the first marker that no rival has. Colours repeat when all are taken. */
  private static Look freeLook(List<Color> colours, List<String> rivals, Map<String, Look> looks) {
    List<Look> taken =
        rivals.stream().flatMap(rival -> Stream.ofNullable(looks.get(rival))).toList();
    BitSet indexes = new BitSet();
    taken.forEach(look -> indexes.set(look.index()));
    int index = indexes.nextClearBit(0);
    Set<Color> used = taken.stream().map(Look::colour).collect(toSet());
    return new Look(
        colours.stream()
            .filter(colour -> !used.contains(colour))
            .findFirst()
            .orElse(colours.get(index % colours.size())),
        index);
  }

  /** This palette, with some solvers in grey behind the others. */
  public Palette muting(Set<String> labels) {
    return new Palette(looks, labels);
  }

  /**
   * The looks of the series of one chart. A series that it does not know takes a look that is free,
   * and so does one whose marker a solver of another group has.
   */
  public Map<String, Look> looks(List<String> series) {
    Map<String, Look> chosen = new HashMap<>(looks);
    muted.forEach(label -> chosen.put(label, Look.MUTED));
    BitSet indexes = new BitSet();
    for (String name : series) {
      Look look = chosen.get(name);
      if (look == null || (!look.isMuted() && indexes.get(look.index()))) {
        look = freeLook(look == null ? COLOURS : List.of(look.colour()), series, chosen);
        chosen.put(name, look);
      }
      if (!look.isMuted()) {
        indexes.set(look.index());
      }
    }
    return chosen;
  }
}
