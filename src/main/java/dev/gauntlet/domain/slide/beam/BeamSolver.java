package dev.gauntlet.domain.slide.beam;

import dev.gauntlet.api.AlgorithmFamily;
import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.api.Run;
import dev.gauntlet.api.slide.Direction;
import dev.gauntlet.api.slide.SlidePuzzle;
import dev.gauntlet.domain.slide.board.Board;
import dev.gauntlet.domain.slide.board.Layout;
import dev.gauntlet.domain.slide.board.SolvabilityCheck;
import dev.gauntlet.search.path.PathRules;
import dev.gauntlet.search.path.SearchSolver;
import dev.gauntlet.search.path.SearchStatistics;
import java.util.List;

/** The base class of the solvers that run passes of a {@link BidirectionalBeam}. */
public abstract class BeamSolver extends SearchSolver<SlidePuzzle, List<Direction>> {
  private static final PathRules<SlidePuzzle, List<Direction>> RULES =
      new PathRules<>(
          "slide",
          puzzle -> SolvabilityCheck.whyUnsolvable(new Board(puzzle)),
          (puzzle, moves) -> Layout.directions(moves));

  private final VisitedTable visited = new VisitedTable();

  protected BeamSolver(String name, String description, Parameter<?>... parameters) {
    super(RULES, name, AlgorithmFamily.BEAM, description, List.of(parameters));
  }

  /** Runs passes until the result is proved or the budget ends. */
  protected abstract void runPasses(BidirectionalBeam beam, Run run);

  @Override
  protected final Outcome<int[]> search(
      SlidePuzzle puzzle, Run run, int maxDepth, SearchStatistics statistics) {
    int maxUsefulDepth = (int) Math.min(maxDepth, run.bestSoFar().orElse(Double.MAX_VALUE) - 1);
    BidirectionalBeam beam =
        new BidirectionalBeam(puzzle, maxUsefulDepth, visited, statistics, run::improved);
    runPasses(beam, run);
    return beam.incumbent().outcome();
  }
}
