package dev.gauntlet.analysis.compare;

import dev.gauntlet.analysis.Criterion;
import dev.gauntlet.stats.Conclusion;
import dev.gauntlet.stats.Significance;
import dev.gauntlet.stats.TestResult;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The verdict on a solver against a baseline.
 *
 * <p>The first level of the ranking on which the two differ says which solver is ahead, and that
 * lead is tested. If that lead may be due to chance, a later level still decides when it shows a
 * significant lead for the same solver. Otherwise one more failure could turn "worse" into "cannot
 * tell yet". The verdict never goes against the ranking.
 *
 * @param pair the two solvers
 * @param first the first level on which they differ, or the measure if they tie on all
 * @param tested the level that the verdict rests on
 * @param rawP the p-value on that level
 * @param test that p-value with Holm's correction over the solvers compared
 * @param solvedTest McNemar's test of the solved counts, with Holm's correction
 */
public record PairedResult(
    SolverPair pair,
    PairedSamples first,
    PairedSamples tested,
    double rawP,
    TestResult test,
    TestResult solvedTest) {
  /** Tests one pair alone. */
  public static PairedResult of(SolverPair pair) {
    return of(List.of(pair)).get(0);
  }

  /** Tests a family of pairs, with Holm's correction over them. */
  static List<PairedResult> of(List<SolverPair> pairs) {
    List<PairedResult> raw =
        pairs.stream().map(pair -> uncorrected(pair, Significance.LEVEL / pairs.size())).toList();
    List<TestResult> tests = TestResult.corrected(raw.stream().map(PairedResult::test).toList());
    List<TestResult> solved =
        TestResult.corrected(raw.stream().map(PairedResult::solvedTest).toList());
    return IntStream.range(0, raw.size())
        .mapToObj(
            index ->
                new PairedResult(
                    pairs.get(index),
                    raw.get(index).first,
                    raw.get(index).tested,
                    raw.get(index).rawP,
                    tests.get(index),
                    solved.get(index)))
        .toList();
  }

  /**
   * Tests the levels in order, until a level has a p-value so small that it is sure to be
   * significant after Holm's correction.
   */
  private static PairedResult uncorrected(SolverPair pair, double sureLevel) {
    List<Criterion> differing =
        pair.criteria().levels().stream().allMatch(level -> pair.lead(level) == 0)
            ? List.of()
            : pair.levels().stream().dropWhile(level -> pair.lead(level) == 0).toList();
    PairedSamples first =
        new PairedSamples(pair, differing.isEmpty() ? pair.criteria().chosen() : differing.get(0));
    PairedSamples tested = first;
    double p = first.p();
    for (int next = 1; next < differing.size() && p >= sureLevel; next++) {
      if (Math.signum(pair.lead(differing.get(next))) == first.sign()) {
        PairedSamples later = new PairedSamples(pair, differing.get(next));
        double laterP = later.p();
        if (laterP < Math.min(p, Significance.LEVEL)) {
          tested = later;
          p = laterP;
        }
      }
    }
    return new PairedResult(
        pair, first, tested, p, new TestResult(p, first.sign()), pair.solvedTest());
  }

  /** Whether the solver is better than the baseline, or worse, or whether that cannot be told. */
  public Conclusion conclusion() {
    return isBoughtWithFailures() ? Conclusion.UNDECIDED : test.conclusion();
  }

  /**
   * Whether the solver that leads on a cost measure solves significantly fewer instances than the
   * other solver.
   */
  public boolean isBoughtWithFailures() {
    return pair.criteria().chosen().scale().isLogarithmic()
        && solvedTest.conclusion() != Conclusion.UNDECIDED
        && solvedTest.sign() == -test.sign();
  }
}
