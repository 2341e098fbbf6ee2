package dev.gauntlet.domain.qubo.solver;

import dev.gauntlet.api.Budget;
import java.util.Arrays;
import java.util.PriorityQueue;

/**
 * Best-first branch and bound on a component, which is A* on the tree of partial assignments. It
 * fixes the variables in order, and always branches on the open node with the lowest bound.
 *
 * <p>The bound of a node is the sum of three parts: the terms among its fixed variables; for each
 * free variable, the sum of its couplers to the fixed ones if that is negative; and the optimum of
 * the free variables alone. To know those optima, the search first solves the last variable, then
 * the last two, and so on (Russian doll search; Verfaillie, Lemaître and Schiex, 1996).
 */
final class BestFirstSearch {
  private final double[][] weights;
  private final int size;
  private final BestState best;
  private final Budget budget;

  /** For each variable, the optimum if all earlier variables are 0. */
  private final double[] optimumFrom;

  /** For each variable, the sum of its couplers to the variables that are 1 in the present node. */
  private final double[] fields;

  /**
   * A partial assignment.
   *
   * @param state a bit for each variable that is fixed at 1
   * @param next the first free variable
   * @param value the sum of the terms among the fixed variables
   * @param bound a lower bound on the value of every completion
   */
  private record Node(long state, int next, double value, double bound)
      implements Comparable<Node> {
    /** Orders nodes by their bounds, and among equal ones the deepest first. */
    @Override
    public int compareTo(Node other) {
      return bound == other.bound ? other.next - next : Double.compare(bound, other.bound);
    }
  }

  BestFirstSearch(ConnectedComponent component, BestState best, Budget budget) {
    weights = component.weights();
    size = component.size();
    this.best = best;
    this.budget = budget;
    optimumFrom = new double[size + 1];
    fields = new double[size];
  }

  /** Finds the best state. Returns false if the budget ends first. */
  boolean minimise() {
    best.consider(0, 0);
    for (int first = size - 1; first >= 0; first--) {
      if (!searchFrom(first)) {
        return false;
      }
      optimumFrom[first] = best.value();
    }
    return true;
  }

  /**
   * Searches the states whose first variable at 1 is {@code first}. Those in which it is 0 have
   * been searched.
   */
  private boolean searchFrom(int first) {
    PriorityQueue<Node> open = new PriorityQueue<>();
    if (!budget.spend()) {
      return false;
    }
    Arrays.fill(fields, 0);
    offer(child(new Node(0, first, 0, 0), true), open);
    while (!open.isEmpty() && isPromising(open.element())) {
      if (!budget.spend(2)) {
        return false;
      }
      Node node = open.remove();
      for (int free = node.next; free < size; free++) {
        double field = 0;
        for (long ones = node.state; ones != 0; ones &= ones - 1) {
          field += weights[free][Long.numberOfTrailingZeros(ones)];
        }
        fields[free] = field;
      }
      offer(child(node, false), open);
      offer(child(node, true), open);
    }
    return true;
  }

  private Node child(Node parent, boolean isOne) {
    int fixed = parent.next;
    double value = parent.value + (isOne ? weights[fixed][fixed] + fields[fixed] : 0);
    double bound = value + optimumFrom[fixed + 1];
    for (int free = fixed + 1; free < size; free++) {
      bound += Math.min(0, fields[free] + (isOne ? weights[free][fixed] : 0));
    }
    return new Node(parent.state | (isOne ? 1L << fixed : 0), fixed + 1, value, bound);
  }

  private void offer(Node node, PriorityQueue<Node> open) {
    if (node.next == size) {
      best.consider(node.value, node.state);
    } else if (isPromising(node)) {
      open.add(node);
    }
  }

  /**
   * Whether a node may hold a better state. Its bound and the optimum in it may each be off by the
   * tolerance.
   */
  private boolean isPromising(Node node) {
    return node.bound < best.value() + 2 * best.tolerance();
  }
}
