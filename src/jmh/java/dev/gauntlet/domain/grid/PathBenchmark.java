package dev.gauntlet.domain.grid;

import dev.gauntlet.api.Budget;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.grid.GridQuery;
import dev.gauntlet.api.grid.Point;
import dev.gauntlet.domain.grid.search.BucketOpenList;
import dev.gauntlet.domain.grid.search.ExpansionCounter;
import dev.gauntlet.domain.grid.search.GridAStar;
import dev.gauntlet.domain.grid.search.GridBfs;
import dev.gauntlet.domain.grid.search.GridGraph;
import dev.gauntlet.domain.grid.search.HeapOpenList;
import dev.gauntlet.domain.grid.search.JumpPointSearch;
import dev.gauntlet.domain.grid.search.JumpTable;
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
  private final GridGraph graph = new GridGraph(query.map(), true);
  private final GridGraph fourConnected = new GridGraph(query.map(), false);
  private final GridBfs bfs = new GridBfs();
  private final JumpTable jumps = new JumpTable(graph);
  private final ExpansionCounter counter =
      new ExpansionCounter(new Budget(Budget.UNLIMITED, Budget.UNLIMITED), Optional.empty());
  private final GridAStar buckets = new GridAStar(new BucketOpenList(), 1);
  private final GridAStar heap = new GridAStar(new HeapOpenList(), 1);
  private final JumpPointSearch jumping = new JumpPointSearch();
  private final AStarShortestPath<Integer, DefaultWeightedEdge> library =
      new AStarShortestPath<>(
          libraryGraph(),
          (from, to) ->
              (double) graph.distance(graph.x(from) - graph.x(to), graph.y(from) - graph.y(to)));

  private Graph<Integer, DefaultWeightedEdge> libraryGraph() {
    Graph<Integer, DefaultWeightedEdge> copy =
        new SimpleDirectedWeightedGraph<>(DefaultWeightedEdge.class);
    for (int step = 0; step < 8 * graph.cells(); step++) {
      if (((graph.exits(step / 8) >>> (step % 8)) & 1) != 0) {
        Graphs.addEdgeWithVertices(
            copy, step / 8, step / 8 + graph.offset(step % 8), (double) GridGraph.cost(step % 8));
      }
    }
    return copy;
  }

  /** A* with its default open list. */
  @Benchmark
  public Outcome<List<Point>> aStarBuckets() {
    return buckets.search(graph, query, counter);
  }

  /** A* with a binary heap. */
  @Benchmark
  public Outcome<List<Point>> aStarHeap() {
    return heap.search(graph, query, counter);
  }

  /** Breadth-first search, with 4 moves. */
  @Benchmark
  public Outcome<List<Point>> bfs() {
    return bfs.search(fourConnected, query, counter);
  }

  /** Jump point search. */
  @Benchmark
  public Outcome<List<Point>> jps() {
    return jumping.search(graph, jumps, query, counter);
  }

  /** JGraphT's A*, on a graph that is built beforehand. */
  @Benchmark
  public double jgrapht() {
    return library.getPath(graph.cell(query.start()), graph.cell(query.goal())).getWeight();
  }
}
