package dev.gauntlet.search.path;

import static java.util.stream.Collectors.joining;

import dev.gauntlet.api.Heuristic;
import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.ProblemSet;
import dev.gauntlet.api.SearchDomain;
import dev.gauntlet.api.Source;
import dev.gauntlet.api.StateSpace;
import dev.gauntlet.api.Verdict;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * A search domain on a small undirected graph, with a table of estimates. An instance is a start
 * and a goal vertex, and move {@code m} goes from vertex {@code v} to vertex {@code v ^ m}.
 *
 * @param adjacent for two vertices, whether an edge joins them
 * @param estimates for a goal and a vertex, the estimate
 * @param declaration how the domain offers the estimates
 */
@SuppressWarnings("ArrayRecordComponent") // Domains are never compared.
record GraphDomain(boolean[][] adjacent, int[][] estimates, Declaration declaration)
    implements SearchDomain<GraphDomain.Query, List<Integer>> {
  static final int VERTICES = 16;
  static final int UNREACHABLE = Integer.MAX_VALUE;

  enum Declaration {
    OWN_ESTIMATE,
    ADMISSIBLE_HEURISTIC,
    UNDECLARED_HEURISTIC
  }

  record Query(int start, int goal) {
    Query swapped() {
      return new Query(/* start= */ goal, /* goal= */ start);
    }
  }

  /** A random graph, whose estimates are a function of the exact distances. */
  static GraphDomain random(Random random, Declaration declaration, IntUnaryOperator estimate) {
    boolean[][] adjacent = new boolean[VERTICES][VERTICES];
    for (int edge = 0; edge < 24; edge++) {
      int from = random.nextInt(VERTICES);
      int to = random.nextInt(VERTICES);
      adjacent[from][to] = from != to;
      adjacent[to][from] = from != to;
    }
    int[][] estimates = distances(adjacent);
    for (int[] row : estimates) {
      Arrays.setAll(row, vertex -> estimate.applyAsInt(row[vertex]));
    }
    return new GraphDomain(adjacent, estimates, declaration);
  }

  /** Computes all distances by the Floyd-Warshall algorithm. */
  private static int[][] distances(boolean[][] adjacent) {
    int[][] distances = new int[VERTICES][VERTICES];
    for (int from = 0; from < VERTICES; from++) {
      for (int to = 0; to < VERTICES; to++) {
        distances[from][to] = from == to ? 0 : adjacent[from][to] ? 1 : UNREACHABLE;
      }
    }
    for (int via = 0; via < VERTICES; via++) {
      for (int[] row : distances) {
        for (int to = 0; to < VERTICES; to++) {
          row[to] = (int) Math.min(row[to], (long) row[via] + distances[via][to]);
        }
      }
    }
    return distances;
  }

  int distance(Query query) {
    return distances(adjacent)[query.start][query.goal];
  }

  @Override
  public String name() {
    return "graph";
  }

  @Override
  public String description() {
    return "Paths in a graph.";
  }

  @Override
  public String scoreUnit() {
    return "moves";
  }

  @Override
  public ProblemSet<Query> read(Source source, Options options) {
    throw new InputException("tests build these instances in code");
  }

  @Override
  public String instanceText(Query query) {
    return query.toString();
  }

  @Override
  public String answerText(List<Integer> moves) {
    return moves.stream().map(Integer::toHexString).collect(joining());
  }

  @Override
  public Verdict judge(Query query, String answer) {
    int vertex = query.start;
    for (int index = 0; index < answer.length(); index++) {
      int next = vertex ^ Character.digit(answer.charAt(index), VERTICES);
      if (!adjacent[vertex][next]) {
        return Verdict.invalid("no edge");
      }
      vertex = next;
    }
    return vertex == query.goal ? Verdict.valid(answer.length()) : Verdict.invalid("not the goal");
  }

  @Override
  public StateSpace space(Query query) {
    return new Walk(
        query, declaration == Declaration.OWN_ESTIMATE ? estimates[query.goal] : new int[VERTICES]);
  }

  @Override
  public List<Integer> answer(Query query, int[] moves) {
    return IntStream.of(moves).boxed().toList();
  }

  @Override
  public List<Heuristic<Query>> heuristics() {
    return switch (declaration) {
      case OWN_ESTIMATE -> List.of();
      case UNDECLARED_HEURISTIC -> List.of(new Lookup());
      case ADMISSIBLE_HEURISTIC ->
          List.of(
              new Lookup() {
                @Override
                public boolean isAdmissible() {
                  return true;
                }
              });
    };
  }

  @Override
  public Optional<UnaryOperator<Query>> reversal() {
    return Optional.of(Query::swapped);
  }

  private class Lookup implements Heuristic<Query> {
    @Override
    public String name() {
      return "lookup";
    }

    @Override
    public StateSpace space(Query query) {
      return new Walk(query, estimates[query.goal]);
    }
  }

  private final class Walk implements StateSpace {
    private final int goal;
    private final int[] estimateOf;
    private int vertex;

    Walk(Query query, int[] estimateOf) {
      this.estimateOf = estimateOf;
      goal = query.goal;
      vertex = query.start;
    }

    @Override
    public int moveCount() {
      return VERTICES;
    }

    @Override
    public boolean canMake(int move) {
      return adjacent[vertex][vertex ^ move];
    }

    @Override
    public void make(int move) {
      vertex ^= move;
    }

    @Override
    public void undo(int move) {
      make(move);
    }

    @Override
    public int inverse(int move) {
      return move;
    }

    @Override
    public boolean isGoal() {
      return vertex == goal;
    }

    @Override
    public int estimate() {
      return estimateOf[vertex];
    }

    @Override
    public int packedLength() {
      return 1;
    }

    @Override
    public void pack(long[] packed) {
      packed[0] = vertex;
    }

    @Override
    public void unpack(long[] packed) {
      vertex = (int) packed[0];
    }
  }
}
