package dev.gauntlet.domain.slide;

import dev.gauntlet.api.Budget;
import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.StopCause;
import dev.gauntlet.api.slide.SlidePuzzle;
import dev.gauntlet.domain.slide.beam.BeamWeights;
import dev.gauntlet.domain.slide.beam.BidirectionalBeam;
import dev.gauntlet.domain.slide.beam.VisitedTable;
import dev.gauntlet.domain.slide.board.Board;
import dev.gauntlet.domain.slide.board.Layout;
import dev.gauntlet.domain.slide.board.Scramble;
import dev.gauntlet.domain.slide.board.StandardGoal;
import dev.gauntlet.domain.slide.heuristic.PatternHeuristic;
import dev.gauntlet.domain.slide.heuristic.SlideSpace;
import dev.gauntlet.domain.slide.heuristic.TileDistances;
import dev.gauntlet.domain.slide.ida.PackedIdaStar;
import dev.gauntlet.search.path.AStar;
import dev.gauntlet.search.path.IdaStar;
import dev.gauntlet.search.path.SearchStatistics;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * The slide searches, on boards that outlast a fixed number of nodes. An operation is one node, and
 * bears its share of the tables that a run builds for its board.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@OperationsPerInvocation(SlideBenchmark.NODES)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(
    value = 1,
    jvmArgs = {
      "-XX:+IgnoreUnrecognizedVMOptions",
      "-XX:+UseSerialGC",
      "-XX:+UseTransparentHugePages",
      "-Xms1g",
      "-Xmx1g"
    })
public class SlideBenchmark {
  static final int NODES = 1_000_000;

  private static final int SCRAMBLE_MOVES = 1000;
  private static final int BEAM_WIDTH = 1000;

  private final Board fifteen = new Board(upsideDownFifteen());
  private final SlidePuzzle walled = scrambled(new Layout(6, 6, (1L << 8) | (1L << 21)));
  private final PatternHeuristic patterns = PatternHeuristic.standard();
  private final VisitedTable visited = new VisitedTable();

  /** IDA* under Manhattan distance, on a 15-puzzle, without the enhancements. */
  @Benchmark
  public Outcome<int[]> packedIdaStar() {
    return packedIdaStarIn(manhattanSpace());
  }

  /** IDA* under pattern databases, which the first call builds. */
  @Benchmark
  public Outcome<int[]> patternIdaStar() {
    return packedIdaStarIn((SlideSpace) patterns.space(upsideDownFifteen()));
  }

  /** The general IDA* under Manhattan distance, which shows what the packed version gains. */
  @Benchmark
  public Outcome<int[]> generalIdaStar() {
    return spendAll(
        statistics ->
            new IdaStar(manhattanSpace(), SearchStatistics.MAX_DEPTH, statistics).search());
  }

  /** A* under Manhattan distance on the same board. */
  @Benchmark
  public Outcome<int[]> aStar() {
    return spendAll(
        statistics -> AStar.search(manhattanSpace(), 1, SearchStatistics.MAX_DEPTH, statistics));
  }

  /** The passes that {@code portfolio} is made of, on a 6x6 board with walls. */
  @Benchmark
  public Outcome<int[]> bidirectionalBeam() {
    return spendAll(
        statistics -> {
          BidirectionalBeam beam =
              new BidirectionalBeam(
                  walled, SearchStatistics.MAX_DEPTH, visited, statistics, length -> {});
          while (beam.canContinue()) {
            beam.pass(BEAM_WIDTH, BeamWeights.FITTED);
          }
          return beam.incumbent().outcome();
        });
  }

  private static Outcome<int[]> packedIdaStarIn(SlideSpace space) {
    return spendAll(
        statistics ->
            PackedIdaStar.of(space, statistics)
                .orElseThrow()
                .search(SearchStatistics.MAX_DEPTH, /* isEnhanced= */ false));
  }

  private SlideSpace manhattanSpace() {
    return new SlideSpace(fifteen, TileDistances.manhattan(fifteen));
  }

  private static SlidePuzzle upsideDownFifteen() {
    int[] goal = IntStream.range(0, 16).toArray();
    return new SlidePuzzle(4, IntStream.of(goal).map(tile -> 15 - tile).toArray(), goal);
  }

  private static SlidePuzzle scrambled(Layout layout) {
    return Scramble.of(layout, StandardGoal.BLANK_LAST, SCRAMBLE_MOVES, new Random(1)).puzzle();
  }

  /** A search that ended early would seem fast, so it fails the benchmark. */
  private static Outcome<int[]> spendAll(Function<SearchStatistics, Outcome<int[]>> search) {
    Budget budget = new Budget(Budget.UNLIMITED, NODES);
    Outcome<int[]> outcome = search.apply(new SearchStatistics(budget));
    if (budget.stopCause() != StopCause.NODES) {
      throw new IllegalStateException("the search ended after " + budget.nodes() + " nodes");
    }
    return outcome;
  }
}
