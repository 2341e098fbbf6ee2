package dev.gauntlet.domain.wordle;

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
 * Finds the least cost of a situation by trying every guess, after Alex Selby's method (2022).
 *
 * <p>A guess that makes k buckets of n candidates needs at least 3n - k guesses in all, one fewer
 * if it is a candidate. That orders the guesses, and rules out most. For one that is left, the
 * bounds on its buckets are tightened in passes, each dearer than the last, until their sum is too
 * high or exact. Every method takes a <i>ceiling</i>: it returns the true cost if that is lower,
 * and else a lower bound that is at least the ceiling.
 *
 * <p>With a finite width it tries only so many guesses in each situation. It then finds good plans,
 * and its bounds prove nothing.
 */
final class BranchAndBound {
  static final int EVERY_GUESS = Integer.MAX_VALUE;

  /** Smaller buckets cost exactly their floor. */
  private static final int SMALLEST_OPEN = 3;

  private static final long GIVEN_UP = 1L << 45;
  private static final int GUESS_BITS = 17;

  private final Splitter splitter;
  private final FeedbackTable table;
  private final BucketCounts counts;
  private final Scorer entropy;
  private final Budget budget;
  private final int width;
  private final boolean anyWillDo;
  private final Function<Situation, IntPredicate> hopeful;
  private final long mostBytes = Runtime.getRuntime().maxMemory() / 6;
  private Memo memo = new Memo();
  private boolean stopped;

  /** A search for the cheapest plans. */
  static BranchAndBound forTheBest(Splitter splitter, Budget budget, int width) {
    return new BranchAndBound(splitter, budget, width, false, situation -> guess -> true);
  }

  /** A search that takes the first plan under the ceiling, which must allow no lost game. */
  static BranchAndBound forAnyWin(Splitter splitter, Budget budget, int width, Families families) {
    return new BranchAndBound(splitter, budget, width, true, families::hopeful);
  }

  private BranchAndBound(
      Splitter splitter,
      Budget budget,
      int width,
      boolean anyWillDo,
      Function<Situation, IntPredicate> hopeful) {
    this.hopeful = hopeful;
    this.splitter = splitter;
    table = splitter.table();
    counts = new BucketCounts(table);
    entropy = new Scorer(table, Rule.ENTROPY);
    this.budget = budget;
    this.width = width;
    this.anyWillDo = anyWillDo;
  }

  /** Whether the budget has ended. No bound found since then holds. */
  boolean isStopped() {
    return stopped;
  }

  /** The best plan, if one costs less than the ceiling. */
  Optional<Plan> best(Situation situation, long ceiling) {
    makeRoom();
    // Under a high ceiling every poor guess is worked out in full, so low ones are tried first.
    long mostWithoutLoss = (long) situation.size() * situation.left();
    long cost = situation.floor();
    for (long step = 1L + situation.size() / 2;
        ceiling >= Situation.LOST && !anyWillDo && cost <= mostWithoutLoss;
        step = 1L + situation.size() / 8) {
      long low = cost + step;
      cost = solve(situation, low);
      ceiling = cost < low ? low : ceiling;
    }
    return solve(situation, ceiling) < ceiling
        ? splitter.plan(situation, List.of(), this::recall)
        : Optional.empty();
  }

  /** The best plan that begins with a guess, if one costs less than the ceiling. */
  Optional<Plan> best(Situation situation, int guess, long ceiling) {
    makeRoom();
    long floor =
        situation.floor(
            splitter.count(situation.secrets(), guess), splitter.isCandidate(situation, guess));
    return tryGuess(situation, guess, floor, ceiling) < ceiling
        ? splitter.plan(situation, List.of(guess), this::recall)
        : Optional.empty();
  }

  private void makeRoom() {
    memo = memo.bytes() > mostBytes / 4 ? new Memo() : memo;
  }

  private int recall(Situation situation) {
    int remembered =
        situation.size() < SMALLEST_OPEN ? -1 : Memo.guess(memo.find(situation.hash()));
    return remembered < 0 ? table.guessOf(situation.secrets()[0]) : remembered;
  }

  private long solve(Situation situation, long ceiling) {
    if (situation.size() < SMALLEST_OPEN) {
      return situation.floor();
    }
    long hash = situation.hash();
    long entry = memo.find(hash);
    entry = entry == Memo.MISSING ? glance(situation, hash) : entry;
    if (Memo.guess(entry) >= 0 || Memo.cost(entry) >= ceiling) {
      return Memo.cost(entry);
    }
    int best = -1;
    for (long ranked : guesses(situation, ceiling)) {
      long floor = ranked >>> GUESS_BITS;
      int guess = guessOf(ranked);
      long cost = floor >= ceiling ? floor : tryGuess(situation, guess, floor, ceiling);
      if (cost < ceiling) {
        ceiling = cost;
        best = guess;
      }
      if (stopped || (best >= 0 && (anyWillDo || ceiling == Memo.cost(entry)))) {
        break;
      }
    }
    if (stopped) {
      return GIVEN_UP;
    }
    remember(hash, best < 0 ? Memo.bound(ceiling) : Memo.solved(ceiling, best));
    return ceiling;
  }

  private void remember(long hash, long entry) {
    memo.put(hash, entry);
    if (memo.bytes() > mostBytes) {
      budget.stop(StopCause.MEMORY);
    }
  }

