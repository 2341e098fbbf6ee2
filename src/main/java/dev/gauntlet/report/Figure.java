package dev.gauntlet.report;

import java.util.List;

/**
 * What a chart shows, apart from how it is drawn.
 *
 * @param name the end of its file's name
 * @param title its title
 * @param caption how to read it
 * @param x the horizontal axis
 * @param y the vertical axis
 * @param series what is plotted
 */
record Figure(String name, String title, String caption, Axis x, Axis y, List<Series> series) {
  /** Whether there is anything of a solver's to draw. */
  boolean hasData() {
    return series.stream()
        .anyMatch(each -> each.mark() != Series.Mark.GUIDE && !each.points().isEmpty());
  }
}
