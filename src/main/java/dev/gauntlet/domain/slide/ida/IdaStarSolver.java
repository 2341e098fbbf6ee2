package dev.gauntlet.domain.slide.ida;

import dev.gauntlet.api.Options;
import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.Run;
import dev.gauntlet.api.StateSpace;
import dev.gauntlet.api.slide.Direction;
import dev.gauntlet.api.slide.SlidePuzzle;
import dev.gauntlet.domain.slide.Board;
import dev.gauntlet.domain.slide.PackedIdaStar;
import dev.gauntlet.domain.slide.PatternSieve;
import dev.gauntlet.domain.slide.SlideDomain;
import dev.gauntlet.domain.slide.SlideSpace;
import dev.gauntlet.domain.slide.TileDistances;
import dev.gauntlet.search.path.HeuristicChoice;
import dev.gauntlet.search.path.IdaStar;
import dev.gauntlet.search.path.SearchSolver;
import dev.gauntlet.search.path.SearchStatistics;
import java.util.List;

/** The solver {@code ida-star}: {@link PackedIdaStar} where it applies, else the general search. */
public final class IdaStarSolver extends SearchSolver<SlidePuzzle, List<Direction>> {
  private final HeuristicChoice<SlidePuzzle> heuristics;

  /** Makes the solver, with no tables yet. */
  public IdaStarSolver() {
    this(new HeuristicChoice<>(new SlideDomain()));
  }

  private IdaStarSolver(HeuristicChoice<SlidePuzzle> heuristics) {
    super(
        new SlideDomain(),
        "ida-star",
        "Iterative deepening that prunes by the estimate. Shortest answer; stores one path.",
        heuristics.parametersWith());
    this.heuristics = heuristics;
  }

  @Override
  public void prepare(SlidePuzzle standIn, Options options) {
    heuristics.prepare(standIn, options);
  }

  @Override
  protected Outcome<int[]> search(
      SlidePuzzle puzzle, Run run, int maxDepth, SearchStatistics effort) {
    StateSpace space = heuristics.space(puzzle, run.options());
    if (space instanceof SlideSpace slide
        && slide.board().layout().cells() <= PackedIdaStar.MOST_CELLS) {
      Board board = slide.board();
      if (slide.estimator() instanceof TileDistances distances) {
        return new PackedIdaStar(board, distances, List.of(), effort).search(0, maxDepth);
      }
      List<PatternSieve> sieves = PatternSieve.of(board, slide.estimator());
      if (!sieves.isEmpty()) {
        return new PackedIdaStar(board, TileDistances.manhattan(board), sieves, effort)
            .search(slide.estimate(), maxDepth);
      }
    }
    return new IdaStar(space, maxDepth, effort).search();
  }
}