  /** The bound from the best split alone, which is exact if that leaves no bucket open. */
  private long glance(Situation situation, long hash) {
    int[] secrets = situation.secrets();
    long lowest = Long.MAX_VALUE;
    int best = -1;
    for (int index = 0; index < secrets.length && lowest > situation.floor(); index++) {
      long floor = situation.floor(splitter.count(secrets, table.guessOf(secrets[index])), true);
      best = floor < lowest ? table.guessOf(secrets[index]) : best;
      lowest = Math.min(lowest, floor);
    }
    if (lowest > situation.floor(secrets.length, false)) {
      if (!count(secrets)) {
        return Memo.bound(GIVEN_UP);
      }
      int least = fewestBuckets(situation, lowest, false);
      for (int guess = counts.next(0, least); guess >= 0; guess = counts.next(guess + 1, least)) {
        if (splitter.allows(situation, guess)) {
          best = guess;
          lowest = situation.floor(counts.of(guess), false);
          least = counts.of(guess) + 1;
        }
      }
    }
    long entry =
        splitter.split(situation, best, SMALLEST_OPEN).isEmpty()
            ? Memo.solved(lowest, best)
            : Memo.bound(lowest);
    remember(hash, entry);
    return entry;
  }

  private boolean count(int[] secrets) {
    stopped |= !counts.count(secrets, budget);
    return !stopped;
  }

  /** The fewest buckets with which a guess tells something and may cost less than the ceiling. */
  private static int fewestBuckets(Situation situation, long ceiling, boolean isCandidate) {
    int buckets = situation.size() + 1;
    while (buckets > 2 && situation.floor(buckets - 1, isCandidate) < ceiling) {
      buckets--;
    }
    return buckets;
  }

  /** The guesses that may cost less than the ceiling, the likeliest first; each under its floor. */
  private long[] guesses(Situation situation, long ceiling) {
    if (!count(situation.secrets())) {
      return new long[0];
    }
    BitSet candidates = new BitSet(table.guesses());
    LongStream.Builder ranked = LongStream.builder();
    for (int secret : situation.secrets()) {
      int guess = table.guessOf(secret);
      candidates.set(guess);
      ranked.add((situation.floor(counts.of(guess), true) << GUESS_BITS) | guess);
    }
    int least = fewestBuckets(situation, ceiling, false);
    for (int guess = counts.next(0, least); guess >= 0; guess = counts.next(guess + 1, least)) {
      if (!candidates.get(guess) && splitter.allows(situation, guess)) {
        ranked.add((situation.floor(counts.of(guess), false) << GUESS_BITS) | guess);
      }
    }
    IntPredicate isHopeful = hopeful.apply(situation);
    LongStream sorted = ranked.build().sorted().filter(each -> isHopeful.test(guessOf(each)));
    return width == EVERY_GUESS
        ? sorted.toArray()
        : narrowed(situation, sorted.limit(9L * width).toArray());
  }

  private static int guessOf(long ranked) {
    return (int) ranked & ((1 << GUESS_BITS) - 1);
  }

  /**
   * Half of the width goes to the most buckets, and half to the most even of those that come next.
   */
  private long[] narrowed(Situation situation, long[] sorted) {
    Map<Long, Long> unevenness = new HashMap<>();
    LongStream.of(sorted)
        .skip(width / 2)
        .limit(8L * width)
        .forEach(
            ranked -> unevenness.put(ranked, entropy.cost(situation.secrets(), guessOf(ranked))));
    LongStream even =
        unevenness.entrySet().stream()
            .sorted(
                Map.Entry.<Long, Long>comparingByValue().thenComparing(Map.Entry.comparingByKey()))
            .limit(width / 2)
            .mapToLong(Map.Entry::getKey);
    return LongStream.concat(LongStream.of(sorted).limit(width / 2), even).toArray();
  }

  /** The cost of a guess, whose {@code floor} counts each bucket at its own. */
  private long tryGuess(Situation situation, int guess, long floor, long ceiling) {
    if (!budget.spend()) {
      stopped = true;
      return GIVEN_UP;
    }
    List<Situation> open = splitter.split(situation, guess, SMALLEST_OPEN);
    long[] hashes = new long[open.size()];
    long[] entries = new long[open.size()];
    long cost = floor;
    for (int bucket = open.size() - 1; bucket >= 0 && cost < ceiling; bucket--) {
      hashes[bucket] = open.get(bucket).hash();
      entries[bucket] = memo.find(hashes[bucket]);
      cost +=
          entries[bucket] == Memo.MISSING
              ? 0
              : Memo.cost(entries[bucket]) - open.get(bucket).floor();
    }
    for (int bucket = open.size() - 1; bucket >= 0 && cost < ceiling; bucket--) {
      if (entries[bucket] == Memo.MISSING) {
        entries[bucket] = glance(open.get(bucket), hashes[bucket]);
        cost += Memo.cost(entries[bucket]) - open.get(bucket).floor();
      }
    }
    for (int index = 0; index < open.size() && cost < ceiling; index++) {
      int bucket = anyWillDo ? open.size() - 1 - index : index;
      if (Memo.guess(entries[bucket]) < 0) {
        long others = cost - Memo.cost(entries[bucket]);
        cost = others + solve(open.get(bucket), ceiling - others);
      }
    }
    return stopped ? GIVEN_UP : cost;
  }
}
