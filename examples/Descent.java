import dev.gauntlet.api.BasicSolver;
import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.api.Run;
import dev.gauntlet.api.Sense;
import dev.gauntlet.api.qubo.Qubo;

/** A solver for the domain qubo: flips one variable at a time, and keeps the flips that gain. */
public class Descent extends BasicSolver<Qubo, boolean[]> {
  private static final Parameter<Integer> FLIPS =
      Parameter.integer("flips", 1, 1_000_000, "The flips to try.").withDefault(1000);

  public Descent() {
    super("qubo", "descent", "Keeps each random flip that gains.", FLIPS);
  }

  @Override
  public Outcome<boolean[]> solve(Qubo qubo, Run run) {
    boolean[] state = new boolean[qubo.size()];
    for (int left = run.options().get(FLIPS); left > 0 && run.budget().spend(); left--) {
      int variable = run.random().nextInt(state.length);
      boolean fieldIsPositive = field(qubo, state, variable) > 0;
      state[variable] = fieldIsPositive == (qubo.sense() == Sense.MAX);
    }
    return Outcome.of(state);
  }

  private static double field(Qubo qubo, boolean[] state, int variable) {
    int low = qubo.vartype() == Qubo.Vartype.SPIN ? -1 : 0;
    double field = qubo.linear(variable);
    for (int coupler = 0; coupler < qubo.couplers(); coupler++) {
      if (qubo.first(coupler) == variable || qubo.second(coupler) == variable) {
        int other = qubo.first(coupler) + qubo.second(coupler) - variable;
        field += qubo.weight(coupler) * (state[other] ? 1 : low);
      }
    }
    return field;
  }
}
