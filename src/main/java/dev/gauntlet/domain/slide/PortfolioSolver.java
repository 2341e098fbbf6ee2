package dev.gauntlet.domain.slide;

import dev.gauntlet.api.Budget;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.api.Run;
import dev.gauntlet.api.StopCause;
import dev.gauntlet.domain.slide.beam.Beam;
import dev.gauntlet.domain.slide.beam.BeamSolver;
import dev.gauntlet.domain.slide.beam.BeamWeights;
import dev.gauntlet.domain.slide.beam.BidirectionalBeam;

/**
 * The solver {@code portfolio}. It runs passes of a {@link BidirectionalBeam} with varied weights,
 * and plans their widths to fit the budget.
 *
 * <p>Until a path is found, the width grows slowly and the weights vary widely, because a board
 * that is hard under some weights is often easy under others. After that the width grows fast, so
 * that most of the budget goes into one last pass that still has time to finish.
 */
public final class PortfolioSolver extends BeamSolver {
  private static final Parameter<Boolean> IMPROVE =
      Parameter.toggle(
              "improve", "Whether to go on with wider passes after one has found an answer.")
          .withDefault(true);

  private static final int FIRST_WIDTH = 48;
  private static final int GROWTH_WITHOUT_PATH = 2;
  private static final int GROWTH_WITH_PATH = 6;
  private static final double SPREAD_WITHOUT_PATH = 0.8;
  private static final double SPREAD_WITH_PATH = 0.3;

  /** A pass is planned to use this share of the remaining budget, as wide passes run slower. */
  private static final double PLANNED_SHARE = 0.8;

  /** Makes the solver. */
  public PortfolioSolver() {
    super(
        "portfolio",
        "Bidirectional beams of varied weights, as wide as the limits allow. Anytime, with a bound.",
        IMPROVE);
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
        // Under a node limit the result must not depend on the heap size, so the run ends.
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
      if (solved && !run.options().get(IMPROVE)) {
        return;
      }
      width = nextWidth(width, affordable, solved ? GROWTH_WITH_PATH : GROWTH_WITHOUT_PATH);
      weights =
          BeamWeights.FITTED.varied(solved ? SPREAD_WITH_PATH : SPREAD_WITHOUT_PATH, run.random());
    }
  }

  /**
   * Divides the affordable width by {@code growth} until it is about {@code growth} times the last
   * width. Later passes can then grow by that factor and end at the affordable width.
   */
  private static int nextWidth(int last, double affordable, int growth) {
    double width = affordable;
    while (width > last * growth * Math.sqrt(growth)) {
      width /= growth;
    }
    return Math.max(FIRST_WIDTH, (int) width);
  }

  /** Returns the remaining nodes if they are limited, so that runs repeat, and else the time. */
  private static long left(Budget budget) {
    return budget.limitsNodes() ? budget.nodesLeft() : budget.nanosLeft();
  }
}
