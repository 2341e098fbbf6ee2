package dev.gauntlet.domain.slide;

import dev.gauntlet.search.IntList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Solves a multidimensional knapsack problem: chooses as many items as fit within several budgets.
 *
 * <p>Lagrangian relaxation gives each budget a price, so that each item has one total price. A
 * greedy pass takes the cheapest items first, and the most overused budgets get higher prices for
 * the next pass. Branch and bound then looks for a larger selection. The problem is NP-hard, so
 * that search has a step limit. The result always fits, and it is the largest possible unless the
 * limit was reached.
 */
final class Knapsack {
  private static final int PRICE_ITERATIONS = 60;
  private static final int MAX_STEPS = 2_000_000;

  private final List<long[]> costs;
  private final long[] budgets;
  private BitSet best = new BitSet();
  private int bestCount;

  private Knapsack(List<long[]> costs, long[] budgets) {
    this.costs = costs;
    this.budgets = budgets;
  }

  /**
   * Returns the indices of the chosen items. Each item has a cost of zero or more for each budget.
   */
  static BitSet largestSelection(List<long[]> costs, long[] budgets) {
    Knapsack knapsack = new Knapsack(costs, budgets);
    knapsack.branchAndBound(knapsack.findPrices(), MAX_STEPS);
    return knapsack.best;
  }

  /**
   * Tries a greedy selection under many prices, and returns the ranking with the tightest bound.
   */
  private Ranking findPrices() {
    double[] prices = Arrays.stream(budgets).mapToDouble(budget -> 1.0 / (budget + 1)).toArray();
    Ranking ranking = new Ranking(prices);
    Ranking tightest = ranking;
    for (int iteration = 0; iteration < PRICE_ITERATIONS; iteration++) {
      branchAndBound(ranking, costs.size() + 1); // The first descent is the greedy selection.
      int affordable = ranking.affordable(0, budgets);
      if (affordable <= tightest.affordable(0, budgets)) {
        tightest = ranking;
      }
      long[] left = budgets.clone();
      for (int rank = 0; rank < affordable; rank++) {
        add(left, ranking.cost(rank), -1);
      }
      for (int budget = 0; budget < prices.length; budget++) {
        double overuse = Math.min(1, -left[budget] / (budgets[budget] + 1.0));
        prices[budget] *= StrictMath.exp(4 * overuse / Math.sqrt(iteration + 1.0));
      }
      ranking = new Ranking(prices);
    }
    return tightest;
  }

  /** Searches depth first, and takes each item that fits before it tries to leave that item out. */
  private void branchAndBound(Ranking ranking, int steps) {
    long[] left = budgets.clone();
    IntList taken = new IntList();
    int rank = 0;
    for (int step = 0; step < steps; step++) {
      if (rank < costs.size() && taken.size() + ranking.affordable(rank, left) > bestCount) {
        if (fits(ranking.cost(rank), left)) {
          add(left, ranking.cost(rank), -1);
          taken.add(rank);
        }
        rank++;
        continue;
      }
      if (taken.size() > bestCount) {
        bestCount = taken.size();
        best = new BitSet();
        IntStream.of(taken.toArray()).forEach(chosen -> best.set(ranking.items[chosen]));
      }
      if (taken.isEmpty()) {
        return;
      }
      rank = taken.pop();
      add(left, ranking.cost(rank++), 1);
    }
  }

  private static boolean fits(long[] cost, long[] left) {
    for (int budget = 0; budget < left.length; budget++) {
      if (cost[budget] > left[budget]) {
        return false;
      }
    }
    return true;
  }

  private static void add(long[] left, long[] cost, int sign) {
    Arrays.setAll(left, budget -> left[budget] + sign * cost[budget]);
  }

  /** The items, sorted by their total price, cheapest first. */
  private final class Ranking {
    private final double[] prices;
    private final int[] items;
    private final double[] priceBefore;

    Ranking(double[] prices) {
      this.prices = prices.clone();
      double[] itemPrices = costs.stream().mapToDouble(this::price).toArray();
      items =
          IntStream.range(0, costs.size())
              .boxed()
              .sorted(Comparator.comparingDouble(item -> itemPrices[item]))
              .mapToInt(Integer::intValue)
              .toArray();
      priceBefore = new double[items.length + 1];
      for (int rank = 0; rank < items.length; rank++) {
        priceBefore[rank + 1] = priceBefore[rank] + itemPrices[items[rank]];
      }
    }

    long[] cost(int rank) {
      return costs.get(items[rank]);
    }

    /**
     * Returns an upper bound on how many items, from this rank on, fit in the remaining budgets.
     */
    int affordable(int rank, long[] left) {
      double limit = Math.nextUp((priceBefore[rank] + price(left)) * (1 + 1e-9));
      int found = Arrays.binarySearch(priceBefore, rank, priceBefore.length, limit);
      return (found >= 0 ? found : -found - 2) - rank;
    }

    private double price(long[] amounts) {
      double price = 0;
      for (int budget = 0; budget < prices.length; budget++) {
        price += prices[budget] * amounts[budget];
      }
      return price;
    }
  }
}
