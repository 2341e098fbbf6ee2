package dev.gauntlet.domain.wordle.search;

import dev.gauntlet.api.Budget;
import dev.gauntlet.api.StopCause;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.LongStream;

/**
 * Branch and bound for the cheapest decision tree of a game state, after Alex Selby's method
 * (2022).
 *
 * <p>A guess that splits n candidates into k buckets needs at least 3n - k guesses over all games,
 * or one fewer if it is itself a candidate. This lower bound orders the guesses and prunes most of
 * them. For each remaining guess, the bounds of its buckets are tightened in three passes: table
 * look-up, quick bound, and full search. That stops as soon as their sum reaches the ceiling.
 *
 * <p>The <i>ceiling</i> is the cost to beat. A search returns the true cost if that is below the
 * ceiling, and otherwise a lower bound that is at least the ceiling.
 *
 * <p>With a finite <i>width</i>, only that many guesses are tried in each state. The search is then
 * a heuristic, and its bounds prove nothing.
 */
public final class BranchAndBound {
  public static final int EVERY_GUESS = Integer.MAX_VALUE;

  /** Buckets below this size need no search, because their cost equals their lower bound. */
  private static final int MIN_SEARCHED_BUCKET = 3;

  private static final long ABORTED_COST = 1L << 45;

  /** A ranked guess is {@code lowerBound << GUESS_BITS | guess}, so that it sorts by its bound. */
  private static final int GUESS_BITS = 17;

  private final BucketSplitter splitter;
  private final FeedbackTable table;
  private final BucketCounts counts;
  private final GuessScorer entropy;
  private final Budget budget;
  private final int width;
  private final boolean stopsAtFirstWin;
  private final Function<GameState, IntPredicate> viableGuesses;
  private final long maxBytes = Runtime.getRuntime().maxMemory() / 6;
  private TranspositionTable transpositions = new TranspositionTable();
  private boolean stopped;

  /** Creates a search for the cheapest decision tree. */
  public static BranchAndBound forOptimum(BucketSplitter splitter, Budget budget, int width) {
    return new BranchAndBound(splitter, budget, width, false, state -> guess -> true);
  }

  /**
   * Creates a search that stops at the first tree below the ceiling. The ceiling must be too low
   * for a lost game.
   */
  public static BranchAndBound forAnyWin(
      BucketSplitter splitter, Budget budget, int width, WordFamilies families) {
    return new BranchAndBound(splitter, budget, width, true, families::viableGuesses);
  }

  private BranchAndBound(
      BucketSplitter splitter,
      Budget budget,
      int width,
      boolean stopsAtFirstWin,
      Function<GameState, IntPredicate> viableGuesses) {
    this.viableGuesses = viableGuesses;
    this.splitter = splitter;
    table = splitter.table();
    counts = new BucketCounts(table);
    entropy = new GuessScorer(table, GreedyRule.ENTROPY);
    this.budget = budget;
    this.width = width;
    this.stopsAtFirstWin = stopsAtFirstWin;
  }

  /** Whether the budget has ended. Bounds that were returned after that are not valid. */
  public boolean isStopped() {
    return stopped;
  }

  /** Returns the best tree, if one costs less than the ceiling. */
  public Optional<DecisionTree> best(GameState state, long ceiling) {
    clearTableIfLarge();
    // Low ceilings are tried first, because a high one prunes few of the poor guesses.
    long maxCostWithoutLoss = (long) state.size() * state.guessesLeft();
    long cost = state.lowerBound();
    for (long step = 1L + state.size() / 2;
        ceiling >= GameState.LOSS_PENALTY && !stopsAtFirstWin && cost <= maxCostWithoutLoss;
        step = 1L + state.size() / 8) {
      long low = cost + step;
      cost = solve(state, low);
      ceiling = cost < low ? low : ceiling;
    }
    return solve(state, ceiling) < ceiling
        ? splitter.buildTree(state, List.of(), this::storedGuess)
        : Optional.empty();
  }

