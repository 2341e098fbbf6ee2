package dev.gauntlet.api.qubo;

import static java.util.stream.Collectors.toMap;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * A linear constraint on binary variables: their weighted sum must be {@code least} or {@code
 * most}. Its penalty is (sum - least)(sum - most), which is 0 if the constraint holds, and at least
 * 1 otherwise.
 *
 * @param name the text that is shown when an answer breaks the constraint
 * @param factors the factor of each variable in the sum
 * @param least the smallest sum allowed
 * @param most the largest sum allowed, which is {@code least} or {@code least + 1}; a wider range
 *     needs slack variables
 */
public record Constraint(String name, Map<Integer, Integer> factors, int least, int most) {
  /** Checks the range, and keeps a sorted copy of the factors. */
  public Constraint {
    if (most != least && most != least + 1) {
      throw new IllegalArgumentException(
          name + ": no quadratic penalty allows " + least + " to " + most);
    }
    factors = Collections.unmodifiableMap(new TreeMap<>(factors));
  }

  /** Creates the constraint that {@code least} or {@code most} of these variables are 1. */
  public static Constraint count(String name, int[] variables, int least, int most) {
    return new Constraint(
        name,
        IntStream.of(variables).boxed().collect(toMap(variable -> variable, variable -> 1)),
        least,
        most);
  }

  /** Whether an assignment satisfies the constraint. */
  public boolean holds(boolean[] assignment) {
    long sum = 0;
    for (Map.Entry<Integer, Integer> term : factors.entrySet()) {
      sum += assignment[term.getKey()] ? term.getValue() : 0;
    }
    return sum == least || sum == most;
  }
}
