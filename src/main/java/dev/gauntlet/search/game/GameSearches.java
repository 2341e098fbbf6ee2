package dev.gauntlet.search.game;

import dev.gauntlet.api.AlgorithmFamily;
import dev.gauntlet.api.Evaluation;
import dev.gauntlet.api.Game;
import dev.gauntlet.api.GameDomain;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.api.Run;
import dev.gauntlet.api.Solver;
import dev.gauntlet.search.Extensions;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The solvers that every {@link GameDomain} gets: random, minimax, alpha-beta, MCTS, iterative
 * deepening and proof-number search.
 *
 * @param <I> the instance type
 * @param <A> the answer type
 */
public final class GameSearches<I, A> {
  /** A transposition table has 2 to the power of this many entries. */
  public static final int TABLE_BITS = 21;

  private static final Parameter<Integer> DEPTH =
      Parameter.integer(
              "depth",
              1,
              AlphaBeta.MAX_DEPTH,
              "The most moves to look ahead. By default it deepens until the limit.")
          .withoutTuning();
  private static final Parameter<Boolean> TABLE =
      Parameter.toggle("table", "Whether to remember positions in a transposition table.")
          .withDefault(true);
  private static final Parameter<Boolean> ORDERING =
      Parameter.toggle("ordering", "Whether to try the likeliest moves first.").withDefault(true);
  private static final Parameter<Boolean> PRUNING =
      Parameter.toggle(
              "pruning",
              "Whether to prune further, by null windows, reductions and futility. Without it the value is minimax's.")
          .withDefault(true);
  private static final Parameter<Double> EXPLORATION =
      Parameter.decimal("exploration", 0, 100, "The constant of UCT, for results from 0 to 1.")
          .withDefault(0.7)
          .withTuningRange(0.05, 5.0);
  private static final Parameter<Integer> TREE =
      Parameter.integer("tree", 10_000, 500_000_000, "The most nodes in the tree, 21 bytes each.")
          .withDefault(2_000_000)
          .withoutTuning();
  private static final Parameter<Integer> PROOF_TREE =
      Parameter.integer(
              "tree",
              10_000,
              500_000_000,
              "The most nodes in the tree, 16 bytes each. The search ends when it is full.")
          .withDefault(5_000_000)
          .withoutTuning();
  private static final Parameter<Boolean> REUSE =
      Parameter.toggle("reuse", "Whether to keep the tree from move to move in a match.")
          .withDefault(true);

  private final GameDomain<I, A> domain;
  private final List<Evaluation<I>> evaluations;

  private GameSearches(GameDomain<I, A> domain) {
    this.domain = domain;
    evaluations =
        Stream.concat(
                domain.evaluations().stream(), Extensions.<I>evaluations(domain.name()).stream())
            .toList();
  }

  /** Creates the solvers for a domain. */
  public static <I, A> List<Solver<I, A>> of(GameDomain<I, A> domain) {
    GameSearches<I, A> searches = new GameSearches<>(domain);
    return List.of(
        searches.new RandomSolver(),
        searches.new MinimaxSolver(),
        searches.new AlphaBetaSolver(),
        searches.new MctsSolver(),
        searches.new IterativeDeepeningSolver(),
        searches.new ProofNumberSolver());
  }

  private Parameter<String> eval() {
    List<String> names = evaluations.stream().map(Evaluation::name).toList();
    return Parameter.choice("eval", names, "The evaluation of positions at the depth limit.")
        .withDefault(names.get(0));
  }

  private List<Parameter<?>> withEvaluations(Parameter<?>... own) {
    List<Parameter<?>> parameters = new ArrayList<>(List.of(own));
    if (!evaluations.isEmpty()) {
      parameters.add(eval());
      evaluations.forEach(evaluation -> parameters.addAll(evaluation.parameters()));
    }
    return parameters;
  }

  private Game evaluated(I position, Options options) {
    if (evaluations.isEmpty()) {
      return domain.game(position);
    }
    String name = options.get(eval());
    return evaluations.stream()
        .filter(each -> each.name().equals(name))
        .findFirst()
        .orElseThrow()
        .game(position, options);
  }

