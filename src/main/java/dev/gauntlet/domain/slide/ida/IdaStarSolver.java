package dev.gauntlet.domain.slide.ida;

import dev.gauntlet.api.AlgorithmFamily;
import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.api.Run;
import dev.gauntlet.api.StateSpace;
import dev.gauntlet.api.slide.Direction;
import dev.gauntlet.api.slide.SlidePuzzle;
import dev.gauntlet.domain.slide.SlideDomain;
import dev.gauntlet.domain.slide.heuristic.SlideSpace;
import dev.gauntlet.search.path.HeuristicChoice;
import dev.gauntlet.search.path.IdaStar;
import dev.gauntlet.search.path.InformedSolver;
import dev.gauntlet.search.path.SearchStatistics;
import java.util.List;
import java.util.Optional;

/**
 * The solver {@code ida-star}: {@link PackedIdaStar} where it applies, else the general search. The
 * packed search generates more states in its last pass, so on large boards it must be asked for.
 */
public final class IdaStarSolver extends InformedSolver<SlidePuzzle, List<Direction>> {
  private static final Parameter<Boolean> ENHANCED =
      Parameter.toggle(
              "enhanced",
              "Whether a long search skips duplicate paths and tries the most promising subtrees first. It needs pattern databases, or Manhattan or wall-aware distances on up to 16 cells.")
          .withDefault(false);

  /** Makes the solver, which has no tables yet. */
  public IdaStarSolver() {
    super(
        new SlideDomain(),
        new HeuristicChoice<>(new SlideDomain()),
        "ida-star",
        AlgorithmFamily.IDA_STAR,
        "Iterative deepening that prunes by the estimate. Shortest answer; stores one path.",
        ENHANCED);
  }

  @Override
  protected Outcome<int[]> searchFrom(
      StateSpace space, SlidePuzzle puzzle, Run run, int maxDepth, SearchStatistics statistics) {
    boolean isEnhanced = run.options().get(ENHANCED);
    Optional<PackedIdaStar> packed =
        space instanceof SlideSpace slide
                && (isEnhanced || slide.board().layout().cells() <= DistanceStack.MAX_CELLS)
            ? PackedIdaStar.of(slide, statistics)
            : Optional.empty();
    return packed
        .map(search -> search.search(maxDepth, isEnhanced))
        .orElseGet(() -> new IdaStar(space, maxDepth, statistics).search());
  }
}
