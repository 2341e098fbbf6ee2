package dev.gauntlet.report.plot;

import dev.gauntlet.analysis.Section;
import dev.gauntlet.analysis.SolverResults;
import dev.gauntlet.analysis.Trial;
import dev.gauntlet.report.chart.mark.Band;
import dev.gauntlet.report.chart.mark.Curve;
import dev.gauntlet.report.chart.mark.Mark;
import dev.gauntlet.report.chart.mark.Point;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/**
 * Steps that count the trials whose value is at most that on the axis, with a band for the seeds.
 */
final class CumulativeCurves {
  private CumulativeCurves() {}

  /** The sentence of a caption on the band, with a space before it; empty if there is one seed. */
  static String explainBand(Section section) {
    return section.solvers().stream().anyMatch(solver -> solver.seeds() > 1)
        ? " The line is the mean of the seeds, and the band spans them."
        : "";
  }

  /** The value of one trial, which is infinite or NaN if it is never counted. */
  record Event(int seed, double value) {}

  /**
   * Makes the marks of some solvers. All lines run on to where the longest ends.
   *
   * @param unit gives the height that one trial adds to its seed's count
   */
  static List<Mark> of(
      List<SolverResults> solvers,
      Function<SolverResults, Stream<Event>> events,
      ToDoubleFunction<SolverResults> unit,
      double minEnd) {
    List<List<Event>> all = solvers.stream().map(solver -> events.apply(solver).toList()).toList();
    DoubleSummaryStatistics range =
        all.stream()
            .flatMap(List::stream)
            .mapToDouble(Event::value)
            .filter(Double::isFinite)
            .summaryStatistics();
    List<Mark> marks = new ArrayList<>();
    for (int index = 0; index < solvers.size() && range.getCount() > 0; index++) {
      SolverResults solver = solvers.get(index);
      marks.addAll(
          marks(
              solver.label(),
              all.get(index),
              unit.applyAsDouble(solver),
              range.getMin(),
              Math.max(minEnd, range.getMax())));
    }
    return marks;
  }

  /** Makes the events of a solver's trials. */
  static Function<SolverResults, Stream<Event>> ofTrials(
      ToDoubleBiFunction<SolverResults, Trial> value) {
    return solver ->
        solver.trials().stream()
            .map(trial -> new Event(trial.seed(), value.applyAsDouble(solver, trial)));
  }

  private static List<Mark> marks(
      String label, List<Event> events, double unit, double start, double end) {
    Map<Integer, Integer> countOfSeed = new HashMap<>();
    events.forEach(event -> countOfSeed.put(event.seed, 0));
    int seeds = countOfSeed.size();
    List<Event> counted =
        events.stream()
            .filter(event -> Double.isFinite(event.value))
            .sorted(Comparator.comparingDouble(Event::value))
            .toList();
    if (counted.isEmpty()) {
      // A solver whose value is unknown has no line, and one that never succeeds has a line at 0.
      boolean isUnknown = events.stream().anyMatch(event -> Double.isNaN(event.value));
      return List.of(
          new Curve(
              label,
              Curve.Style.STEPS,
              isUnknown ? List.of() : List.of(new Point(start, 0), new Point(end, 0))));
    }
    List<Point> mean = new ArrayList<>(List.of(new Point(counted.get(0).value, 0)));
    List<Point> lowest = new ArrayList<>(mean);
    List<Point> highest = new ArrayList<>(mean);
    int[] seedsThatReached = new int[counted.size() + 2];
    int low = 0;
    int high = 0;
    for (int index = 0; index < counted.size(); index++) {
      Event event = counted.get(index);
      int count = countOfSeed.merge(event.seed, 1, Integer::sum);
      high = Math.max(high, count);
      low = ++seedsThatReached[count] == seeds ? count : low;
      mean.add(new Point(event.value, unit * (index + 1) / seeds));
      lowest.add(new Point(event.value, unit * low));
      highest.add(new Point(event.value, unit * high));
    }
    Stream.of(mean, lowest, highest)
        .forEach(line -> line.add(new Point(end, line.get(line.size() - 1).y())));
    Curve curve = new Curve(label, Curve.Style.STEPS, mean);
    return seeds == 1 ? List.of(curve) : List.of(curve, new Band(label, true, lowest, highest));
  }
}
