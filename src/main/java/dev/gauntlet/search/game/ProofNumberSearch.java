package dev.gauntlet.search.game;

import dev.gauntlet.api.Budget;
import dev.gauntlet.api.Game;
import dev.gauntlet.runner.batch.Attempt;
import dev.gauntlet.search.IntList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Proof-number search (Allis, van der Meulen and van den Herik, 1994), the best-first search of a
 * game's AND/OR tree. A node's proof number counts the leaves that must still be decided to prove
 * that its side to move forces the target, and its disproof number those to refute that. The search
 * always expands a leaf that lies on both the cheapest proof and the cheapest disproof of the root.
 *
 * <p>A new leaf has the proof number 1, and its number of moves as the disproof number. The search
 * climbs back from a leaf only as far as the numbers change. It stores its whole tree.
 */
final class ProofNumberSearch extends Prover {
  private static final int ROOT = 0;
  private static final int INFINITE = Integer.MAX_VALUE;

  private final int maxNodes;
  private final int[] legalMoves;
  private final IntList proofs = new IntList();
  private final IntList disproofs = new IntList();
  private final IntList firstChildren = new IntList();

  /** For each node, {@code childCount << 16 | move}, with the move into it. */
  private final IntList links = new IntList();

  private int maxStored;
  private int depth;

  ProofNumberSearch(Game game, Budget budget, int maxNodes) {
    super(game, budget);
    this.maxNodes = maxNodes;
    legalMoves = new int[game.moveCount()];
  }

  @Override
  Attempt prove(int[] moves, int target) {
    List.of(proofs, disproofs, firstChildren, links).forEach(IntList::clear);
    add(0, 1, moves.length);
    int candidate = moves[0];
    boolean hasGrown = expand(ROOT, moves, moves.length, target, 0);
    while (hasGrown && proofs.get(ROOT) != 0 && disproofs.get(ROOT) != 0) {
      candidate = move(mostProvingChild(ROOT));
      hasGrown = develop(ROOT, target, 0);
    }
    if (proofs.get(ROOT) == 0) {
      return new Attempt(Proof.PROVED, move(mostProvingChild(ROOT)));
    }
    return disproofs.get(ROOT) == 0
        ? new Attempt(Proof.DISPROVED, candidate)
        : new Attempt(Proof.UNKNOWN, childCount(ROOT) == 0 ? candidate : mostPromisingMove());
  }

  /**
   * Expands leaves below a node until its numbers change. Returns false if a limit ends the search.
   */
  private boolean develop(int node, int target, int ply) {
    if (childCount(node) == 0) {
      return expand(node, legalMoves, game.legalMoves(legalMoves), target, ply);
    }
    do {
      if (!budget.spend()) {
        return false;
      }
      int child = mostProvingChild(node);
      game.make(move(child));
      boolean hasGrown = develop(child, opponentsTarget(target), ply + 1);
      game.undo(move(child));
      if (!hasGrown) {
        return false;
      }
    } while (!update(node));
    return true;
  }

  /** Gives a leaf its children. Returns false if the budget or the tree has no room for them. */
  private boolean expand(int node, int[] moves, int count, int target, int ply) {
    int first = links.size();
    if (first > maxNodes - count || !budget.spend(count)) {
      return false;
    }
    // All moves are copied first, because counting the replies overwrites the array.
    for (int index = 0; index < count; index++) {
      add(moves[index], 1, 1);
    }
    for (int child = first; child < first + count; child++) {
      game.make(move(child));
      if (game.isOver()) {
        boolean isProved = game.result() >= opponentsTarget(target);
        proofs.set(child, isProved ? 0 : INFINITE);
        disproofs.set(child, isProved ? INFINITE : 0);
      } else {
        disproofs.set(child, game.legalMoves(legalMoves));
      }
      game.undo(move(child));
    }
    firstChildren.set(node, first);
    links.set(node, (count << 16) | move(node));
    depth = Math.max(depth, ply + 1);
    maxStored = Math.max(maxStored, links.size());
    update(node);
    return true;
  }

  /** Computes a node's numbers from those of its children, and returns whether they changed. */
  private boolean update(int node) {
    int proof = INFINITE;
    long sum = 0;
    for (int child = firstChildren.get(node), end = child + childCount(node);
        child < end;
        child++) {
      proof = Math.min(proof, disproofs.get(child));
      sum += proofs.get(child);
    }
    int disproof = proof == 0 ? INFINITE : (int) Math.min(sum, INFINITE - 1);
    boolean hasChanged = proof != proofs.get(node) || disproof != disproofs.get(node);
    proofs.set(node, proof);
    disproofs.set(node, disproof);
    return hasChanged;
  }

  /** Returns the child in which the opponent is the easiest to refute. */
  private int mostProvingChild(int node) {
    int child = firstChildren.get(node);
    while (disproofs.get(child) != proofs.get(node)) {
      child++;
    }
    return child;
  }

  /**
   * Returns the root's move with the best ratio of the work to refute it to the work to prove it.
   */
  private int mostPromisingMove() {
    int first = firstChildren.get(ROOT);
    return move(
        IntStream.range(first, first + childCount(ROOT))
            .boxed()
            .max(
                Comparator.comparingDouble(
                    child -> (double) proofs.get(child) / disproofs.get(child)))
            .orElseThrow());
  }

  private void add(int move, int proof, int disproof) {
    proofs.add(proof);
    disproofs.add(disproof);
    firstChildren.add(0);
    links.add(move);
  }

  private int move(int node) {
    return links.get(node) & 0xFFFF;
  }

  private int childCount(int node) {
    return links.get(node) >>> 16;
  }

  /** The most nodes that the tree has held. */
  int maxStored() {
    return maxStored;
  }

  @Override
  int depth() {
    return depth;
  }
}
