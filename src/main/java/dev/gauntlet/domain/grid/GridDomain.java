package dev.gauntlet.domain.grid;

import dev.gauntlet.api.AlgorithmFamily;
import dev.gauntlet.api.Display;
import dev.gauntlet.api.Domain;
import dev.gauntlet.api.Generator;
import dev.gauntlet.api.HasDisplays;
import dev.gauntlet.api.HasGenerator;
import dev.gauntlet.api.HasHeuristics;
import dev.gauntlet.api.HasIdentity;
import dev.gauntlet.api.HasPicture;
import dev.gauntlet.api.HasRoundedBestKnown;
import dev.gauntlet.api.HasSolvabilityCheck;
import dev.gauntlet.api.Heuristic;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.api.ProblemSet;
import dev.gauntlet.api.Source;
import dev.gauntlet.api.Verdict;
import dev.gauntlet.api.grid.GridQuery;
import dev.gauntlet.api.grid.Point;
import dev.gauntlet.domain.grid.format.GridFormats;
import dev.gauntlet.domain.grid.search.DistanceHeuristic;
import java.awt.image.BufferedImage;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The domain {@code grid}. An answer is a path given by its waypoints, and its score is its cost.
 */
public final class GridDomain
    implements Domain<GridQuery, List<Point>>,
        HasIdentity<GridQuery>,
        HasSolvabilityCheck<GridQuery>,
        HasRoundedBestKnown,
        HasDisplays,
        HasGenerator,
        HasHeuristics<GridQuery>,
        HasPicture<GridQuery> {
  public static final String NAME = "grid";

  private static final GridFormats FORMATS = new GridFormats(List.of(GridFormats.MOVES));

  /** Makes the domain, which holds no state. */
  public GridDomain() {}

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public String description() {
    return "Shortest paths on maps: Moving AI scenarios, ASCII arenas and mazes.";
  }

  @Override
  public String scoreUnit() {
    return "cost";
  }

  @Override
  public List<Parameter<?>> parameters() {
    return FORMATS.parameters();
  }

  @Override
  public ProblemSet<GridQuery> read(Source source, Options options) {
    return FORMATS.read(source, options).queries();
  }

  @Override
  public String instanceText(GridQuery query) {
    return GridMaps.text(query.map()) + textAfterMap(query);
  }

  @Override
  public String identity(GridQuery query) {
    return GridMaps.hash(query.map()) + textAfterMap(query);
  }

  private static String textAfterMap(GridQuery query) {
    return "moves="
        + (query.diagonals() ? 8 : 4)
        + "\n"
        + query.start()
        + " "
        + query.goal()
        + "\n";
  }

  @Override
  public String answerText(List<Point> path) {
    StringBuilder text = new StringBuilder();
    path.forEach(
        point ->
            text.append(text.isEmpty() ? "" : " ").append(point.x()).append(',').append(point.y()));
    return text.toString();
  }

  @Override
  public Verdict judge(GridQuery query, String answer) {
    return GridJudge.judge(query, answer, (x, y) -> {});
  }

  @Override
  public Solvability solvability(GridQuery query) {
    return ConnectedComponents.hasPath(query) ? Solvability.SOLVABLE : Solvability.UNSOLVABLE;
  }

  @Override
  public double tolerance() {
    return GridFormats.LENGTH_TOLERANCE;
  }

  @Override
  public Map<String, String> features(GridQuery query) {
    Map<String, String> features = new LinkedHashMap<>();
    features.put("size", query.map().width() + "x" + query.map().height());
    features.put(
        "distance",
        Integer.toString(
            Math.abs(query.start().x() - query.goal().x())
                + Math.abs(query.start().y() - query.goal().y())));
    return features;
  }

  @Override
  public Optional<GridQuery> standIn(GridQuery query) {
    return Optional.of(GridMaps.standIn(query));
  }

  @Override
  public List<Display> displays() {
    return List.of(
        new Display.Scatter("score", "path length", "wall_ms", "wall time (ms)"),
        new Display.Scatter("score", "path length", "nodes", "expansions"),
        new Display.MissingFamily(
            AlgorithmFamily.MINIMAX,
            "the whole map is known and fits in memory, so a limited lookahead would only visit its cells more often."),
        new Display.MissingFamily(
            AlgorithmFamily.ANNEALING,
            "an exact search visits each cell once, which is less than one random walk costs."));
  }

  @Override
  public List<Heuristic<GridQuery>> heuristics() {
    return DistanceHeuristic.ALL;
  }

  @Override
  public Generator generator() {
    return new MapGenerator();
  }

  @Override
  public String draw(GridQuery query) {
    return MapPicture.draw(query, new BitSet());
  }

  @Override
  public List<String> drawFrames(GridQuery query, String answer) {
    return List.of(MapPicture.draw(query, GridJudge.cells(query, answer)));
  }

  @Override
  public BufferedImage paint(GridQuery query, Optional<String> answer, BitSet visited) {
    return MapPicture.paint(
        query, answer.map(path -> GridJudge.cells(query, path)).orElseGet(BitSet::new), visited);
  }
}
