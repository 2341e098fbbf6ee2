package dev.gauntlet.domain.slide.beam;

import dev.gauntlet.api.Parameter;
import dev.gauntlet.api.Run;
import dev.gauntlet.api.StopCause;
import java.util.Optional;

/** The solver {@code bidirectional-beam}: one pass of a given width, or passes that double it. */
public final class BidirectionalBeamSolver extends BeamSolver {
  private static final int FIRST_WIDTH = 32;
  private static final Parameter<Integer> WIDTH =
      Parameter.integer(
          "width",
          1,
          Beam.MAX_WIDTH,
          "The states in each layer of a single pass; by default, passes double it until a limit.");

  /** Makes the solver. */
  public BidirectionalBeamSolver() {
    super(
        "bidirectional-beam",
        "Beam search from both ends, guided by two-tile pattern databases. Anytime, with a bound.",
        WIDTH);
  }

  @Override
  protected void runPasses(BidirectionalBeam beam, Run run) {
    Optional<Integer> given = run.options().find(WIDTH);
    int maxWidth = given.orElse(Beam.MAX_WIDTH);
    for (int width = given.orElse(FIRST_WIDTH);
        width <= maxWidth && beam.canContinue();
        width *= 2) {
      if (!beam.pass(width, BeamWeights.FITTED)) {
        run.budget().stop(StopCause.MEMORY);
      }
    }
  }
}
