package dev.gauntlet.report.chart;

import dev.gauntlet.api.InputException;
import dev.gauntlet.report.chart.mark.Band;
import dev.gauntlet.report.chart.mark.Bar;
import dev.gauntlet.report.chart.mark.HeatCell;
import dev.gauntlet.report.chart.mark.Mark;
import dev.gauntlet.report.chart.mark.PlotArea;
import dev.gauntlet.report.chart.mark.Point;
import dev.gauntlet.report.chart.mark.Scale;
import dev.gauntlet.report.chart.mark.SeriesStyle;
import dev.gauntlet.report.drawing.Drawing;
import dev.gauntlet.report.drawing.Fonts;
import dev.gauntlet.report.drawing.SeriesLayer;
import dev.gauntlet.report.drawing.Text;
import java.awt.Color;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;

/**
 * Lays out one panel within a rectangle, and paints its axes and marks. Lengths are in font sizes.
 */
final class PanelPainter {
  private static final Color GRID = new Color(0xE8E8E8);
  private static final Color FRAME = new Color(0x8C8C8C);
  private static final Color STRIP = new Color(0xF0F0F0);
  private static final double TICK_FONT = 0.92;
  private static final double LINE_HEIGHT = 1.35;
  private static final double GAP = 0.4;
  private static final double STRIP_HEIGHT = 1.9;
  private static final double MIN_SIDE = 2.5;
  private static final double KEY_WIDTH = 0.9;
  private static final int KEY_STEPS = 32;
  private static final double SLANT_DEGREES = 40;

  /** The share of an axis that is left free for the values written at the ends of bars. */
  private static final double BAR_HEADROOM = 0.1;

  /** The names of categories may take this share of the panel. */
  private static final double MAX_SHARE_FOR_NAMES = 0.38;

  private final Drawing drawing;
  private final Panel panel;
  private final ChartStyle style;
  private final Rectangle2D bounds;
  private final double em;
  private final double tickSize;
  private final AxisRange horizontal;
  private final AxisRange vertical;
  private final Optional<AxisRange> shades;

  PanelPainter(Drawing drawing, Panel panel, ChartStyle style, Rectangle2D bounds) {
    this.drawing = drawing;
    this.panel = panel;
    this.style = style;
    this.bounds = bounds;
    em = style.fontSize();
    tickSize = TICK_FONT * em;
    List<Point> points = panel.marks().stream().flatMap(mark -> mark.extent().stream()).toList();
    AxisRange x = new AxisRange(panel.x(), points.stream().mapToDouble(Point::x).toArray(), 0);
    AxisRange y =
        new AxisRange(
            panel.y(),
            points.stream().mapToDouble(Point::y).toArray(),
            panel.marks().stream().anyMatch(Bar.class::isInstance) ? BAR_HEADROOM : 0);
    horizontal = panel.isTransposed() ? y : x;
    vertical = panel.isTransposed() ? x : y;
    shades =
        panel
            .shades()
            .map(
                axis ->
                    new AxisRange(
                        axis,
                        panel.marks().stream()
                            .flatMapToDouble(
                                mark ->
                                    mark instanceof HeatCell cell
                                        ? DoubleStream.of(cell.value())
                                        : DoubleStream.empty())
                            .filter(Double::isFinite)
                            .toArray(),
                        0));
  }

  void paint(Map<String, SeriesStyle> styles) {
    Rectangle2D frame = frame();
    if (Math.min(frame.getWidth(), frame.getHeight()) < MIN_SIDE * em) {
      throw new InputException(
          "the chart is too small for its text; give a larger --size or a smaller --font-size, or show fewer solvers");
    }
    Scale across = across(frame);
    Scale up = up(frame);
    drawing.write(
        Text.level(
            Fonts.fitted(panel.title(), em, frame.getWidth()),
            em,
            frame.getCenterX(),
            bounds.getMinY() + em / 2,
            Text.Anchor.MIDDLE),
        Color.BLACK);
    paintStrips(frame, across, up);
    paintHorizontalAxis(frame, across);
    paintVerticalAxis(frame, up);
    drawing.stroke(frame, FRAME, SeriesStyle.thinStroke(em));
    shades.ifPresent(range -> paintKey(frame, range));

    SeriesLayer layer = new SeriesLayer(drawing);
    PlotArea area =
        new PlotArea(
            drawing,
            layer,
            panel.isTransposed() ? up : across,
            panel.isTransposed() ? across : up,
            shades.orElse(vertical).place(0, 1, strip -> 0),
            panel.isTransposed(),
            em,
            (int) Math.max(1, panel.marks().stream().map(Mark::series).distinct().count()));
    Function<Mark, SeriesStyle> styleOf =
        mark -> styles.getOrDefault(mark.series(), SeriesStyle.MUTED);
    // Bands and muted series go behind, and the one solid line under the dashed ones.
    panel.marks().stream()
        .sorted(
            Comparator.<Mark, Boolean>comparing(mark -> !(mark instanceof Band))
                .thenComparing(mark -> !styleOf.apply(mark).isMuted())
                .thenComparingInt(mark -> styleOf.apply(mark).index()))
        .forEach(mark -> mark.paint(area, styleOf.apply(mark)));
    layer.paint();
  }

