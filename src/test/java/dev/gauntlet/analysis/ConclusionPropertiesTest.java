package dev.gauntlet.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.analysis.MadeUpResults.Ending;
import dev.gauntlet.analysis.compare.Comparison;
import dev.gauntlet.analysis.compare.PairedResult;
import dev.gauntlet.api.Sense;
import dev.gauntlet.experiment.Status;
import dev.gauntlet.stats.Conclusion;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;

/** The six properties that every conclusion has, on seeded random results. */
class ConclusionPropertiesTest {
  private static final int RESULT_SETS = 1000;
  private static final List<String> MEASURES =
      List.of("relative", "relative", "relative", "total", "solved", "time", "nodes", "peak_mb");
  private static final List<Status> FAILURES =
      List.of(
          Status.TIMEOUT,
          Status.INVALID,
          Status.CRASHED,
          Status.GAVE_UP,
          Status.UNSOLVABLE,
          Status.BOUNDED);

  /** Results with failures, ties, violations, negative and zero scores, either sense, and seeds. */
  private static MadeUpResults randomResults(Random random) {
    int solvers = 2 + random.nextInt(3);
    int instances = 1 + random.nextInt(11);
    int seeds = random.nextInt(8) == 0 ? 4 : 1 + random.nextInt(2);
    double[] failureRates =
        random.doubles(solvers).map(each -> each < 0.5 ? 0 : each - 0.5).toArray();
    int[] skills = random.ints(solvers, 0, 3).toArray();
    double[] speeds = random.doubles(solvers).map(each -> Math.pow(30, each)).toArray();
    int[] bases =
        random.ints(instances, 0, 4).map(kind -> new int[] {-20, -2, 0, 30}[kind]).toArray();
    int noise = 1 + random.nextInt(3);
    boolean hasViolations = random.nextInt(5) == 0;
    MadeUpResults results =
        new MadeUpResults(
            solvers,
            instances,
            seeds,
            (solver, instance, seed) ->
                random.nextDouble() < failureRates[solver]
                    ? Ending.failing(FAILURES.get(random.nextInt(FAILURES.size())))
                    : new Ending(
                        Status.OK,
                        hasViolations ? random.nextInt(4) / 3 : 0,
                        bases[instance] + skills[solver] + random.nextInt(noise),
                        Math.rint(100 * speeds[solver] * (1 + random.nextDouble())),
                        speeds[solver] * (1 + random.nextDouble())));
    results.sense = random.nextBoolean() ? Sense.MIN : Sense.MAX;
    results.hasNodeLimit = random.nextBoolean();
    for (int instance = 0; instance < instances; instance++) {
      results.bestKnown[instance] =
          random.nextInt(4) == 0 ? bases[instance] + random.nextInt(4) : Double.NaN;
    }
    return results;
  }

  private static void forRandomResults(BiConsumer<MadeUpResults, Random> property) {
    for (int seed = 0; seed < RESULT_SETS; seed++) {
      Random random = new Random(new SplittableRandom(seed).nextLong());
      try {
        property.accept(randomResults(random), random);
      } catch (AssertionError e) {
        throw new AssertionError("with the seed " + seed, e);
      }
    }
  }

  private static Optional<Measure> anyMeasure(Random random) {
    return Optional.of(Measure.parse(MEASURES.get(random.nextInt(MEASURES.size()))));
  }

  @Test
  void noSolverRanksAboveOneThatIsCalledBetter() {
    Map<Conclusion, Integer> seen = new EnumMap<>(Conclusion.class);
    forRandomResults(
        (results, random) -> {
          results.measure = anyMeasure(random);
          if (random.nextInt(4) == 0) {
            results.rewrite(
                (solver, instance, seed) ->
                    random.nextInt(8) == 0 ? null : results.endings[solver][instance][seed]);
          }
          Map<String, Integer> ranks = results.ranks();
          String baseline = MadeUpResults.label(random.nextInt(results.endings.length));
          for (PairedResult result :
              Comparison.of(results.analyse(), Optional.of(baseline)).get(0).results()) {
            String solver = result.pair().solver().label();
            seen.merge(result.conclusion(), 1, Integer::sum);
            if (result.conclusion() != Conclusion.UNDECIDED
                && ranks.containsKey(solver)
                && ranks.containsKey(baseline)) {
              assertThat(Integer.signum(ranks.get(baseline) - ranks.get(solver)))
                  .isEqualTo(result.conclusion() == Conclusion.BETTER ? 1 : -1);
            }
          }
        });
    assertThat(seen)
        .hasSize(3)
        .allSatisfy((conclusion, count) -> assertThat(count).isGreaterThan(100));
  }

