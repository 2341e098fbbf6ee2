package dev.gauntlet.analysis.compare;

import dev.gauntlet.analysis.Criterion;
import dev.gauntlet.analysis.TimeToSolution;
import dev.gauntlet.stats.Estimate;
import dev.gauntlet.stats.PermutationTest;
import dev.gauntlet.stats.RestartTimeRatio;
import dev.gauntlet.stats.SignFlipTest;
import dev.gauntlet.stats.SignedRank;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.DoubleStream;

/**
 * The merits of a pair of solvers on one level of the ranking, as samples for a test.
 *
 * <p>The units of the test are instances, and the seeds of an instance are averaged. Where answers
 * have parts, the units are the parts. Where there are too few instances but enough seeds, the
 * units are the seeds.
 */
public final class PairedSamples {

  private static final int MAX_INSTANCES_SPLIT = 50;

  /**
   * By default, two counts are treated as different only if they differ by at least this factor.
   */
  private static final double MIN_COUNT_RATIO = 1.01;

  /** What the units of the test are. */
  public enum Unit {
    INSTANCE,
    PART,
    SEED
  }

  private final SolverPair pair;
  private final Criterion level;
  private final Unit unit;
  private final double lead;

  /**
   * The solver's merit minus the baseline's merit, for each part if answers have parts, and
   * otherwise for each instance.
   */
  private final double[] differences;

  PairedSamples(SolverPair pair, Criterion level) {
    this.pair = pair;
    this.level = level;
    lead = pair.lead(level);
    double[] byInstance = pair.differences(level);
    boolean isSplit =
        level.followsScores()
            && pair.solver().hasParts()
            && byInstance.length <= MAX_INSTANCES_SPLIT;
    double[] byPart =
        isSplit
            ? pair.instanceIds()
                .mapToObj(id -> PartDifferences.of(pair, id, differenceOn(id)))
                .flatMapToDouble(DoubleStream::of)
                .toArray()
            : byInstance;
    if (byPart.length > byInstance.length) {
      unit = Unit.PART;
      differences =
          DoubleStream.of(byPart).map(each -> each * byPart.length / byInstance.length).toArray();
    } else {
      unit = pair.areSeedsTheUnits() ? Unit.SEED : Unit.INSTANCE;
      differences = byInstance;
    }
  }

  private double differenceOn(int instanceId) {
    return Criterion.difference(
        level.merit(pair.solver().on(instanceId)), level.merit(pair.baseline().on(instanceId)));
  }

  public Criterion level() {
    return level;
  }

  public Unit unit() {
    return unit;
  }

  /** 1 if the solver is ahead on this level, -1 if it is behind, and 0 if the two tie. */
  public int sign() {
    return (int) Math.signum(lead);
  }

  /** The number of parts if answers have parts, and otherwise the number of instances. */
  public int size() {
    return differences.length;
  }

  /**
   * The number of parts or instances that the solver wins ({@code sign} is 1), ties (0) or loses
   * (-1).
   */
  public long count(int sign) {
    return DoubleStream.of(differences).filter(each -> Math.signum(each) == sign).count();
  }

  /**
   * The total size of the solver's wins ({@code sign} is 1) or of its losses (-1), as a positive
   * number.
   */
  double sum(int sign) {
    return Math.abs(DoubleStream.of(differences).filter(each -> Math.signum(each) == sign).sum());
  }

  /**
   * The smallest factor by which costs must differ to be treated as different. The factor is 1 on a
   * level that is not a cost, and infinite for times that cannot be compared.
   */
  public double minRatio() {
    if (level.scale().isTime()) {
      return pair.timing().minRatio(level);
    }
    return level.scale() == Criterion.Scale.COUNT
        ? pair.tolerance().map(Tolerance::ratio).orElse(MIN_COUNT_RATIO)
        : 1;
  }

  /**
   * The least lead in merit that counts. For the mean of a metric, it is the tolerated share of the
   * baseline's mean.
   */
  double margin() {
    return level.scale() == Criterion.Scale.MEAN
        ? pair.tolerance()
            .map(
                tolerance ->
                    tolerance.share()
                        * Math.abs(level.merit(pair.baseline(), pair.instanceIds().toArray())))
            .orElse(0.0)
        : Math.log(minRatio());
  }

  /**
   * The two-sided p-value for the claim that the solver which is ahead leads by more than {@link
   * #margin}.
   */
  double p() {
    double margin = margin();
    if (sign() == 0 || Double.isInfinite(margin)) {
      return 1;
    }
    double oneSided;
    if (unit != Unit.SEED) {
      oneSided =
          SignFlipTest.pAboveZero(
              DoubleStream.of(differences).map(each -> sign() * each - margin).toArray());
    } else if (level.scale() == Criterion.Scale.RESTART_TIME) {
      oneSided =
          RestartTimeRatio.pAbove(
              hitTimes().stream().map(each -> sign() > 0 ? each : each.reversed()).toList(),
              margin);
    } else {
      oneSided = PermutationTest.pAboveZero(strata(sign(), margin));
    }
    return Math.min(1, 2 * oneSided);
  }

  private List<RestartTimeRatio.Stratum> hitTimes() {
    return pair.instanceIds()
        .mapToObj(
            id ->
                new RestartTimeRatio.Stratum(
                    TimeToSolution.times(level.seedMerits(pair.solver().on(id))),
                    TimeToSolution.times(level.seedMerits(pair.baseline().on(id)))))
        .toList();
  }

  private List<PermutationTest.Stratum> strata(int sign, double margin) {
    return pair.instanceIds()
        .mapToObj(
            id ->
                new PermutationTest.Stratum(
                    DoubleStream.of(level.seedMerits(pair.solver().on(id)))
                        .map(merit -> sign * merit - margin)
                        .toArray(),
                    DoubleStream.of(level.seedMerits(pair.baseline().on(id)))
                        .map(merit -> sign * merit)
                        .toArray()))
        .toList();
  }

  /**
   * The p-value of Wilcoxon's signed-rank test, which is shown as further evidence and does not
   * decide the verdict.
   */
  public double wilcoxonP() {
    return SignedRank.of(differences).p();
  }

  /**
   * The solver's lead with its 95% interval, in the unit that is shown to the user. For a cost, the
   * value is the baseline's cost divided by the solver's cost, so a value above 1 is a lead. For
   * other levels, a value above 0 is a lead.
   */
  public Estimate lead() {
    Estimate merit;
    if (unit != Unit.SEED) {
      merit = SignFlipTest.estimate(differences);
    } else if (level.scale() == Criterion.Scale.RESTART_TIME) {
      merit = RestartTimeRatio.estimate(hitTimes());
    } else {
      merit = PermutationTest.estimate(strata(1, 0));
    }
    if (level.scale().isLogarithmic()) {
      return merit.map(Math::exp);
    }
    return switch (level.scale()) {
      case SUM -> merit.map(mean -> mean * pair.instanceCount());
      case PERCENT -> merit.map(points -> Math.max(-100, Math.min(100, points)));
      default -> merit;
    };
  }

  /**
   * Estimates how many instances are needed to show that a lead of this size is significant; empty
   * if that cannot be estimated.
   */
  public OptionalLong instancesNeeded() {
    double margin = margin();
    double[] beyondMargin =
        DoubleStream.of(differences).map(each -> sign() * each - margin).toArray();
    if (unit != Unit.INSTANCE || DoubleStream.of(beyondMargin).sum() <= 0) {
      return OptionalLong.empty();
    }
    return OptionalLong.of((long) Math.max(SignFlipTest.sizeNeeded(beyondMargin), size() + 1));
  }
}
