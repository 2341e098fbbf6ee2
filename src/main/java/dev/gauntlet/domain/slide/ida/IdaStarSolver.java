package dev.gauntlet.domain.slide.ida;

import dev.gauntlet.api.AlgorithmFamily;
import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.Run;
import dev.gauntlet.api.StateSpace;
import dev.gauntlet.api.slide.Direction;
import dev.gauntlet.api.slide.SlidePuzzle;
import dev.gauntlet.domain.slide.SlideDomain;
import dev.gauntlet.domain.slide.board.Board;
import dev.gauntlet.domain.slide.heuristic.SlideSpace;
import dev.gauntlet.domain.slide.heuristic.TileDistances;
import dev.gauntlet.search.path.HeuristicChoice;
import dev.gauntlet.search.path.IdaStar;
import dev.gauntlet.search.path.InformedSolver;
import dev.gauntlet.search.path.SearchStatistics;
import java.util.List;

/** The solver {@code ida-star}: {@link PackedIdaStar} where it applies, else the general search. */
public final class IdaStarSolver extends InformedSolver<SlidePuzzle, List<Direction>> {
  /** Makes the solver, which has no tables yet. */
  public IdaStarSolver() {
    super(
        new SlideDomain(),
        new HeuristicChoice<>(new SlideDomain()),
        "ida-star",
        AlgorithmFamily.IDA_STAR,
        "Iterative deepening that prunes by the estimate. Shortest answer; stores one path.");
  }

  @Override
  protected Outcome<int[]> searchFrom(
      StateSpace space, SlidePuzzle puzzle, Run run, int maxDepth, SearchStatistics statistics) {
    if (space instanceof SlideSpace slide
        && slide.board().layout().cells() <= PackedIdaStar.MAX_CELLS) {
      Board board = slide.board();
      if (slide.estimator() instanceof TileDistances distances) {
        return new PackedIdaStar(board, distances, List.of(), statistics).search(0, maxDepth);
      }
      List<PatternFilter> filters = PatternFilter.of(board, slide.estimator());
      if (!filters.isEmpty()) {
        return new PackedIdaStar(board, TileDistances.manhattan(board), filters, statistics)
            .search(slide.estimate(), maxDepth);
      }
    }
    return new IdaStar(space, maxDepth, statistics).search();
  }
}
