package dev.gauntlet.analysis;

import dev.gauntlet.api.Sense;
import dev.gauntlet.results.Improvement;
import dev.gauntlet.results.Result;
import dev.gauntlet.results.RunRow;
import java.util.ArrayList;
import java.util.List;

/** The best score that a trial held at each moment, over all its attempts. */
public final class Course {
  private final Sense sense;
  private final List<Step> steps = new ArrayList<>();

  private record Step(double ms, double score) {}

  /**
   * A reported score counts only if the run's judged answer is as good, and breaks no constraint.
   */
  public Course(Archive archive, Trial trial) {
    sense = trial.instance().sense();
    double spentMs = 0;
    for (RunRow attempt : trial.attempts()) {
      double wallMs = Double.isNaN(attempt.cost().wallMs()) ? 0 : attempt.cost().wallMs();
      Result result = attempt.result();
      if (result.solved() && result.violations() == 0) {
        for (Improvement reported : archive.trace(attempt)) {
          if (sense.reaches(result.score(), reported.score())) {
            add(spentMs + (double) reported.nanos() / 1e6, reported.score());
          }
        }
        add(spentMs + wallMs, result.score());
      }
      spentMs += wallMs;
    }
  }

  private void add(double ms, double score) {
    if (steps.isEmpty() || !sense.reaches(steps.get(steps.size() - 1).score, score)) {
      steps.add(new Step(ms, score));
    }
  }

  /** Whether it ever bettered an answer. */
  public boolean improves() {
    return steps.size() > 1;
  }

  /** When it first had an answer, or infinity. */
  public double firstMs() {
    return steps.isEmpty() ? Double.POSITIVE_INFINITY : steps.get(0).ms;
  }

  /** The score that it held at a moment, or NaN. */
  public double scoreAt(double ms) {
    return steps.stream()
        .takeWhile(step -> step.ms <= ms)
        .mapToDouble(Step::score)
        .reduce(Double.NaN, (earlier, later) -> later);
  }

  /** When it first reached a score, or infinity. */
  public double msToReach(double score) {
    return steps.stream()
        .filter(step -> sense.reaches(step.score, score))
        .mapToDouble(Step::ms)
        .findFirst()
        .orElse(Double.POSITIVE_INFINITY);
  }
}
