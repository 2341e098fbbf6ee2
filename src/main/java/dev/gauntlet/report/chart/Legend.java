package dev.gauntlet.report.chart;

import dev.gauntlet.report.chart.mark.SeriesStyle;
import dev.gauntlet.report.chart.mark.Swatch;
import dev.gauntlet.report.drawing.Drawing;
import dev.gauntlet.report.drawing.Fonts;
import dev.gauntlet.report.drawing.SeriesLayer;
import dev.gauntlet.report.drawing.Text;
import dev.gauntlet.text.Numbers;
import java.awt.Color;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The key below a chart, in as many centred rows as it needs. */
final class Legend {
  private static final double ROW_HEIGHT = 1.4;
  private static final double GAP_AFTER_SWATCH = 0.4;
  private static final double GAP_BETWEEN_ENTRIES = 1.2;

  private final double width;
  private final double em;
  private final List<List<Entry>> rows = new ArrayList<>();

  private record Entry(String text, Swatch swatch, SeriesStyle seriesStyle) {}

  /** Lists the series of a chart, apart from those that an axis already names. */
  Legend(Chart chart, ChartStyle style, Map<String, SeriesStyle> styles, double width) {
    this.width = width;
    em = style.fontSize();
    Map<String, Swatch> swatches = new LinkedHashMap<>();
    for (Panel panel : chart.panels()) {
      panel.marks().stream()
          .filter(mark -> !panel.x().categories().contains(mark.series()))
          .forEach(
              mark ->
                  mark.swatch().ifPresent(swatch -> swatches.putIfAbsent(mark.series(), swatch)));
    }
    List<Swatch> muted = new ArrayList<>();
    swatches.forEach(
        (series, swatch) -> {
          SeriesStyle seriesStyle = styles.getOrDefault(series, SeriesStyle.MUTED);
          if (seriesStyle.isMuted()) {
            muted.add(swatch);
          } else {
            add(
                style.nameOf(series),
                Optional.ofNullable(chart.legendNotes().get(series)),
                swatch,
                seriesStyle);
          }
        });
    if (!muted.isEmpty()) {
      add(
          Numbers.counted(muted.size(), "other"),
          Optional.empty(),
          muted.get(0),
          SeriesStyle.MUTED);
    }
  }

  private void add(String name, Optional<String> note, Swatch swatch, SeriesStyle seriesStyle) {
    String ending = note.map(text -> " (" + text + ")").orElse("");
    double room = width - (swatch.width() + GAP_AFTER_SWATCH) * em - Fonts.width(ending, em);
    Entry entry = new Entry(Fonts.fitted(name, em, room) + ending, swatch, seriesStyle);
    if (rows.isEmpty()
        || widthOf(rows.get(rows.size() - 1)) + GAP_BETWEEN_ENTRIES * em + widthOf(entry) > width) {
      rows.add(new ArrayList<>());
    }
    rows.get(rows.size() - 1).add(entry);
  }

  private double widthOf(Entry entry) {
    return (entry.swatch.width() + GAP_AFTER_SWATCH) * em + Fonts.width(entry.text, em);
  }

  private double widthOf(List<Entry> row) {
    return row.stream().mapToDouble(this::widthOf).sum()
        + (row.size() - 1) * GAP_BETWEEN_ENTRIES * em;
  }

  double height() {
    return ROW_HEIGHT * em * rows.size();
  }

  void paint(Drawing drawing, double top) {
    SeriesLayer layer = new SeriesLayer(drawing);
    double middle = top + ROW_HEIGHT * em / 2;
    for (List<Entry> row : rows) {
      double left = (drawing.width() - widthOf(row)) / 2;
      for (Entry entry : row) {
        entry.swatch.paint(drawing, layer, entry.seriesStyle, left, middle, em);
        drawing.write(
            Text.level(
                entry.text,
                em,
                left + (entry.swatch.width() + GAP_AFTER_SWATCH) * em,
                middle,
                Text.Anchor.START),
            Color.BLACK);
        left += widthOf(entry) + GAP_BETWEEN_ENTRIES * em;
      }
      middle += ROW_HEIGHT * em;
    }
    layer.paint();
  }
}
