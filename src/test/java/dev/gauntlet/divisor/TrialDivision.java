package dev.gauntlet.divisor;

import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.api.Run;
import dev.gauntlet.api.Solver;
import java.util.List;

/** Tries one divisor a node: upwards from 2, or at random. */
public final class TrialDivision implements Solver<Integer, String> {
  private static final Parameter<String> ORDER =
      Parameter.choice("order", List.of("rising", "random"), "The order of the trials.")
          .withDefault("rising");
  private static final Parameter<Integer> PADDING =
      Parameter.integer("padding", 0, 1_000_000, "Spaces after the answer.").withDefault(0);

  @Override
  public String domain() {
    return "divisor";
  }

  @Override
  public String name() {
    return "trial";
  }

  @Override
  public String description() {
    return "Trial division.";
  }

  @Override
  public List<Parameter<?>> parameters() {
    return List.of(ORDER, PADDING);
  }

  @Override
  public Outcome<String> solve(Integer number, Run run) {
    if (number == 1) {
      return Outcome.unsolvable("1 has no divisor above 1");
    }
    boolean rising = run.options().get(ORDER).equals("rising");
    for (int next = 2; run.budget().spend(); next++) {
      int trial = rising ? next : 2 + run.random().nextInt(number - 1);
      if (number % trial == 0) {
        run.improved(trial);
        run.metric("cofactor", (double) number / trial);
        String answer = trial + " ".repeat(run.options().get(PADDING));
        return rising ? Outcome.optimal(answer) : Outcome.of(answer);
      }
    }
    return Outcome.none();
  }
}
