package dev.gauntlet.analysis;

import dev.gauntlet.results.Cost;
import dev.gauntlet.stats.Estimate;
import dev.gauntlet.stats.Significance;
import dev.gauntlet.stats.TestResult;
import java.util.ArrayList;
import java.util.List;

/**
 * What a duel shows, among the others of its comparison.
 *
 * @param duel the duel
 * @param rawP the p-value of its test alone
 * @param evidence its test, with Holm's correction
 * @param solvedP the p-value for the solved counts, with Holm's correction
 * @param difference the mean difference
 * @param timeRatio the geometric mean of the solver's time over the baseline's
 * @param nodeRatio the same for nodes
 */
public record Finding(
    Duel duel,
    double rawP,
    TestResult evidence,
    double solvedP,
    Estimate difference,
    Estimate timeRatio,
    Estimate nodeRatio) {
  static List<Finding> of(List<Duel> duels) {
    List<TestResult> raw = duels.stream().map(Duel::test).toList();
    List<TestResult> corrected = TestResult.corrected(raw);
    double[] solved = Significance.holm(duels.stream().mapToDouble(Duel::solvedP).toArray());
    List<Finding> findings = new ArrayList<>();
    for (int index = 0; index < duels.size(); index++) {
      Duel duel = duels.get(index);
      findings.add(
          new Finding(
              duel,
              raw.get(index).p(),
              corrected.get(index),
              solved[index],
              duel.difference(),
              duel.ratio(Cost::wallMs),
              duel.ratio(Cost::nodes)));
    }
    return findings;
  }

  /** 1 if the solver is better, -1 if it is worse, 0 if that cannot be told. */
  public int verdict() {
    return evidence.verdict();
  }

  /** A verdict in plain words. */
  public static String words(int verdict) {
    return verdict == 0 ? "cannot tell yet" : verdict > 0 ? "better" : "worse";
  }

  /** The verdict, with what limits it. */
  public String words() {
    String limit = limit();
    return words(verdict()) + (limit.isEmpty() ? "" : " (" + limit + ")");
  }

  private String limit() {
    long differing = duel.size() - duel.count(0);
    if (duel.size() == 0) {
      return "nothing in common";
    }
    if (duel.restsOnSeeds() && verdict() != 0) {
      return "on %s of %s, across seeds".formatted(duel.countAcrossSeeds(verdict()), duel.size());
    }
    if (duel.restsOnSeeds()) {
      return duel.countAcrossSeeds(1) > 0 && duel.countAcrossSeeds(-1) > 0
          ? "better on %s, worse on %s"
              .formatted(duel.countAcrossSeeds(1), duel.countAcrossSeeds(-1))
          : "across seeds";
    }
    if (duel.size() <= Duel.TOO_FEW) {
      return "too few instances";
    }
    if (differing == 0) {
      return duel.common() == 0 ? "no value that both have" : "all tie";
    }
    return differing <= Duel.TOO_FEW ? "too few differ" : "";
  }
}
