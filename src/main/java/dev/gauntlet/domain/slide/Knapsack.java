package dev.gauntlet.domain.slide;

import dev.gauntlet.search.IntList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Chooses as many items as fit within several budgets at once.
 *
 * <p>Lagrangian prices fold the budgets into one. Taking the cheapest items first gives a choice,
 * and the budgets that it strains most are made dearer for the next try. Branch and bound then
 * looks for a larger choice. The problem is NP-hard, so that search is capped: the result always
 * fits, and is the largest possible unless the cap was reached.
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

  /** The indices of the chosen items. Each item has a cost, zero or more, for each budget. */
  static BitSet largestSelection(List<long[]> costs, long[] budgets) {
    Knapsack knapsack = new Knapsack(costs, budgets);
    knapsack.branchAndBound(knapsack.findPrices(), MAX_STEPS);
    return knapsack.best;
  }

  /** Tries a greedy choice under many prices, and returns the ranking with the tightest bound. */
  private Ranking findPrices() {
    double[] prices = Arrays.stream(budgets).mapToDouble(budget -> 1.0 / (budget + 1)).toArray();
    Ranking ranking = new Ranking(prices);
    Ranking tightest = ranking;
    for (int iteration = 0; iteration < PRICE_ITERATIONS; iteration++) {
      branchAndBound(ranking, costs.size() + 1); // Its first descent is the greedy choice.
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

  /** Depth-first search that takes each item that fits before it tries leaving it out. */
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

  /** The items, cheapest first under some prices. */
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

    /** No more items than this, from a rank on, fit within what is left. */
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
