package dev.gauntlet.report.chart;

import dev.gauntlet.report.chart.mark.Mark;
import java.util.List;
import java.util.Optional;

/**
 * One pair of axes, with what is drawn between them.
 *
 * @param title its heading among several panels; may be empty
 * @param x the axis of the marks' x values
 * @param y the axis of their y values
 * @param shades the axis of the values of a heat map's cells
 * @param isTransposed whether x runs up or down the page, and y across it
 * @param marks the marks
 */
public record Panel(
    String title, Axis x, Axis y, Optional<Axis> shades, boolean isTransposed, List<Mark> marks) {
  public Panel(Axis x, Axis y, List<Mark> marks) {
    this("", x, y, Optional.empty(), false, marks);
  }

  public Panel titled(String otherTitle) {
    return new Panel(otherTitle, x, y, shades, isTransposed, marks);
  }

  public Panel transposedIf(boolean condition) {
    return new Panel(title, x, y, shades, condition, marks);
  }

  public Axis horizontal() {
    return isTransposed ? y : x;
  }

  public Axis vertical() {
    return isTransposed ? x : y;
  }

  /** Replaces the axes, which are given as the reader sees them. */
  public Panel withAxes(Axis horizontal, Axis vertical) {
    return new Panel(
        title,
        isTransposed ? vertical : horizontal,
        isTransposed ? horizontal : vertical,
        shades,
        isTransposed,
        marks);
  }

  /** Whether there is anything to see in it. */
  public boolean hasData() {
    return marks.stream().anyMatch(mark -> !mark.extent().isEmpty());
  }
}
