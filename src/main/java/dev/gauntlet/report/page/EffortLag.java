package dev.gauntlet.report.page;

import dev.gauntlet.analysis.Criteria;
import dev.gauntlet.analysis.Criterion;
import dev.gauntlet.analysis.Ranking;
import dev.gauntlet.analysis.References;
import dev.gauntlet.analysis.Trial;
import dev.gauntlet.api.Sense;
import dev.gauntlet.report.display.Wording;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * How far a trial is behind the best on its instance, on a level that is not the score. That level
 * is the measure, if the user has chosen such a one, or else the effort if that decides a rank.
 */
final class EffortLag {
  private final References references;
  private final Optional<Criterion> level;
  private final boolean isMeasure;
  private final double[] bestMerits;

  EffortLag(Ranking ranking) {
    Criteria criteria = ranking.criteria();
    references = criteria.references();
    level = levelOf(ranking);
    isMeasure = level.equals(Optional.of(criteria.chosen()));
    bestMerits = new double[IntStream.of(ranking.section().instanceIds()).max().orElse(0) + 1];
    Arrays.fill(bestMerits, Double.NEGATIVE_INFINITY);
    ranking
        .section()
        .trials()
        .filter(this::counts)
        .forEach(
            trial ->
                bestMerits[trial.instanceId()] =
                    Math.max(bestMerits[trial.instanceId()], merit(trial)));
  }

  static Optional<Criterion> levelOf(Ranking ranking) {
    return Wording.decidingLevels(ranking).stream()
        .filter(each -> each.scale().isLogarithmic() || each.scale() == Criterion.Scale.MEAN)
        .findFirst();
  }

  /** Whether the level comes before the score in the ranking. */
  boolean isMeasure() {
    return isMeasure;
  }

  /**
   * Returns {@code best merit - the trial's merit}, or NaN. Effort breaks ties, so it is compared
   * only among the best answers.
   */
  double of(Trial trial) {
    return counts(trial)
        ? Criterion.difference(bestMerits[trial.instanceId()], merit(trial))
        : Double.NaN;
  }

  private boolean counts(Trial trial) {
    return level.isPresent()
        && (isMeasure ? !references.isFailure(trial) : references.relative(trial) == 100);
  }

  private double merit(Trial trial) {
    return level.orElseThrow().merits().applyAsDouble(trial);
  }

  /** A lag in words: a factor for a cost, and else a difference. */
  static String describe(double lag, Criterion level) {
    return level.scale().isLogarithmic()
        ? level.title() + " \u00D7" + Wording.number(Math.exp(lag))
        : level.title() + " " + (level.sense() == Sense.MIN ? "+" : "-") + Wording.number(lag);
  }
}