  private final class RandomSolver extends GameSolver<I, A> {
    RandomSolver() {
      super(domain, "random", AlgorithmFamily.MONTE_CARLO, "Plays a random legal move.", List.of());
    }

    @Override
    protected MoveChoice choose(I position, Run run) {
      run.budget().spend();
      return MoveChoice.unsearched(MoveLists.shuffled(domain.game(position), run.random())[0]);
    }
  }

  private final class MinimaxSolver extends GameSolver<I, A> {
    MinimaxSolver() {
      super(
          domain,
          "minimax",
          AlgorithmFamily.MINIMAX,
          "Minimax with iterative deepening and no pruning.",
          withEvaluations(DEPTH));
    }

    @Override
    public void prepare(I standIn, Options options) {
      evaluated(standIn, options);
    }

    @Override
    protected MoveChoice choose(I position, Run run) {
      return new Minimax(evaluated(position, run.options()), run.budget())
          .search(run.options().find(DEPTH).orElse(AlphaBeta.MAX_DEPTH), run.random());
    }
  }

  private final class AlphaBetaSolver extends GameSolver<I, A> {
    private @Nullable TranspositionTable table;

    AlphaBetaSolver() {
      super(
          domain,
          "alpha-beta",
          AlgorithmFamily.MINIMAX,
          "Alpha-beta search with iterative deepening; proves endgames.",
          withEvaluations(DEPTH, TABLE, ORDERING, PRUNING));
    }

    @Override
    public void prepare(I standIn, Options options) {
      evaluated(standIn, options);
      table(options, false);
    }

    private @Nullable TranspositionTable table(Options options, boolean keep) {
      if (table == null && options.get(TABLE)) {
        table = new TranspositionTable(TABLE_BITS);
      }
      if (table != null && !keep) {
        table.clear();
      }
      return table;
    }

    @Override
    protected MoveChoice choose(I position, Run run) {
      Options options = run.options();
      return new AlphaBeta(
              evaluated(position, options),
              run.budget(),
              table(options, run.continuesGame()),
              options.get(ORDERING),
              options.get(PRUNING))
          .search(options.find(DEPTH).orElse(AlphaBeta.MAX_DEPTH), run.random());
    }
  }

  private final class MctsSolver extends GameSolver<I, A> {
    private @Nullable Mcts search;

    MctsSolver() {
      super(
          domain,
          "mcts",
          AlgorithmFamily.MONTE_CARLO,
          "Monte Carlo tree search with random playouts; backs up proofs.",
          List.of(EXPLORATION, TREE, REUSE));
    }

    @Override
    public void prepare(I standIn, Options options) {
      search(options);
    }

    private Mcts search(Options options) {
      if (search == null) {
        search = new Mcts(options.get(TREE), options.get(EXPLORATION));
      }
      return search;
    }

    @Override
    protected MoveChoice choose(I position, Run run) {
      Mcts mcts = search(run.options());
      MoveChoice choice =
          mcts.search(
              domain.game(position),
              run.continuesGame() && run.options().get(REUSE),
              run.budget(),
              run.random());
      run.metric("playouts", (double) mcts.playouts());
      return choice;
    }
  }

  private final class IterativeDeepeningSolver extends GameSolver<I, A> {
    IterativeDeepeningSolver() {
      super(
          domain,
          "iddfs",
          AlgorithmFamily.IDA_STAR,
          "Iterative deepening with no evaluation, until finished games prove the value. For endgames; stores one line.",
          List.of());
    }

    @Override
    protected MoveChoice choose(I position, Run run) {
      return new IterativeDeepening(domain.game(position), run.budget()).search(run.random());
    }
  }

  private final class ProofNumberSolver extends GameSolver<I, A> {
    ProofNumberSolver() {
      super(
          domain,
          "proof-number",
          AlgorithmFamily.A_STAR,
          "Proof-number search: best first, towards the cheapest proof of the value. For endgames; stores its tree.",
          List.of(PROOF_TREE));
    }

    @Override
    protected MoveChoice choose(I position, Run run) {
      ProofNumberSearch search =
          new ProofNumberSearch(domain.game(position), run.budget(), run.options().get(PROOF_TREE));
      MoveChoice choice = search.search(run.random());
      run.metric(Run.STORED_STATES, search.maxStored());
      return choice;
    }
  }
}
