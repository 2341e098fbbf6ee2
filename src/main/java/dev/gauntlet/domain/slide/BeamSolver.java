package dev.gauntlet.domain.slide;

import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.api.Run;
import dev.gauntlet.api.slide.Direction;
import dev.gauntlet.api.slide.SlidePuzzle;
import dev.gauntlet.search.path.SearchSolver;
import dev.gauntlet.search.path.SearchStatistics;
import java.util.List;

/** What the solvers that run passes of a {@link BidirectionalBeam} share. */
public abstract class BeamSolver extends SearchSolver<SlidePuzzle, List<Direction>> {
  private final Trail trail = new Trail();

  public BeamSolver(String name, String description, Parameter<?>... parameters) {
    super(new SlideDomain(), name, description, List.of(parameters));
  }

  /** Runs passes until they can add nothing or the budget ends. */
  public abstract void runPasses(BidirectionalBeam beam, Run run);

  @Override
  protected final Outcome<int[]> search(
      SlidePuzzle puzzle, Run run, int maxDepth, SearchStatistics effort) {
    int longestOfUse = (int) Math.min(maxDepth, run.bestSoFar().orElse(Double.MAX_VALUE) - 1);
    BidirectionalBeam beam =
        new BidirectionalBeam(puzzle, longestOfUse, trail, effort, run::improved);
    runPasses(beam, run);
    return beam.findings().outcome();
  }
}
