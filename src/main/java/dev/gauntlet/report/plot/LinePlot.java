package dev.gauntlet.report.plot;

import dev.gauntlet.analysis.Section;
import dev.gauntlet.report.chart.Axis;
import dev.gauntlet.report.chart.Panel;
import dev.gauntlet.report.chart.mark.Band;
import dev.gauntlet.report.chart.mark.Curve;
import dev.gauntlet.report.chart.mark.Dots;
import dev.gauntlet.report.chart.mark.Mark;
import dev.gauntlet.report.chart.mark.Point;
import dev.gauntlet.report.chart.mark.Whisker;
import dev.gauntlet.report.variable.Groups;
import dev.gauntlet.report.variable.Sample;
import dev.gauntlet.report.variable.Series;
import dev.gauntlet.report.variable.Statistic;
import dev.gauntlet.report.variable.Sweeps;
import dev.gauntlet.report.variable.Variable;
import dev.gauntlet.report.variable.Variables;
import dev.gauntlet.text.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * A line for each solver, or for each sweep if x is an option.
 *
 * @param x the name of the horizontal variable
 * @param y the name of the vertical variable
 * @param statistic how the trials at one x become one point; empty for the default
 */
public record LinePlot(String x, String y, Optional<Statistic> statistic) implements Plot {
  private static final int MAX_POINTS = 30;

  /** Ranges are made wide enough to hold several instances, but not fewer than this. */
  private static final int MIN_RANGES = 12;

  private static final int INSTANCES_PER_RANGE = 8;

  @Override
  public PlotResult on(Section section) {
    Variables variables = new Variables(section);
    Variable across = variables.find(x);
    Variable up = variables.find(y).requireNumbers();
    Statistic chosen = statistic.orElse(Statistic.defaultFor(up));
    List<Series> series = Sweeps.series(section.solvers(), across);
    Groups groups =
        new Groups(
            across,
            series,
            MAX_POINTS,
            Math.max(
                MIN_RANGES,
                Math.min(MAX_POINTS, section.instanceIds().length / INSTANCES_PER_RANGE)));
    boolean isNumeric = across.field().isNumeric();
    List<Mark> marks = new ArrayList<>();
    for (Series each : series) {
      SortedMap<Double, Sample.Estimate> estimates = new TreeMap<>();
      List<Point> failures = new ArrayList<>();
      groups
          .samples(each, up)
          .forEach(
              (group, sample) -> {
                double position = isNumeric ? groups.middle(group) : (double) group;
                if (!sample.isEmpty()) {
                  estimates.put(position, sample.estimate(chosen));
                }
                if (sample.failures() > 0 && up.kind() != Variable.Kind.SHARE) {
                  failures.add(new Point(position, up.worst()));
                }
              });
      marks.addAll(lineWithBand(each.name(), Curve.Style.MARKED, estimates));
      marks.add(new Dots(each.name(), failures));
    }
    Axis vertical = up.axis().titled(chosen.title(up));
    return new PlotResult(
        up.words() + " against " + across.words(),
        "A point is the %s of the trials at its %s.".formatted(Names.typed(chosen), across.words())
            + groups.poolingNote()
            + chosen.explain("band", up),
        new Panel(
            isNumeric ? across.axis() : groups.axis(),
            up.kind() == Variable.Kind.SHARE ? vertical.including(0.0, 100.0) : vertical,
            marks),
        series,
        across,
        up);
  }

  /** A line through some estimates, by their x, with a band round each unbroken part of it. */
  static List<Mark> lineWithBand(
      String name, Curve.Style style, SortedMap<Double, Sample.Estimate> estimates) {
    List<Point> points = new ArrayList<>();
    List<List<Map.Entry<Double, Sample.Estimate>>> parts =
        new ArrayList<>(List.of(new ArrayList<>()));
    for (Map.Entry<Double, Sample.Estimate> entry : estimates.entrySet()) {
      points.add(new Point(entry.getKey(), entry.getValue().value()));
      if (Double.isFinite(entry.getValue().value())) {
        parts.get(parts.size() - 1).add(entry);
      } else {
        parts.add(new ArrayList<>());
      }
    }
    List<Mark> marks = new ArrayList<>(List.of(new Curve(name, style, points)));
    for (List<Map.Entry<Double, Sample.Estimate>> part : parts) {
      List<Point> lower =
          part.stream().map(entry -> new Point(entry.getKey(), entry.getValue().low())).toList();
      List<Point> upper =
          part.stream().map(entry -> new Point(entry.getKey(), entry.getValue().high())).toList();
      marks.add(
          part.size() == 1
              ? new Whisker(name, lower.get(0), upper.get(0))
              : new Band(name, false, lower, upper));
    }
    return marks;
  }
}