  /**
   * The rectangle between the axes. The labels of each axis depend on the room that the other
   * leaves, so it is found in two passes.
   */
  private Rectangle2D frame() {
    Rectangle2D frame = bounds;
    for (int pass = 0; pass < 2; pass++) {
      double left =
          bounds.getMinX() + titleRoom(vertical) + widest(verticalTicks(up(frame))) + GAP * em;
      double right = bounds.getMaxX() - keyRoom(frame);
      double top = bounds.getMinY() + (panel.title().isEmpty() ? GAP : LINE_HEIGHT) * em;
      Scale across = across(new Rectangle2D.Double(left, top, Math.max(em, right - left), em));
      double labels =
          isSlanted(across)
              ? widest(horizontalTicks(across)) * Math.sin(Math.toRadians(slant(across))) - GAP * em
              : 0;
      double bottom =
          bounds.getMaxY() - titleRoom(horizontal) - labels - (LINE_HEIGHT + GAP / 2) * em;
      frame =
          new Rectangle2D.Double(left, top, Math.max(em, right - left), Math.max(em, bottom - top));
    }
    return frame;
  }

  private double titleRoom(AxisRange range) {
    return range.axis().title().isEmpty() ? 0 : LINE_HEIGHT * em;
  }

  private double keyRoom(Rectangle2D frame) {
    return shades
        .map(
            range -> (KEY_WIDTH + 3 * GAP) * em + widest(keyTicks(frame, range)) + titleRoom(range))
        .orElse(GAP * em);
  }

  private double widest(List<Tick> ticks) {
    return ticks.stream().mapToDouble(tick -> Fonts.width(tick.label(), tickSize)).max().orElse(0);
  }

  private Scale across(Rectangle2D frame) {
    return horizontal.place(
        frame.getMinX(),
        frame.getMaxX(),
        strip -> Fonts.width(horizontal.stripLabel(strip), tickSize) + em);
  }

  /** Numbers rise, and categories are read from the top. */
  private Scale up(Rectangle2D frame) {
    return vertical.axis().hasCategories()
        ? vertical.place(frame.getMinY(), frame.getMaxY(), strip -> STRIP_HEIGHT * em)
        : vertical.place(frame.getMaxY(), frame.getMinY(), strip -> STRIP_HEIGHT * em);
  }

  /** Whether the names of the horizontal axis are too wide to stand side by side. */
  private boolean isSlanted(Scale across) {
    return horizontal.axis().categories().stream()
        .anyMatch(
            name ->
                Fonts.width(style.nameOf(name), tickSize) + 2 * GAP * em
                    > across.position(1) - across.position(0));
  }

  /** The angle of slanted names. They stand upright where they would otherwise touch. */
  private double slant(Scale across) {
    return (across.position(1) - across.position(0)) * Math.sin(Math.toRadians(SLANT_DEGREES))
            < tickSize
        ? 90
        : SLANT_DEGREES;
  }

  private List<Tick> horizontalTicks(Scale scale) {
    return ticks(
        horizontal,
        scale,
        label -> Fonts.width(label, tickSize) + 1.5 * em,
        isSlanted(scale) ? MAX_SHARE_FOR_NAMES * bounds.getHeight() : bounds.getWidth(),
        isSlanted(scale) ? 0.85 * tickSize : 0);
  }

  private List<Tick> verticalTicks(Scale scale) {
    return ticks(
        vertical, scale, label -> 1.8 * em, MAX_SHARE_FOR_NAMES * bounds.getWidth(), tickSize);
  }

  private List<Tick> keyTicks(Rectangle2D frame, AxisRange range) {
    return Tick.along(
        range.place(frame.getMaxY(), frame.getMinY(), strip -> 0),
        range.isWhole(),
        label -> 2.5 * em);
  }

  /**
   * The labels of an axis and its strips. Where the names of categories would overlap, only some
   * are shown.
   */
  private List<Tick> ticks(
      AxisRange range,
      Scale scale,
      ToDoubleFunction<String> numberRoom,
      double maxNameWidth,
      double nameRoom) {
    List<String> names = range.axis().categories();
    List<Tick> ticks = new ArrayList<>();
    if (names.isEmpty()) {
      ticks.addAll(Tick.along(scale, range.isWhole(), numberRoom));
    } else {
      int stride =
          (int)
              Math.max(
                  1,
                  Math.min(
                      names.size(),
                      Math.ceil(nameRoom / Math.abs(scale.position(1) - scale.position(0)))));
      for (int index = 0; index < names.size(); index += stride) {
        ticks.add(
            new Tick(index, Fonts.fitted(style.nameOf(names.get(index)), tickSize, maxNameWidth)));
      }
    }
    for (double strip : range.strips()) {
      Tick label = new Tick(strip, range.stripLabel(strip));
      ticks.removeIf(
          tick ->
              names.isEmpty()
                  && !range.strips().contains(tick.value())
                  && Math.abs(scale.position(tick.value()) - scale.position(strip)) + 0.6 * em
                      < (numberRoom.applyAsDouble(tick.label())
                              + numberRoom.applyAsDouble(label.label()))
                          / 2);
      ticks.add(label);
    }
    return ticks;
  }

