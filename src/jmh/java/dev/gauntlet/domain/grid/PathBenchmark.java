package dev.gauntlet.domain.grid;

import dev.gauntlet.api.Budget;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.grid.GridQuery;
import dev.gauntlet.api.grid.Point;
import dev.gauntlet.text.TextFile;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.jgrapht.Graph;
import org.jgrapht.Graphs;
import org.jgrapht.alg.shortestpath.AStarShortestPath;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.SimpleDirectedWeightedGraph;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** One long query among 257x257 cells of rooms, by the built-in searches and by JGraphT. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(value = 1, jvmArgs = "-XX:+UseSerialGC")
public class PathBenchmark {
  private final GridQuery query =
      new GridDomain()
          .read(
              TextFile.of(
                  "rooms",
                  new MapGenerator()
                      .generate(
                          new Options(Map.of("kind", "rooms", "width", "257", "height", "257")),
                          10,
                          1)),
              Options.DEFAULTS)
          .problems()
          .get(9)
          .instance();
  private final Terrain terrain = new Terrain(query.map(), true);
  private final Terrain straight = new Terrain(query.map(), false);
  private final Flood flood = new Flood();
  private final Jumps jumps = new Jumps(terrain);
  private final Toil toil =
      new Toil(new Budget(Budget.UNLIMITED, Budget.UNLIMITED), Optional.empty());
  private final BestFirst buckets = new BestFirst(new Buckets(), 1);
  private final BestFirst heap = new BestFirst(new Heap(), 1);
  private final JumpPointSearch jumping = new JumpPointSearch();
  private final AStarShortestPath<Integer, DefaultWeightedEdge> library =
      new AStarShortestPath<>(
          graph(),
          (from, to) ->
              (double)
                  terrain.distance(
                      terrain.x(from) - terrain.x(to), terrain.y(from) - terrain.y(to)));

  private Graph<Integer, DefaultWeightedEdge> graph() {
    Graph<Integer, DefaultWeightedEdge> graph =
        new SimpleDirectedWeightedGraph<>(DefaultWeightedEdge.class);
    for (int step = 0; step < 8 * terrain.cells(); step++) {
      if (((terrain.exits(step / 8) >>> (step % 8)) & 1) != 0) {
        Graphs.addEdgeWithVertices(
            graph, step / 8, step / 8 + terrain.offset(step % 8), (double) Terrain.cost(step % 8));
      }
    }
    return graph;
  }

  /** A* with its default open list. */
  @Benchmark
  public Outcome<List<Point>> aStarBuckets() {
    return buckets.search(terrain, query, toil);
  }

  /** A* with a binary heap. */
  @Benchmark
  public Outcome<List<Point>> aStarHeap() {
    return heap.search(terrain, query, toil);
  }

  /** Breadth-first search, with 4 moves. */
  @Benchmark
  public Outcome<List<Point>> bfs() {
    return flood.search(straight, query, toil);
  }

  /** Jump point search. */
  @Benchmark
  public Outcome<List<Point>> jps() {
    return jumping.search(terrain, jumps, query, toil);
  }

  /** JGraphT's A*, on a graph that is built beforehand. */
  @Benchmark
  public double jgrapht() {
    return library.getPath(terrain.cell(query.start()), terrain.cell(query.goal())).getWeight();
  }
}
