package dev.gauntlet.domain.qubo;

import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Verdict;
import dev.gauntlet.api.qubo.Constraint;
import dev.gauntlet.api.qubo.Qubo;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;

/**
 * The QUBO judge. It sums the terms of an instance with their true weights, and counts broken
 * constraints.
 */
public final class QuboJudge {
  private static final int RELIABLE_DIGITS = 15;

  private QuboJudge() {}

  static Verdict judge(Qubo qubo, String answer) {
    boolean[] assignment;
    try {
      assignment = AssignmentText.parse(qubo, answer);
    } catch (InputException e) {
      return Verdict.invalid(String.valueOf(e.getMessage()));
    }
    return new Verdict.Valid(
        value(qubo, assignment), brokenConstraints(qubo, assignment).size(), Map.of());
  }

  public static List<Constraint> brokenConstraints(Qubo qubo, boolean[] assignment) {
    return qubo.constraints().stream().filter(constraint -> !constraint.holds(assignment)).toList();
  }

  /**
   * Returns the objective of an assignment. It uses compensated summation, and rounds off the
   * digits that are only floating-point error, so 0.1 + 0.2 gives 0.3.
   */
  public static double value(Qubo qubo, boolean[] assignment) {
    int low = qubo.vartype() == Qubo.Vartype.SPIN ? -1 : 0;
    IntUnaryOperator valueOf = variable -> assignment[variable] ? 1 : low;
    DoubleSummaryStatistics terms = new DoubleSummaryStatistics();
    terms.accept(qubo.offset());
    for (int variable = 0; variable < qubo.size(); variable++) {
      terms.accept(qubo.linear(variable) * valueOf.applyAsInt(variable));
    }
    for (int coupler = 0; coupler < qubo.couplers(); coupler++) {
      terms.accept(
          qubo.weight(coupler)
              * valueOf.applyAsInt(qubo.first(coupler))
              * valueOf.applyAsInt(qubo.second(coupler)));
    }
    double sum = terms.getSum();
    if (1024 * sum == Math.rint(1024 * sum) && (sum == Math.rint(sum) || Math.abs(sum) < 1e14)) {
      return sum + 0.0; // Turns -0 into 0.
    }
    double largest = Math.max(Math.abs(sum), Math.max(terms.getMax(), -terms.getMin()));
    int decimals = RELIABLE_DIGITS - 1 - (int) Math.ceil(Math.log10(largest));
    return new BigDecimal(sum)
        .setScale(Math.max(1, decimals), RoundingMode.HALF_EVEN)
        .doubleValue();
  }
}