  /** Returns the best tree that begins with this guess, if one costs less than the ceiling. */
  public Optional<DecisionTree> best(GameState state, int guess, long ceiling) {
    clearTableIfLarge();
    long lowerBound =
        state.lowerBound(
            splitter.count(state.secrets(), guess), splitter.isCandidate(state, guess));
    return tryGuess(state, guess, lowerBound, ceiling) < ceiling
        ? splitter.buildTree(state, List.of(guess), this::storedGuess)
        : Optional.empty();
  }

  private void clearTableIfLarge() {
    transpositions =
        transpositions.bytes() > maxBytes / 4 ? new TranspositionTable() : transpositions;
  }

  private int storedGuess(GameState state) {
    int stored =
        state.size() < MIN_SEARCHED_BUCKET
            ? -1
            : TranspositionTable.guess(transpositions.find(state.hash()));
    return stored < 0 ? table.guessOf(state.secrets()[0]) : stored;
  }

  private long solve(GameState state, long ceiling) {
    if (state.size() < MIN_SEARCHED_BUCKET) {
      return state.lowerBound();
    }
    long hash = state.hash();
    long entry = transpositions.find(hash);
    entry = entry == TranspositionTable.MISSING ? quickBound(state, hash) : entry;
    if (TranspositionTable.guess(entry) >= 0 || TranspositionTable.cost(entry) >= ceiling) {
      return TranspositionTable.cost(entry);
    }
    int best = -1;
    for (long ranked : guesses(state, ceiling)) {
      long lowerBound = ranked >>> GUESS_BITS;
      int guess = guessOf(ranked);
      long cost = lowerBound >= ceiling ? lowerBound : tryGuess(state, guess, lowerBound, ceiling);
      if (cost < ceiling) {
        ceiling = cost;
        best = guess;
      }
      if (stopped
          || (best >= 0 && (stopsAtFirstWin || ceiling == TranspositionTable.cost(entry)))) {
        break;
      }
    }
    if (stopped) {
      return ABORTED_COST;
    }
    store(
        hash,
        best < 0 ? TranspositionTable.bound(ceiling) : TranspositionTable.solved(ceiling, best));
    return ceiling;
  }

  private void store(long hash, long entry) {
    transpositions.put(hash, entry);
    if (transpositions.bytes() > maxBytes) {
      budget.stop(StopCause.MEMORY);
    }
  }

  /**
   * Computes a lower bound from the guess that makes the most buckets, without recursion, and
   * returns it as a table entry. The bound is exact if no bucket of that guess needs a search.
   */
  private long quickBound(GameState state, long hash) {
    int[] secrets = state.secrets();
    long lowest = Long.MAX_VALUE;
    int best = -1;
    for (int index = 0; index < secrets.length && lowest > state.lowerBound(); index++) {
      long lowerBound =
          state.lowerBound(splitter.count(secrets, table.guessOf(secrets[index])), true);
      best = lowerBound < lowest ? table.guessOf(secrets[index]) : best;
      lowest = Math.min(lowest, lowerBound);
    }
    if (lowest > state.lowerBound(secrets.length, false)) {
      if (!count(secrets)) {
        return TranspositionTable.bound(ABORTED_COST);
      }
      int minimum = minBuckets(state, lowest, false);
      for (int guess = counts.next(0, minimum);
          guess >= 0;
          guess = counts.next(guess + 1, minimum)) {
        if (splitter.allows(state, guess)) {
          best = guess;
          lowest = state.lowerBound(counts.of(guess), false);
          minimum = counts.of(guess) + 1;
        }
      }
    }
    long entry =
        splitter.split(state, best, MIN_SEARCHED_BUCKET).isEmpty()
            ? TranspositionTable.solved(lowest, best)
            : TranspositionTable.bound(lowest);
    store(hash, entry);
    return entry;
  }

  private boolean count(int[] secrets) {
    stopped |= !counts.count(secrets, budget);
    return !stopped;
  }

  /**
   * The smallest number of buckets that a guess must make to cost less than the ceiling. It is at
   * least 2.
   */
  private static int minBuckets(GameState state, long ceiling, boolean isCandidate) {
    int buckets = state.size() + 1;
    while (buckets > 2 && state.lowerBound(buckets - 1, isCandidate) < ceiling) {
      buckets--;
    }
    return buckets;
  }

