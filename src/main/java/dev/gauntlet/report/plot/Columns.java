package dev.gauntlet.report.plot;

import dev.gauntlet.analysis.Section;
import dev.gauntlet.report.chart.Axis;
import dev.gauntlet.report.chart.Panel;
import dev.gauntlet.report.chart.mark.FailureCount;
import dev.gauntlet.report.chart.mark.Mark;
import dev.gauntlet.report.chart.mark.Point;
import dev.gauntlet.report.variable.Groups;
import dev.gauntlet.report.variable.Sample;
import dev.gauntlet.report.variable.Series;
import dev.gauntlet.report.variable.Sweeps;
import dev.gauntlet.report.variable.Variable;
import dev.gauntlet.report.variable.Variables;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;

/** Sets the bars or boxes of several series side by side in each category, with their failures. */
final class Columns {
  private static final int MAX_CATEGORIES_OF_NUMBERS = 10;

  /** The share of a category that its columns fill, and the share of its slot that each fills. */
  private static final double CATEGORY_FILL = 0.84;

  private static final double SLOT_FILL = 0.88;

  private final Variable across;
  private final Variable up;
  private final List<Series> series;
  private final Groups groups;
  private final boolean isTransposed;

  /** The name of a series, and the middle and width of its column in one category. */
  record Slot(String series, double x, double width) {
    static Slot of(String series, int category, int index, int count) {
      return new Slot(
          series,
          category + CATEGORY_FILL * ((index + 0.5) / count - 0.5),
          SLOT_FILL * CATEGORY_FILL / count);
    }
  }

  /** With no x, each solver has a row of its own, which leaves room for a long label. */
  Columns(Section section, Optional<String> x, String y) {
    Variables variables = new Variables(section);
    across = variables.find(x.orElse("solver"));
    up = variables.find(y).requireNumbers();
    series = Sweeps.series(section.solvers(), across);
    groups = new Groups(across, series, MAX_CATEGORIES_OF_NUMBERS);
    isTransposed = x.isEmpty();
  }

  Variable measured() {
    return up;
  }

  PlotResult result(Axis vertical, String caption, BiFunction<Slot, Sample, Mark> column) {
    boolean isBySolver = across.name().equals("solver");
    List<Mark> marks = new ArrayList<>();
    for (int index = 0; index < series.size(); index++) {
      for (Map.Entry<Integer, Sample> entry : groups.samples(series.get(index), up).entrySet()) {
        Slot slot =
            Slot.of(
                series.get(index).name(),
                entry.getKey(),
                isBySolver ? 0 : index,
                isBySolver ? 1 : series.size());
        Sample sample = entry.getValue();
        if (!sample.isEmpty()) {
          marks.add(column.apply(slot, sample));
        }
        if (sample.failures() > 0 && up.kind() != Variable.Kind.SHARE) {
          // The count stands beyond the tips of bars, wherever no box runs towards it.
          double strip =
              up.kind() == Variable.Kind.MEASURED ? up.worst() : Double.POSITIVE_INFINITY;
          marks.add(
              new FailureCount(
                  slot.series,
                  new Point(slot.x, strip),
                  slot.width / SLOT_FILL,
                  sample.failures()));
        }
      }
    }
    return new PlotResult(
        up.words() + " by " + across.words(),
        caption + groups.poolingNote(),
        new Panel(groups.axis(), vertical, marks).transposedIf(isTransposed),
        series,
        across,
        up);
  }
}