  /** The last solver holds the references fixed: it keeps the answers that the second one had. */
  @Test
  void turningAnAnswerIntoAFailureNeverHelps() {
    forRandomResults(
        (drawn, random) -> {
          MadeUpResults results =
              new MadeUpResults(
                  3,
                  drawn.bestKnown.length,
                  drawn.endings[0][0].length,
                  (solver, instance, seed) -> drawn.endings[Math.min(solver, 1)][instance][seed]);
          results.sense = drawn.sense;
          results.hasNodeLimit = drawn.hasNodeLimit;
          results.measure = anyMeasure(random);
          PairedResult before = results.secondAgainstFirst();
          Map<String, Integer> ranksBefore = results.ranks("s0", "s1");
          Ending[] seeds = results.endings[1][random.nextInt(results.bestKnown.length)];
          seeds[random.nextInt(seeds.length)] =
              Ending.failing(FAILURES.get(random.nextInt(FAILURES.size())));
          PairedResult after = results.secondAgainstFirst();

          assertThat(results.ranks("s0", "s1").get("s1"))
              .isGreaterThanOrEqualTo(ranksBefore.get("s1"));
          List<Conclusion> worstFirst =
              List.of(Conclusion.WORSE, Conclusion.UNDECIDED, Conclusion.BETTER);
          assertThat(worstFirst.indexOf(after.conclusion()))
              .isLessThanOrEqualTo(worstFirst.indexOf(before.conclusion()));
          assertThat(merit(after)).isLessThanOrEqualTo(merit(before) + 1e-12);
        });
  }

  private static double merit(PairedResult result) {
    SolverResults solver = result.pair().solver();
    return result.pair().criteria().chosen().merit(solver, solver.instanceIds().toArray());
  }

  @Test
  void scalingOneInstanceChangesNoRank() {
    forRandomResults(
        (results, random) -> {
          Map<String, Integer> before = results.ranks();
          int scaled = random.nextInt(results.bestKnown.length);
          double factor = new double[] {1e-3, 0.37, 7, 1e6}[random.nextInt(4)];
          results.bestKnown[scaled] *= factor;
          results.rewrite(
              (solver, instance, seed) ->
                  results.endings[solver][instance][seed].times(instance == scaled ? factor : 1));
          assertThat(results.ranks()).isEqualTo(before);
        });
  }

  @Test
  void aClaimEarnsNoMoreThanGivingUp() {
    forRandomResults(
        (results, random) -> {
          results.measure = anyMeasure(random);
          Map<String, Integer> before = results.ranks();
          results.rewrite(
              (solver, instance, seed) -> {
                Ending ending = results.endings[solver][instance][seed];
                return ending.status() == Status.OK ? ending : Ending.failing(Status.GAVE_UP);
              });
          assertThat(results.ranks()).isEqualTo(before);
        });
  }

  @Test
  void underNodeLimitsTheClockChangesNoRank() {
    forRandomResults(
        (results, random) -> {
          results.hasNodeLimit = true;
          Map<String, Integer> before = results.ranks();
          results.rewrite(
              (solver, instance, seed) ->
                  results.endings[solver][instance][seed].after(100 * random.nextDouble()));
          assertThat(results.ranks()).isEqualTo(before);
        });
  }

  /**
   * Two copies run in turn on a machine whose speed drifts. Each copy's JVM is up to 10% faster or
   * slower than the other's throughout, and single times are noisy.
   */
  @Test
  void twoCopiesAreCalledDifferentAtMostOnceInTwenty() {
    Random random = new Random(1);
    int different = 0;
    for (int trial = 0; trial < RESULT_SETS; trial++) {
      int instances = new int[] {1, 3, 6, 8, 12, 30}[trial % 6];
      double[] sizes = random.doubles(instances).map(each -> Math.pow(1000, each)).toArray();
      double[] jvms = {1, 0.9 + 0.2 * random.nextDouble()};
      int seeds = instances < 6 ? 5 : 1;
      double driftPerRun = random.nextDouble() / (instances * seeds);
      double scoreNoise = random.nextBoolean() ? 0 : 0.05;
      double failureRate = random.nextBoolean() ? 0 : 0.1;
      MadeUpResults results =
          new MadeUpResults(
              2,
              instances,
              seeds,
              (solver, instance, seed) ->
                  random.nextDouble() < failureRate
                      ? Ending.failing(Status.TIMEOUT)
                      : Ending.scoring(sizes[instance] * (1 + scoreNoise * random.nextGaussian()))
                          .after(
                              jvms[solver]
                                  * (1 + driftPerRun * position(instance * seeds + seed, solver))
                                  * Math.exp(0.2 * random.nextGaussian())));
      different += results.secondAgainstFirst().conclusion() == Conclusion.UNDECIDED ? 0 : 1;
    }
    System.out.println("False alarms between two copies: " + different + " of " + RESULT_SETS);
    assertThat(different).isLessThanOrEqualTo(RESULT_SETS / 20);
  }

  /** Where a run stands in the order AB BA AB and so on. */
  private static int position(int turn, int solver) {
    return 2 * turn + (turn + solver) % 2;
  }

  /** Each score varies by 2% from run to run, so a paired difference varies by 2.8%. */
  @Test
  void aGainOfOnePercentOnAHundredInstancesIsFoundNineTimesInTen() {
    Random random = new Random(1);
    int trials = 200;
    int found = 0;
    for (int trial = 0; trial < trials; trial++) {
      double[] sizes = random.doubles(100).map(each -> Math.pow(1e6, each)).toArray();
      MadeUpResults results =
          new MadeUpResults(
              2,
              100,
              1,
              (solver, instance, seed) ->
                  Ending.scoring(
                      sizes[instance] * (1 + 0.01 * solver + 0.02 * random.nextGaussian())));
      found += results.secondAgainstFirst().conclusion() == Conclusion.BETTER ? 1 : 0;
    }
    System.out.println("A gain of 1% was found in " + found + " of " + trials);
    assertThat(found).isGreaterThan(trials * 85 / 100);
  }
}
