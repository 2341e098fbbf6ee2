package dev.gauntlet.search.game;

import dev.gauntlet.api.Budget;
import dev.gauntlet.api.Game;
import dev.gauntlet.search.IntList;
import java.util.Comparator;
import java.util.OptionalInt;
import java.util.function.IntUnaryOperator;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * Monte Carlo tree search by UCT (Kocsis and Szepesvári, 2006), with random playouts. Wins, draws
 * and losses are backed up as proofs (Winands, Björnsson and Saito, 2008). Within a game, the
 * subtree of the position reached is kept from move to move.
 */
final class Mcts {

  /**
   * A leaf is expanded only after this many visits, which saves the memory of seldom visited nodes.
   */
  private static final int VISITS_TO_EXPAND = 8;

  private static final int NO_NODE = -1;

  private final MctsTree tree;
  private final float exploration;
  private final IntList path = new IntList();
  private @Nullable Game lastGame;
  private int root;
  private long playouts;
  private int maxDepth;

  Mcts(int capacity, double exploration) {
    tree = new MctsTree(capacity);
    this.exploration = (float) exploration;
  }

  /** The number of playouts in the last search. */
  long playouts() {
    return playouts;
  }

  MoveChoice search(Game game, boolean reuse, Budget budget, RandomGenerator random) {
    int kept =
        reuse && lastGame != null && !tree.isHalfFull()
            ? descendant(lastGame, root, game.hash(), 2)
            : NO_NODE;
    root = kept == NO_NODE ? tree.clear() : kept;
    lastGame = game;
    playouts = 0;
    maxDepth = 0;
    int[] legal = MoveLists.shuffled(game, random);
    if (tree.isLeaf(root)) {
      tree.expand(root, legal, legal.length);
    }
    int[] scratch = new int[game.moveCount()];
    Playouts playoutRunner = Playouts.of(game);
    boolean goesOn = true;
    while (goesOn && tree.proof(root) == MctsTree.UNPROVED) {
      goesOn = budget.spend(iterate(game, playoutRunner, scratch, random.nextLong()));
    }
    return choice();
  }

  /**
   * Finds the node that is {@code moves} moves below a node and whose position has the hash.
   * Returns {@link #NO_NODE} if there is none.
   */
  private int descendant(Game game, int node, long hash, int moves) {
    if (moves == 0) {
      return game.hash() == hash ? node : NO_NODE;
    }
    return tree.children(node)
        .map(
            child -> {
              game.make(tree.move(child));
              int found = descendant(game, child, hash, moves - 1);
              game.undo(tree.move(child));
              return found;
            })
        .max()
        .orElse(NO_NODE);
  }

  /**
   * Runs one iteration: selection, expansion, playout and backpropagation. Returns the number of
   * moves made.
   */
  private int iterate(Game game, Playouts playoutRunner, int[] legal, long seed) {
    int node = root;
    while (!tree.isLeaf(node) && tree.proof(node) == MctsTree.UNPROVED) {
      path.add(node);
      node = tree.select(node, exploration);
      game.make(tree.move(node));
      if (game.isOver()) {
        tree.prove(node, -game.result());
      } else if (tree.isLeaf(node) && tree.visits(node) >= VISITS_TO_EXPAND) {
        tree.expand(node, legal, game.legalMoves(legal));
      }
    }
    int moves = path.size();
    maxDepth = Math.max(maxDepth, moves);
    int result = tree.proof(node);
    boolean proving = result != MctsTree.UNPROVED;
    if (!proving) {
      int ending = playoutRunner.playOut(seed);
      playouts++;
      moves += Playouts.moves(ending);
      result = -Playouts.result(ending);
    }
    for (tree.record(node, result); path.size() > 0; tree.record(node, result)) {
      game.undo(tree.move(node));
      node = path.pop();
      result = -result;
      proving = proving && tree.proveByChildren(node);
    }
    return moves;
  }

  /**
   * Chooses a proved win if there is one, and otherwise the most visited move that is not proved
   * lost.
   */
  private MoveChoice choice() {
    IntUnaryOperator provedValue =
        child -> tree.proof(child) == MctsTree.UNPROVED ? 0 : tree.proof(child);
    int best =
        tree.children(root)
            .boxed()
            .max(
                Comparator.<Integer>comparingInt(provedValue::applyAsInt)
                    .thenComparingInt(tree::visits))
            .orElseThrow();
    int proof = tree.proof(root);
    return proof == MctsTree.UNPROVED
        ? new MoveChoice(
            tree.move(best), Math.round(200 * tree.mean(best) - 100), maxDepth, OptionalInt.empty())
        : MoveChoice.of(tree.move(best), -proof * Game.WIN, maxDepth, true);
  }
}
