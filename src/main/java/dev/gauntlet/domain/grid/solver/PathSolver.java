package dev.gauntlet.domain.grid.solver;

import dev.gauntlet.api.AlgorithmFamily;
import dev.gauntlet.api.BasicSolver;
import dev.gauntlet.api.Budget;
import dev.gauntlet.api.Heuristic;
import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.api.Run;
import dev.gauntlet.api.WatchedRun;
import dev.gauntlet.api.grid.GridQuery;
import dev.gauntlet.api.grid.Point;
import dev.gauntlet.domain.grid.GridDomain;
import dev.gauntlet.domain.grid.hub.HubSearch;
import dev.gauntlet.domain.grid.search.BucketOpenList;
import dev.gauntlet.domain.grid.search.DistanceHeuristic;
import dev.gauntlet.domain.grid.search.ExpansionCounter;
import dev.gauntlet.domain.grid.search.GridAStar;
import dev.gauntlet.domain.grid.search.GridBfs;
import dev.gauntlet.domain.grid.search.GridGraph;
import dev.gauntlet.domain.grid.search.GridGraphCache;
import dev.gauntlet.domain.grid.search.GridIdaStar;
import dev.gauntlet.domain.grid.search.HeapOpenList;
import dev.gauntlet.domain.grid.search.JumpPointSearch;
import dev.gauntlet.domain.grid.search.JumpTable;
import dev.gauntlet.domain.grid.search.OpenListKind;
import dev.gauntlet.process.TableCosts;
import dev.gauntlet.search.path.HeuristicChoice;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.IntConsumer;
import java.util.stream.Stream;

/**
 * The solvers of the domain {@code grid}. Each keeps its buffers and its tables of each map from
 * run to run.
 */
public abstract class PathSolver extends BasicSolver<GridQuery, List<Point>> {
  private final GridGraphCache graphs = new GridGraphCache();
  private final Moves moves;

  /** The kinds of grid that a solver can search. */
  private enum Moves {
    ONLY_FOUR,
    ONLY_EIGHT,
    FOUR_OR_EIGHT
  }

  private PathSolver(
      String name,
      AlgorithmFamily family,
      Moves moves,
      String description,
      Parameter<?>... parameters) {
    super(GridDomain.NAME, name, family, description, parameters);
    this.moves = moves;
  }

  abstract Outcome<List<Point>> search(
      GridGraph graph, GridQuery query, Options options, ExpansionCounter counter);

  /** The number of cells that the last search has stored, if the search counts them. */
  abstract OptionalLong stored();

  @Override
  public void check(GridQuery query, Options options) {
    if (moves == (query.diagonals() ? Moves.ONLY_FOUR : Moves.ONLY_EIGHT)) {
      throw new InputException(name() + " needs --with moves=" + (query.diagonals() ? 4 : 8));
    }
  }

  /** Searches from a cell to itself, which builds the map's tables and allocates the buffers. */
  @Override
  public void prepare(GridQuery standIn, Options options) {
    GridQuery trivial =
        new GridQuery(standIn.map(), standIn.start(), standIn.start(), standIn.diagonals());
    search(
        graphs.of(standIn),
        trivial,
        options,
        new ExpansionCounter(new Budget(Budget.UNLIMITED, Budget.UNLIMITED), Optional.empty()));
  }

  @Override
  public final Outcome<List<Point>> solve(GridQuery query, Run run) {
    if (!query.map().isOpen(query.start()) || !query.map().isOpen(query.goal())) {
      return Outcome.unsolvable(
          "the " + (query.map().isOpen(query.start()) ? "goal" : "start") + " is blocked");
    }
    GridGraph graph = graphs.of(query);
    Optional<IntConsumer> visitor =
        run instanceof WatchedRun watched
            ? Optional.of(
                cell ->
                    watched.visitor().accept(graph.y(cell) * query.map().width() + graph.x(cell)))
            : Optional.empty();
    Outcome<List<Point>> outcome =
        search(graph, query, run.options(), new ExpansionCounter(run.budget(), visitor));
    stored().ifPresent(cells -> run.metric(Run.STORED_STATES, (double) cells));
    return outcome;
  }

  /** The solver {@code bfs}. */
  public static final class Bfs extends PathSolver {
    private final GridBfs bfs = new GridBfs();

    public Bfs() {
      super(
          "bfs",
          AlgorithmFamily.BFS,
          Moves.ONLY_FOUR,
          "Breadth-first search, right, down, left, up. Shortest path, always the same; 4 moves only.");
    }