  /**
   * Returns the guesses that may cost less than the ceiling, lowest bound first. Each long holds
   * the lower bound above the guess's {@link #GUESS_BITS} bits.
   */
  private long[] guesses(GameState state, long ceiling) {
    if (!count(state.secrets())) {
      return new long[0];
    }
    BitSet candidates = new BitSet(table.guesses());
    LongStream.Builder ranked = LongStream.builder();
    for (int secret : state.secrets()) {
      int guess = table.guessOf(secret);
      candidates.set(guess);
      ranked.add((state.lowerBound(counts.of(guess), true) << GUESS_BITS) | guess);
    }
    int minimum = minBuckets(state, ceiling, false);
    for (int guess = counts.next(0, minimum); guess >= 0; guess = counts.next(guess + 1, minimum)) {
      if (!candidates.get(guess) && splitter.allows(state, guess)) {
        ranked.add((state.lowerBound(counts.of(guess), false) << GUESS_BITS) | guess);
      }
    }
    IntPredicate isViable = viableGuesses.apply(state);
    LongStream sorted = ranked.build().sorted().filter(each -> isViable.test(guessOf(each)));
    return width == EVERY_GUESS
        ? sorted.toArray()
        : narrowed(state, sorted.limit(9L * width).toArray());
  }

  private static int guessOf(long ranked) {
    return (int) ranked & ((1 << GUESS_BITS) - 1);
  }

  /**
   * Cuts the guesses down to the width. Half are those with the most buckets, and half are the
   * following ones with the highest entropy.
   */
  private long[] narrowed(GameState state, long[] sorted) {
    Map<Long, Long> unevenness = new HashMap<>();
    LongStream.of(sorted)
        .skip(width / 2)
        .limit(8L * width)
        .forEach(ranked -> unevenness.put(ranked, entropy.cost(state.secrets(), guessOf(ranked))));
    LongStream even =
        unevenness.entrySet().stream()
            .sorted(
                Map.Entry.<Long, Long>comparingByValue().thenComparing(Map.Entry.comparingByKey()))
            .limit(width / 2)
            .mapToLong(Map.Entry::getKey);
    return LongStream.concat(LongStream.of(sorted).limit(width / 2), even).toArray();
  }

  /**
   * Returns the cost of a guess. It starts from {@code lowerBound}, which counts each bucket at its
   * own lower bound.
   */
  private long tryGuess(GameState state, int guess, long lowerBound, long ceiling) {
    if (!budget.spend()) {
      stopped = true;
      return ABORTED_COST;
    }
    List<GameState> open = splitter.split(state, guess, MIN_SEARCHED_BUCKET);
    long[] hashes = new long[open.size()];
    long[] entries = new long[open.size()];
    long cost = lowerBound;
    for (int bucket = open.size() - 1; bucket >= 0 && cost < ceiling; bucket--) {
      hashes[bucket] = open.get(bucket).hash();
      entries[bucket] = transpositions.find(hashes[bucket]);
      cost +=
          entries[bucket] == TranspositionTable.MISSING
              ? 0
              : TranspositionTable.cost(entries[bucket]) - open.get(bucket).lowerBound();
    }
    for (int bucket = open.size() - 1; bucket >= 0 && cost < ceiling; bucket--) {
      if (entries[bucket] == TranspositionTable.MISSING) {
        entries[bucket] = quickBound(open.get(bucket), hashes[bucket]);
        cost += TranspositionTable.cost(entries[bucket]) - open.get(bucket).lowerBound();
      }
    }
    for (int index = 0; index < open.size() && cost < ceiling; index++) {
      int bucket = stopsAtFirstWin ? open.size() - 1 - index : index;
      if (TranspositionTable.guess(entries[bucket]) < 0) {
        long others = cost - TranspositionTable.cost(entries[bucket]);
        cost = others + solve(open.get(bucket), ceiling - others);
      }
    }
    return stopped ? ABORTED_COST : cost;
  }
}
