package dev.gauntlet.search.game;

import dev.gauntlet.api.Budget;
import dev.gauntlet.api.Game;
import java.util.OptionalInt;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * Alpha-beta search with iterative deepening (Knuth and Moore, 1975). With a transposition table
 * and move ordering, it finds the value that {@link Minimax} finds at the same depth, in far fewer
 * nodes.
 *
 * <p>The switch {@code pruning} gives up that guarantee to search deeper. It adds principal
 * variation search (null windows after the first move), late move reductions, and futility pruning
 * of positions and moves whose evaluation is far outside the window.
 *
 * <p>Proofs stay true under pruning. A win or a loss can come only from finished games. A draw is
 * proved only if the result depends on no use of the evaluation.
 */
public final class AlphaBeta {

  /** The greatest depth of any search, in plies. */
  public static final int MAX_DEPTH = 500;

  private static final int NO_MOVE = -1;
  private static final int MIN_STORED_DEPTH = 2;
  private static final int MIN_DEPTH_TO_RANK_BY_EVALUATION = 2;
  private static final int MAX_FUTILITY_DEPTH = 6;

  private final Game game;
  private final Budget budget;
  private final @Nullable TranspositionTable table;
  private final boolean ordering;
  private final boolean pruning;
  private final int futilityMargin;
  private final MoveOrder order;

  /** Counts the uses of the evaluation that the result depends on. At 0, the result is a proof. */
  private long evaluationUses;

  private boolean stopped;

  /** Prepares a search. The table, move ordering and further pruning are each optional. */
  public AlphaBeta(
      Game game,
      Budget budget,
      @Nullable TranspositionTable table,
      boolean ordering,
      boolean pruning) {
    this.game = game;
    this.budget = budget;
    this.table = table;
    this.ordering = ordering;
    this.pruning = pruning;
    futilityMargin = pruning ? game.futilityMargin() : 0;
    order = new MoveOrder(game);
  }

  /** Deepens until the value is proved, the depth is reached or the budget ends. */
  public MoveChoice search(int maxDepth, RandomGenerator random) {
    int[] moves = MoveLists.shuffled(game, random);
    MoveChoice choice = MoveChoice.unsearched(moves[0]);
    for (int depth = 1; depth <= maxDepth && !stopped && choice.proved().isEmpty(); depth++) {
      choice = searchRoot(moves, depth, choice);
    }
    return choice;
  }

  /**
   * Searches all moves to one depth. With move ordering, the best move so far is searched first, so
   * an unfinished iteration can still replace it with a better one.
   */
  private MoveChoice searchRoot(int[] moves, int depth, MoveChoice previous) {
    evaluationUses = 0;
    int best = -Game.WIN;
    // If every move loses, the choice of the previous depth delays the loss longest.
    int bestMove = previous.move();
    for (int index = 0; index < moves.length && best < Game.WIN; index++) {
      int move = moves[index];
      int score = scoreOf(move, index, depth, best, Game.WIN, 0);
      if (stopped) {
        return ordering
            ? new MoveChoice(bestMove, previous.score(), previous.depth(), OptionalInt.empty())
            : previous;
      }
      if (score > best) {
        best = score;
        bestMove = move;
        if (ordering) {
          System.arraycopy(moves, 0, moves, 1, index);
          moves[0] = move;
        }
      }
    }
    return MoveChoice.of(bestMove, best, depth, evaluationUses == 0);
  }

  /**
   * Returns the value of a move for the side that makes it. {@code index} moves were tried before
   * it.
   */
  private int scoreOf(int move, int index, int depth, int alpha, int beta, int ply) {
    if (!budget.spend()) {
      stopped = true;
      return 0;
    }
    game.make(move);
    int score = alpha + 1;
    boolean needsFullWindow = true;
    if (pruning && index > 0 && depth > 1) {
      int reduction = ordering ? reduction(depth, index) : 0;
      long before = evaluationUses;
      if (reduction > 0) {
        score = -value(depth - 1 - reduction, -alpha - 1, -alpha, ply + 1);
      }
      if (score > alpha) {
        evaluationUses = before;
        score = -value(depth - 1, -alpha - 1, -alpha, ply + 1);
      }
      needsFullWindow = score > alpha && score < beta;
    }
    if (needsFullWindow) {
      score = -value(depth - 1, -beta, -alpha, ply + 1);
    }
    game.undo(move);
    return score;
  }

