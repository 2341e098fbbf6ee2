package dev.gauntlet.report.chart;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The key below a chart, in as many centred rows as it needs. XChart's own cannot wrap. */
final class Legend {
  /** A swatch is drawn from 0 to this, round a height of 0. */
  static final int SWATCH = 24;

  private static final int GAP = 6;
  private static final int SPACING = 20;

  private final int width;
  private final List<List<Entry>> rows = new ArrayList<>();

  private record Entry(String name, Consumer<Graphics2D> swatch) {
    double width() {
      return SWATCH + GAP + Canvas.widthOf(name) + SPACING;
    }
  }

  Legend(int width) {
    this.width = width;
  }

  void add(String name, Consumer<Graphics2D> swatch) {
    Entry entry = new Entry(name, swatch);
    if (rows.isEmpty() || widthOf(rows.get(rows.size() - 1)) + entry.width() > width) {
      rows.add(new ArrayList<>());
    }
    rows.get(rows.size() - 1).add(entry);
  }

  private static double widthOf(List<Entry> row) {
    return row.stream().mapToDouble(Entry::width).sum();
  }

  int height() {
    return rows.isEmpty() ? 0 : Canvas.ROW * rows.size() + GAP;
  }

  void paint(Graphics2D graphics, int top) {
    graphics.setColor(Color.WHITE);
    graphics.fillRect(0, top, width, height());

    graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);

    double y = top + Canvas.ROW / 2.0;
    for (List<Entry> row : rows) {
      double x = (width - widthOf(row) + SPACING) / 2;
      for (Entry entry : row) {
        graphics.translate(x, y);
        entry.swatch.accept(graphics);
        graphics.setColor(Color.BLACK);
        graphics.fill(Canvas.outlineOf(entry.name, SWATCH + GAP, Canvas.FONT.getSize() / 3f));
        graphics.translate(-x, -y);
        x += entry.width();
      }
      y += Canvas.ROW;
    }
  }
}