    @Override
    Outcome<List<Point>> search(
        GridGraph graph, GridQuery query, Options options, ExpansionCounter counter) {
      return bfs.search(graph, query, counter);
    }

    @Override
    OptionalLong stored() {
      return OptionalLong.of(bfs.stored());
    }
  }

  /** The solver {@code bidirectional-bfs}. */
  public static final class BidirectionalBfs extends PathSolver {
    private final GridBfs forward = new GridBfs();
    private final GridBfs backward = new GridBfs();

    public BidirectionalBfs() {
      super(
          "bidirectional-bfs",
          AlgorithmFamily.BIDIRECTIONAL,
          Moves.ONLY_FOUR,
          "Breadth-first search from both ends. Shortest path; 4 moves only.");
    }

    @Override
    Outcome<List<Point>> search(
        GridGraph graph, GridQuery query, Options options, ExpansionCounter counter) {
      return GridBfs.searchBidirectionally(forward, backward, graph, query, counter);
    }

    @Override
    OptionalLong stored() {
      return OptionalLong.of(forward.stored() + backward.stored());
    }
  }

  /** The solver {@code dijkstra}. */
  public static final class Dijkstra extends PathSolver {
    private final GridAStar search = new GridAStar(new BucketOpenList(), 0);

    public Dijkstra() {
      super(
          "dijkstra",
          AlgorithmFamily.BFS,
          Moves.FOUR_OR_EIGHT,
          "Dijkstra's algorithm, which uses no estimate. Shortest path.");
    }

    @Override
    Outcome<List<Point>> search(
        GridGraph graph, GridQuery query, Options options, ExpansionCounter counter) {
      return search.search(graph, query, counter);
    }

    @Override
    OptionalLong stored() {
      return OptionalLong.of(search.stored());
    }
  }

  /** The solver {@code a-star}. */
  public static final class AStar extends PathSolver {
    private static final Parameter<Double> WEIGHT =
        Parameter.decimal(
                "weight",
                1,
                100,
                "Multiplies the estimate. The search gets faster, and the path costs at most this many times the optimum.")
            .withDefault(1.0)
            .withTuningRange(1.0, 10.0);
    private static final Parameter<String> OPEN =
        Parameter.choice(
            "open",
            OpenListKind.optionValues(),
            "The open list: an unsorted list, a binary heap or buckets. The default is buckets with the default heuristic at weight 1, and otherwise heap.");

    private final HeuristicChoice<GridQuery> heuristics;
    private Options chosen = Options.DEFAULTS;
    private Heuristic<GridQuery> heuristic;
    private GridAStar withEmptyMapCost = new GridAStar(new BucketOpenList(), 1);
    private GridAStar withHeuristic = new GridAStar(new HeapOpenList(), 1);
    private GridAStar last = withEmptyMapCost;

    public AStar() {
      this(new HeuristicChoice<>(GridDomain.NAME, DistanceHeuristic.ALL));
    }

    private AStar(HeuristicChoice<GridQuery> heuristics) {
      super(
          "a-star",
          AlgorithmFamily.A_STAR,
          Moves.FOUR_OR_EIGHT,
          "A*, by default with the Manhattan or octile distance as its estimate. Shortest path at weight 1, if the heuristic is admissible.",
          Stream.concat(Stream.of(WEIGHT, OPEN), heuristics.parameters().stream())
              .toArray(Parameter<?>[]::new));
      this.heuristics = heuristics;
      heuristic = heuristics.chosen(chosen);
    }

    @Override
    public void check(GridQuery query, Options options) {
      if (openList(options, OpenListKind.HEAP) == OpenListKind.BUCKETS
          && (options.get(WEIGHT) > 1
              || !DistanceHeuristic.isEmptyMapCost(heuristics.chosen(options), query))) {
        throw new InputException("open=buckets needs weight=1 and the default heuristic");
      }
    }

    @Override
    public void prepare(GridQuery standIn, Options options) {
      heuristics.chosen(options).prepare(standIn);
      super.prepare(standIn, options);
    }

    @Override
    Outcome<List<Point>> search(
        GridGraph graph, GridQuery query, Options options, ExpansionCounter counter) {
      if (!options.equals(chosen)) {
        choose(options);
      }
      if (DistanceHeuristic.isEmptyMapCost(heuristic, query)) {
        last = withEmptyMapCost;
        return last.search(graph, query, counter);
      }
      last = withHeuristic;
      return last.search(graph, query, heuristic, counter);
    }

