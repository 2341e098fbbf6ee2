package dev.gauntlet.domain.wordle;

import dev.gauntlet.api.Budget;
import dev.gauntlet.api.Options;
import dev.gauntlet.catalogue.Catalogue;
import dev.gauntlet.domain.wordle.search.BucketCounts;
import dev.gauntlet.domain.wordle.search.FeedbackTable;
import dev.gauntlet.domain.wordle.search.GreedyRule;
import dev.gauntlet.domain.wordle.search.GuessScorer;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * The two hot loops, on the original lists. An operation is one guess scored against 20 candidates.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@OperationsPerInvocation(WordleBenchmark.GUESSES)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(value = 1, jvmArgs = "-XX:+UseSerialGC")
public class WordleBenchmark {
  static final int GUESSES = 12_972;

  private final FeedbackTable table =
      FeedbackTable.of(
          new WordleDomain()
              .read(
                  Catalogue.file("wordle/answers.txt"),
                  new Options(Map.of("guesses", "guesses.txt")))
              .problems()
              .get(0)
              .instance()
              .lexicon());
  private final int[] candidates = IntStream.range(0, 20).map(index -> 100 * index).toArray();
  private final GuessScorer scorer = new GuessScorer(table, GreedyRule.ENTROPY);
  private final BucketCounts counts = new BucketCounts(table);
  private final Budget budget = new Budget(Budget.UNLIMITED, Budget.UNLIMITED);

  /** The loop of the greedy rules. */
  @Benchmark
  public long entropy() {
    long sum = 0;
    for (int index = 0; index < table.width(); index++) {
      sum += scorer.costsOfEight(candidates, index)[0];
    }
    return sum;
  }

  /** The loop of the exact search. */
  @Benchmark
  public boolean bucketCounts() {
    return counts.count(candidates, budget);
  }
}