  /** Shades all that lies in the frame beyond the ends of the scales. */
  private void paintStrips(Rectangle2D frame, Scale across, Scale up) {
    if (!across.strips().isEmpty() || !up.strips().isEmpty()) {
      Rectangle2D inner = new Rectangle2D.Double();
      inner.setFrameFromDiagonal(across.start(), up.start(), across.end(), up.end());
      drawing.fill(frame, STRIP);
      drawing.fill(inner, Color.WHITE);
      drawing.stroke(inner, FRAME, SeriesStyle.thinStroke(em / 2));
    }
  }

  private void paintHorizontalAxis(Rectangle2D frame, Scale scale) {
    double below = frame.getMaxY() + GAP * em;
    boolean isSlanted = isSlanted(scale);
    for (Tick tick : horizontalTicks(scale)) {
      double x = scale.position(tick.value());
      paintGridLine(horizontal, tick, new Line2D.Double(x, frame.getMinY(), x, frame.getMaxY()));
      if (isSlanted) {
        String label =
            Fonts.fitted(
                tick.label(),
                tickSize,
                (x - bounds.getMinX()) / Math.max(0.1, Math.cos(Math.toRadians(slant(scale)))));
        drawing.write(
            new Text(
                label,
                tickSize,
                x + 0.3 * em,
                below + 0.6 * em * Math.cos(Math.toRadians(slant(scale))),
                Text.Anchor.END,
                slant(scale)),
            Color.BLACK);
      } else {
        double half = Fonts.width(tick.label(), tickSize) / 2;
        drawing.write(
            Text.level(
                tick.label(),
                tickSize,
                Math.min(x, bounds.getMaxX() + GAP * em - half),
                below + em / 2,
                Text.Anchor.MIDDLE),
            Color.BLACK);
      }
    }
    String title = Fonts.fitted(horizontal.axis().title(), em, bounds.getWidth());
    double middle = Math.min(frame.getCenterX(), bounds.getMaxX() - Fonts.width(title, em) / 2);
    drawing.write(
        Text.level(title, em, middle, bounds.getMaxY() - 0.65 * em, Text.Anchor.MIDDLE),
        Color.BLACK);
  }

  private void paintVerticalAxis(Rectangle2D frame, Scale scale) {
    for (Tick tick : verticalTicks(scale)) {
      double y = scale.position(tick.value());
      paintGridLine(vertical, tick, new Line2D.Double(frame.getMinX(), y, frame.getMaxX(), y));
      drawing.write(
          Text.level(tick.label(), tickSize, frame.getMinX() - GAP * em, y, Text.Anchor.END),
          Color.BLACK);
    }
    paintUprightTitle(vertical.axis().title(), bounds.getMinX() + 0.85 * em, frame);
  }

  private void paintGridLine(AxisRange range, Tick tick, Line2D line) {
    if (!range.axis().hasCategories() && !range.strips().contains(tick.value())) {
      drawing.stroke(line, GRID, SeriesStyle.thinStroke(em));
    }
  }

  private void paintUprightTitle(String text, double baseline, Rectangle2D frame) {
    String title = Fonts.fitted(text, em, bounds.getHeight());
    double middle = Math.max(frame.getCenterY(), bounds.getMinY() + Fonts.width(title, em) / 2);
    drawing.write(new Text(title, em, baseline, middle, Text.Anchor.MIDDLE, 90), Color.BLACK);
  }

  /** Paints the bar that says which value a heat map's shade stands for. */
  private void paintKey(Rectangle2D frame, AxisRange range) {
    double left = frame.getMaxX() + 1.5 * GAP * em;
    for (int step = 0; step < KEY_STEPS; step++) {
      double share = (double) step / KEY_STEPS;
      drawing.fill(
          new Rectangle2D.Double(
              left, frame.getMinY(), KEY_WIDTH * em, (1 - share) * frame.getHeight()),
          HeatCell.colour(share));
    }
    Scale scale = range.place(frame.getMaxY(), frame.getMinY(), strip -> 0);
    for (Tick tick : keyTicks(frame, range)) {
      drawing.write(
          Text.level(
              tick.label(),
              tickSize,
              left + (KEY_WIDTH + GAP) * em,
              scale.position(tick.value()),
              Text.Anchor.START),
          Color.BLACK);
    }
    paintUprightTitle(range.axis().title(), bounds.getMaxX() - 0.3 * em, frame);
  }
}
