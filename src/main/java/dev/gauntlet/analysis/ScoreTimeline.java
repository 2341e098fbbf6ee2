package dev.gauntlet.analysis;

import dev.gauntlet.api.Sense;
import dev.gauntlet.results.Result;
import dev.gauntlet.results.RunRow;
import dev.gauntlet.results.folder.Traces.Step;
import java.util.ArrayList;
import java.util.List;

/** The best score that a trial held at each moment, over all its runs. */
public final class ScoreTimeline {
  private final Sense sense;
  private final List<Step> steps = new ArrayList<>();

  /**
   * A reported score counts only if the run's judged answer is as good, and breaks no constraint.
   */
  public ScoreTimeline(Trial trial) {
    sense = trial.instance().sense();
    double spentMs = 0;
    double spentNodes = 0;
    for (RunRow attempt : trial.runs()) {
      double wallMs = Double.isNaN(attempt.cost().wallMs()) ? 0 : attempt.cost().wallMs();
      Result result = attempt.result();
      if (result.hasAnswer() && result.violations() == 0) {
        for (Step reported : trial.folder().trace(attempt)) {
          if (sense.reaches(result.score(), reported.score())) {
            add(spentMs + reported.ms(), spentNodes + reported.nodes(), reported.score());
          }
        }
        add(spentMs + wallMs, spentNodes + attempt.cost().nodes(), result.score());
      }
      spentMs += wallMs;
      spentNodes += attempt.cost().nodes();
    }
  }

  private void add(double ms, double nodes, double score) {
    if (steps.isEmpty() || !sense.reaches(steps.get(steps.size() - 1).score(), score)) {
      steps.add(new Step(ms, nodes, score));
    }
  }

  /** Each score that was better than those before it. */
  public List<Step> steps() {
    return steps;
  }

  /** When it first reached a score, or infinity. */
  public double msToReach(double score) {
    for (Step step : steps) {
      if (sense.reaches(step.score(), score)) {
        return step.ms();
      }
    }
    return Double.POSITIVE_INFINITY;
  }
}
