package dev.gauntlet.domain.slide;

import dev.gauntlet.api.Budget;
import dev.gauntlet.api.Run;
import dev.gauntlet.api.StopCause;
import dev.gauntlet.domain.slide.beam.Beam;
import dev.gauntlet.domain.slide.beam.BeamSolver;
import dev.gauntlet.domain.slide.beam.BeamWeights;
import dev.gauntlet.domain.slide.beam.BidirectionalBeam;

/**
 * The solver {@code portfolio}: passes of a {@link BidirectionalBeam} under varied weights, with
 * widths that are planned to fit the budget.
 *
 * <p>Until there is a path, the width grows slowly and the weights vary widely, since a board that
 * resists one set of weights often falls at once to another. After that the width grows fast, so
 * that most of the budget goes into one last pass which still has time to finish.
 */
public final class PortfolioSolver extends BeamSolver {
  private static final int FIRST_WIDTH = 48;
  private static final int GROWTH_WITHOUT_PATH = 2;
  private static final int GROWTH_WITH_PATH = 6;
  private static final double SPREAD_WITHOUT_PATH = 0.8;
  private static final double SPREAD_WITH_PATH = 0.3;

  /**
   * The share of what is left that a pass is planned to take, as wider ones run a little slower.
   */
  private static final double PLANNED_SHARE = 0.8;

  /** Makes the solver. */
  public PortfolioSolver() {
    super(
        "portfolio",
        "Bidirectional beams of varied weights, as wide as the limits allow. Anytime, with a bound.");
  }

  @Override
  protected void runPasses(BidirectionalBeam beam, Run run) {
    Budget budget = run.budget();
    int maxWidth = Beam.MAX_WIDTH;
    int width = FIRST_WIDTH;
    BeamWeights weights = BeamWeights.FITTED;
    while (beam.canContinue()) {
      long before = left(budget);
      if (!beam.pass(width, weights)) {
        // Narrower passes would make the result depend on the heap, which a node limit rules out.
        if (budget.limitsNodes() || width <= FIRST_WIDTH) {
          budget.stop(StopCause.MEMORY);
        }
        maxWidth = width / 2;
        width = maxWidth;
        continue;
      }
      long after = left(budget);
      double affordable =
          Math.min(maxWidth, PLANNED_SHARE * width * after / Math.max(1, before - after));
      boolean solved = beam.incumbent().hasPath() || run.bestSoFar().isPresent();
      width = nextWidth(width, affordable, solved ? GROWTH_WITH_PATH : GROWTH_WITHOUT_PATH);
      weights =
          BeamWeights.FITTED.varied(solved ? SPREAD_WITH_PATH : SPREAD_WITHOUT_PATH, run.random());
    }
  }

  /** The widest of the series that falls from the affordable width, within reach of the last. */
  private static int nextWidth(int last, double affordable, int growth) {
    double width = affordable;
    while (width > last * growth * Math.sqrt(growth)) {
      width /= growth;
    }
    return Math.max(FIRST_WIDTH, (int) width);
  }

  /** What is left of the budget: nodes if they are limited, so that runs repeat, and else time. */
  private static long left(Budget budget) {
    return budget.limitsNodes() ? budget.nodesLeft() : budget.nanosLeft();
  }
}
