package dev.gauntlet.report.plot;

import static java.util.stream.Collectors.groupingBy;

import dev.gauntlet.analysis.Section;
import dev.gauntlet.analysis.SolverResults;
import dev.gauntlet.analysis.Trial;
import dev.gauntlet.report.chart.Axis;
import dev.gauntlet.report.chart.Panel;
import dev.gauntlet.report.chart.mark.Bar;
import dev.gauntlet.report.chart.mark.Curve;
import dev.gauntlet.report.chart.mark.Mark;
import dev.gauntlet.report.variable.Sample;
import dev.gauntlet.report.variable.Series;
import dev.gauntlet.report.variable.Statistic;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Metrics that are named by a prefix and a number, such as {@code guesses_1} and {@code guesses_2},
 * against that number.
 *
 * @param prefix the part of the metrics' names before the number
 * @param x what the numbers count
 * @param y what the metrics' values count
 * @param isHistogram whether it has bars for the mean over all answers, rather than a line for the
 *     first instance
 */
public record NumberedMetricsPlot(String prefix, String x, String y, boolean isHistogram)
    implements Plot {
  private static final int MAX_BARS = 40;

  @Override
  public PlotResult on(Section whole) {
    int firstId = whole.instanceIds()[0];
    Section section =
        isHistogram
            ? whole
            : whole.withTrials((solver, trial) -> trial.instanceId() == firstId).orElseThrow();
    IdentityHashMap<Trial, SortedMap<Integer, Double>> values = read(section);
    String caption =
        isHistogram
            ? "The %s by %s, as a mean over a solver's answers. With several seeds, the black line spans their lowest to highest mean."
                .formatted(y, x)
            : "The %s in each %s of instance %s. With several seeds, the line is their median and the band spans their middle half."
                .formatted(y, x, section.trials().findFirst().orElseThrow().instance().name());
    return new PlotResult(
            y + " by " + x,
            caption,
            isHistogram ? histogram(section, values) : sequence(section, values),
            Series.perSolver(section.solvers()))
        .withDetails(
            List.of(x, y),
            trial ->
                values.getOrDefault(trial, new TreeMap<>()).entrySet().stream()
                    .map(entry -> new double[] {entry.getKey(), entry.getValue()})
                    .toList());
  }

  /** Reads the metrics of each trial that has an answer, in one pass over each folder's file. */
  private IdentityHashMap<Trial, SortedMap<Integer, Double>> read(Section section) {
    IdentityHashMap<Trial, SortedMap<Integer, Double>> values = new IdentityHashMap<>();
    Predicate<String> isNumbered =
        Pattern.compile(Pattern.quote(prefix) + "[1-9]\\d{0,5}").asMatchPredicate();
    section
        .trials()
        .filter(Trial::hasAnswer)
        .collect(groupingBy(Trial::folder))
        .forEach(
            (folder, trials) -> {
              Map<String, SortedMap<Integer, Double>> byRun = new HashMap<>();
              trials.forEach(
                  trial ->
                      values.put(
                          trial, byRun.computeIfAbsent(trial.best().id(), any -> new TreeMap<>())));
              folder
                  .metrics()
                  .forEach(
                      isNumbered,
                      (run, name, value) ->
                          Optional.ofNullable(byRun.get(run))
                              .ifPresent(
                                  numbered ->
                                      numbered.put(
                                          Integer.parseInt(name.substring(prefix.length())),
                                          value)));
            });
    return values;
  }

  private Panel sequence(
      Section section, IdentityHashMap<Trial, SortedMap<Integer, Double>> values) {
    List<Mark> marks = new ArrayList<>();
    for (SolverResults solver : section.solvers()) {
      Map<Integer, Sample> samples = new HashMap<>();
      solver
          .trials()
          .forEach(
              trial ->
                  values
                      .getOrDefault(trial, new TreeMap<>())
                      .forEach(
                          (number, value) ->
                              samples
                                  .computeIfAbsent(number, any -> new Sample())
                                  .add(trial.seed(), value)));
      SortedMap<Double, Sample.Estimate> estimates = new TreeMap<>();
      samples.forEach(
          (number, sample) -> estimates.put((double) number, sample.estimate(Statistic.MEDIAN)));
      marks.addAll(LinePlot.lineWithBand(solver.label(), Curve.Style.PLAIN, estimates));
    }
    return new Panel(Axis.of(x, Axis.Spacing.LINEAR), Axis.of(y, Axis.Spacing.LOG_IF_WIDE), marks);
  }

  /** The last bar also holds all higher numbers. */
  private Panel histogram(
      Section section, IdentityHashMap<Trial, SortedMap<Integer, Double>> values) {
    int bars =
        Math.min(
            MAX_BARS,
            values.values().stream()
                .flatMap(numbered -> numbered.entrySet().stream())
                .filter(entry -> entry.getValue() > 0)
                .mapToInt(Map.Entry::getKey)
                .max()
                .orElse(0));
    List<SolverResults> solvers = section.solvers();
    List<Mark> marks = new ArrayList<>();
    for (int index = 0; index < solvers.size(); index++) {
      for (int bar = 1; bar <= bars; bar++) {
        Sample sample = new Sample();
        for (Trial trial : solvers.get(index).trials()) {
          if (values.containsKey(trial)) {
            sample.add(
                trial.seed(),
                values
                    .get(trial)
                    .subMap(bar, bar == MAX_BARS ? Integer.MAX_VALUE : bar + 1)
                    .values()
                    .stream()
                    .mapToDouble(value -> value)
                    .sum());
          }
        }
        Columns.Slot slot =
            Columns.Slot.of(solvers.get(index).label(), bar - 1, index, solvers.size());
        // A solver with no answer has no bar, but is still in the legend.
        Sample.Estimate mean =
            sample.isEmpty()
                ? new Sample.Estimate(Double.NaN, Double.NaN, Double.NaN)
                : sample.estimate(Statistic.MEAN);
        marks.add(
            new Bar(slot.series(), slot.x(), slot.width(), mean.value(), mean.low(), mean.high()));
      }
    }
    return new Panel(
        Axis.ofCategories(
            x,
            IntStream.rangeClosed(1, bars)
                .mapToObj(bar -> bar + (bar == MAX_BARS ? "+" : ""))
                .toList()),
        Axis.of(y, Axis.Spacing.LINEAR).including(0.0),
        marks);
  }
}
