package dev.gauntlet.report.plot;

import static java.util.stream.Collectors.groupingBy;

import dev.gauntlet.analysis.Gap;
import dev.gauntlet.analysis.NanStatistics;
import dev.gauntlet.analysis.References;
import dev.gauntlet.analysis.ScoreTimeline;
import dev.gauntlet.analysis.Section;
import dev.gauntlet.analysis.SolverResults;
import dev.gauntlet.analysis.Trial;
import dev.gauntlet.api.Sense;
import dev.gauntlet.report.chart.Axis;
import dev.gauntlet.report.chart.Panel;
import dev.gauntlet.report.chart.mark.Curve;
import dev.gauntlet.report.chart.mark.Mark;
import dev.gauntlet.report.variable.Sample;
import dev.gauntlet.report.variable.Series;
import dev.gauntlet.report.variable.Statistic;
import dev.gauntlet.results.folder.Traces;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The gap to the reference score that each anytime solver has reached, against the time that has
 * passed.
 */
public record GapByTimePlot() implements Plot {
  private static final int MOMENTS = 120;

  /** A line begins no earlier than this, since a log scale has no 0. */
  private static final double MIN_MS = 0.001;

  @Override
  public PlotResult on(Section section) {
    References references = section.references();
    double lastMs = NanStatistics.max(section.trials().mapToDouble(trial -> trial.cost().wallMs()));
    List<Mark> marks = new ArrayList<>();
    for (SolverResults solver : section.solvers()) {
      List<Trial> answered =
          solver.trials().stream()
              .filter(trial -> trial.isFeasible() && !Double.isNaN(references.score(trial)))
              .toList();
      marks.addAll(
          LinePlot.lineWithBand(
              solver.label(), Curve.Style.PLAIN, gaps(answered, references, lastMs)));
    }
    String reference = section.hasBestKnown() ? "best known" : "best seen";
    return new PlotResult(
            "Gap to the " + reference + " against time",
            "The mean gap over the instances that a solver answers, from when it has answered them all; this flatters a solver that leaves some unsolved. The line is the median over seeds, and the band spans their middle half.",
            new Panel(
                Axis.of("time (ms)", Axis.Spacing.LOG_IF_WIDE),
                Axis.of("gap (%)", Axis.Spacing.LOG_IF_WIDE),
                marks),
            Series.perSolver(section.solvers()))
        .counting("unsolved", (solver, trial) -> !trial.isFeasible() && !trial.isSolved())
        .withDetails(
            List.of("elapsed_ms", "score", "gap"),
            trial ->
                new ScoreTimeline(trial)
                    .steps().stream()
                        .map(
                            step ->
                                new double[] {
                                  step.ms(), step.score(), gap(step, trial, references)
                                })
                        .toList());
  }

  private static double gap(Traces.Step step, Trial trial, References references) {
    return Math.max(
        0, Gap.percent(step.score(), references.score(trial), trial.instance().sense()));
  }

  /** The quartiles of the seeds' mean gaps, at moments that are evenly spaced on a log scale. */
  private static SortedMap<Double, Sample.Estimate> gaps(
      List<Trial> trials, References references, double lastMs) {
    SortedMap<Double, Sample.Estimate> gaps = new TreeMap<>();
    if (trials.isEmpty()) {
      return gaps;
    }
    double firstMs =
        trials.stream()
            .mapToDouble(trial -> new ScoreTimeline(trial).steps().get(0).ms())
            .reduce(MIN_MS, Math::max);
    double growth = lastMs / firstMs > 1.1 ? lastMs / firstMs : 1.1;
    double[] moments =
        IntStream.rangeClosed(0, MOMENTS)
            .mapToDouble(moment -> firstMs * Math.pow(growth, (double) moment / MOMENTS))
            .toArray();
    List<Sample> samples = Stream.generate(Sample::new).limit(moments.length).toList();
    trials.stream()
        .collect(groupingBy(Trial::seed))
        .forEach(
            (seed, ofSeed) -> {
              double[] means = meanGaps(ofSeed, references, moments);
              IntStream.range(0, means.length)
                  .forEach(moment -> samples.get(moment).add(seed, means[moment]));
            });
    IntStream.range(0, moments.length)
        .forEach(
            moment -> gaps.put(moments[moment], samples.get(moment).estimate(Statistic.MEDIAN)));
    return gaps;
  }

  /**
   * The mean gap at each moment. The steps are walked backwards, each filling the moments that it
   * has reached.
   */
  private static double[] meanGaps(List<Trial> trials, References references, double[] moments) {
    double[] means = new double[moments.length];
    for (Trial trial : trials) {
      List<Traces.Step> steps = new ScoreTimeline(trial).steps();
      int moment = moments.length - 1;
      for (int step = steps.size() - 1; step >= 0; step--) {
        double share = gap(steps.get(step), trial, references) / trials.size();
        for (; moment >= 0 && Sense.MAX.reaches(moments[moment], steps.get(step).ms()); moment--) {
          means[moment] += share;
        }
      }
    }
    return means;
  }
}