    private void choose(Options options) {
      chosen = options;
      heuristic = heuristics.chosen(options);
      double weight = options.get(WEIGHT);
      OpenListKind fastest = weight > 1 ? OpenListKind.HEAP : OpenListKind.BUCKETS;
      withEmptyMapCost = new GridAStar(openList(options, fastest).create(), weight);
      withHeuristic = new GridAStar(openList(options, OpenListKind.HEAP).create(), weight);
    }

    private static OpenListKind openList(Options options, OpenListKind byDefault) {
      return options.find(OPEN).map(OpenListKind::ofOption).orElse(byDefault);
    }

    @Override
    OptionalLong stored() {
      return OptionalLong.of(last.stored());
    }
  }

  /** The solver {@code bidirectional-a-star}. */
  public static final class BidirectionalAStar extends PathSolver {
    private final GridAStar forward = new GridAStar(new BucketOpenList(), 1);
    private final GridAStar backward = new GridAStar(new BucketOpenList(), 1);

    public BidirectionalAStar() {
      super(
          "bidirectional-a-star",
          AlgorithmFamily.BIDIRECTIONAL,
          Moves.FOUR_OR_EIGHT,
          "A* from both ends. Shortest path.");
    }

    @Override
    Outcome<List<Point>> search(
        GridGraph graph, GridQuery query, Options options, ExpansionCounter counter) {
      return GridAStar.searchBidirectionally(forward, backward, graph, query, counter);
    }

    @Override
    OptionalLong stored() {
      return OptionalLong.of(forward.stored() + backward.stored());
    }
  }

  /** The solver {@code ida-star}. */
  public static final class IdaStar extends PathSolver {
    private final GridIdaStar search = new GridIdaStar();

    public IdaStar() {
      super(
          "ida-star",
          AlgorithmFamily.IDA_STAR,
          Moves.FOUR_OR_EIGHT,
          "IDA* that remembers each cell's cost within an iteration. Shortest path; slow.");
    }

    @Override
    Outcome<List<Point>> search(
        GridGraph graph, GridQuery query, Options options, ExpansionCounter counter) {
      return search.search(graph, query, counter);
    }

    @Override
    OptionalLong stored() {
      return OptionalLong.empty();
    }
  }

  /** The solver {@code jps}. */
  public static final class Jps extends PathSolver {
    private final Map<GridGraph, JumpTable> jumps = new HashMap<>();
    private final JumpPointSearch search = new JumpPointSearch();

    public Jps() {
      super(
          "jps",
          AlgorithmFamily.A_STAR,
          Moves.ONLY_EIGHT,
          "Jump point search, with the jumps tabulated for each map. Shortest path; 8 moves only.");
    }

    @Override
    Outcome<List<Point>> search(
        GridGraph graph, GridQuery query, Options options, ExpansionCounter counter) {
      return search.search(graph, jumps.computeIfAbsent(graph, Jps::build), query, counter);
    }

    private static JumpTable build(GridGraph graph) {
      long start = System.nanoTime();
      JumpTable table = new JumpTable(graph);
      TableCosts.record(graph, System.nanoTime() - start, table.bytes());
      return table;
    }

    @Override
    OptionalLong stored() {
      return OptionalLong.of(search.stored());
    }
  }

  /** The solver {@code hub-labels}. */
  public static final class Hubs extends PathSolver {
    private final Map<GridGraph, Optional<HubSearch>> searches = new HashMap<>();
    private final Jps withoutLabels = new Jps();

    public Hubs() {
      super(
          "hub-labels",
          AlgorithmFamily.BIDIRECTIONAL,
          Moves.ONLY_EIGHT,
          "Hub labels over the corners of obstacles, built for each map. Shortest path; 8 moves only. Runs jps on a map that has too many corners.");
    }

    @Override
    Outcome<List<Point>> search(
        GridGraph graph, GridQuery query, Options options, ExpansionCounter counter) {
      Optional<HubSearch> search = searches.computeIfAbsent(graph, Hubs::build);
      return search.isPresent()
          ? search.get().search(query, counter)
          : withoutLabels.search(graph, query, options, counter);
    }

    private static Optional<HubSearch> build(GridGraph graph) {
      long start = System.nanoTime();
      Optional<HubSearch> search = HubSearch.of(graph);
      TableCosts.record(
          List.of(HubSearch.class, graph),
          System.nanoTime() - start,
          search.map(HubSearch::bytes).orElse(0L));
      return search;
    }

    @Override
    OptionalLong stored() {
      return OptionalLong.empty();
    }
  }
}