  /** Returns the late move reduction, about log2(depth) * log2(2 * index) / 3 plies. */
  private static int reduction(int depth, int index) {
    return depth < 3 ? 0 : Math.min(depth - 2, (log2(depth) * log2(2 * index) + 1) / 3);
  }

  private static int log2(int value) {
    return Integer.SIZE - 1 - Integer.numberOfLeadingZeros(value);
  }

  /**
   * Returns the value for the side to move if it is inside the window, and otherwise a bound on it.
   */
  private int value(int depth, int alpha, int beta, int ply) {
    if (game.isOver()) {
      return game.result() * Game.WIN;
    }
    if (depth == 0) {
      evaluationUses++;
      return game.evaluate();
    }
    if (futilityMargin > 0
        && depth <= MAX_FUTILITY_DEPTH
        && beta - alpha == 1
        && beta > 1 - Game.WIN) {
      int pessimisticScore = game.evaluate() - futilityMargin * depth / 2;
      if (pessimisticScore >= beta) {
        evaluationUses++;
        return pessimisticScore;
      }
    }
    long entry =
        table == null || depth < MIN_STORED_DEPTH
            ? TranspositionTable.MISSING
            : table.find(key(ply));
    if (TranspositionTable.allowsCutoff(entry, depth, alpha, beta)) {
      evaluationUses += TranspositionTable.depth(entry) == TranspositionTable.EXHAUSTIVE ? 0 : 1;
      return TranspositionTable.score(entry);
    }
    return expand(
        depth,
        alpha,
        beta,
        ply,
        entry == TranspositionTable.MISSING ? NO_MOVE : TranspositionTable.move(entry));
  }

  private int expand(int depth, int alpha, int beta, int ply, int tableMove) {
    int count = order.list(ply);
    if (ordering) {
      order.rankByHints(ply, count, tableMove);
    }
    int evaluatedFrom =
        ordering && futilityMargin > 0 && depth >= MIN_DEPTH_TO_RANK_BY_EVALUATION
            ? (tableMove == NO_MOVE ? 0 : 1)
            : count;
    long usesBefore = evaluationUses;
    int best = -Game.WIN;
    int bestMove = tableMove == NO_MOVE ? order.move(ply, 0) : tableMove;
    for (int index = 0; index < count && best < beta && !stopped; index++) {
      if (index == evaluatedFrom && budget.spend(count - index)) {
        order.rankByEvaluation(ply, index, count);
      }
      if (ordering) {
        order.select(ply, index, count);
      }
      int floor = Math.max(alpha, best);
      if (index >= evaluatedFrom && isFutile(order.rank(ply, index), depth, floor)) {
        evaluationUses++;
        best = Math.max(best, order.rank(ply, index) + futilityMargin * (depth - 1) / 2);
        break;
      }
      long usesBeforeMove = evaluationUses;
      int score = scoreOf(order.move(ply, index), index, depth, floor, beta, ply);
      best = Math.max(best, score);
      bestMove = score > floor ? order.move(ply, index) : bestMove;
      if (score >= beta) {
        // A cutoff depends on this move alone, not on the moves tried before it.
        evaluationUses -= usesBeforeMove - usesBefore;
        order.recordCutoff(ply, index, depth);
      }
    }
    if (table != null && depth >= MIN_STORED_DEPTH && !stopped) {
      boolean exhaustive = evaluationUses == usesBefore || Math.abs(best) == Game.WIN;
      table.store(
          key(ply),
          bestMove,
          best,
          exhaustive ? TranspositionTable.EXHAUSTIVE : depth,
          alpha,
          beta);
    }
    return best;
  }

  private boolean isFutile(int evaluation, int depth, int floor) {
    return depth <= MAX_FUTILITY_DEPTH
        && evaluation > -Game.WIN
        && evaluation + futilityMargin * (depth - 1) / 2 <= floor
        && floor < Game.WIN - 1;
  }

  /**
   * Returns the key of the position in the table. Without pruning the key includes the ply, because
   * a result from a deeper search would differ from the value that minimax finds.
   */
  private long key(int ply) {
    return pruning ? game.hash() : game.hash() + ply * 0xD6E8FEB86659FD93L;
  }
}
