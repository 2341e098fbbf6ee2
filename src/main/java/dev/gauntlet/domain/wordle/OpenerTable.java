package dev.gauntlet.domain.wordle;

import static java.util.stream.Collectors.joining;

import dev.gauntlet.api.wordle.Lexicon;
import dev.gauntlet.domain.wordle.search.FeedbackTable;
import dev.gauntlet.domain.wordle.search.GreedyRule;
import dev.gauntlet.domain.wordle.search.GuessScorer;
import dev.gauntlet.text.Names;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Prints the best first guesses under each greedy rule, for {@code show --openers}. */
final class OpenerTable {
  private static final int ROWS = 10;

  private OpenerTable() {}

  static String table(Lexicon lexicon) {
    FeedbackTable table = FeedbackTable.of(lexicon);
    int[] secrets = table.allSecrets();
    List<List<String>> columns =
        Stream.of(GreedyRule.values())
            .map(
                rule -> {
                  GuessScorer scorer = new GuessScorer(table, rule);
                  long[] costs =
                      IntStream.range(0, table.width())
                          .mapToObj(index -> scorer.costsOfEight(secrets, index).clone())
                          .flatMapToLong(LongStream::of)
                          .limit(table.guesses())
                          .toArray();
                  Stream<String> best =
                      IntStream.range(0, costs.length)
                          .boxed()
                          .sorted(
                              Comparator.<Integer>comparingLong(guess -> costs[guess])
                                  .thenComparing(
                                      guess ->
                                          Collections.binarySearch(
                                                  lexicon.answers(), lexicon.guesses().get(guess))
                                              < 0))
                          .limit(ROWS)
                          .map(
                              guess ->
                                  lexicon.guesses().get(guess)
                                      + " "
                                      + rule.formatCost(costs[guess], secrets.length));
                  return Stream.concat(Stream.of(Names.typed(rule)), best).toList();
                })
            .toList();
    return IntStream.range(0, columns.get(0).size())
        .mapToObj(
            row ->
                (String.format(Locale.ROOT, "%-4s", row == 0 ? "#" : row)
                            + columns.stream()
                                .map(column -> String.format(Locale.ROOT, "%-19s", column.get(row)))
                                .collect(joining()))
                        .stripTrailing()
                    + "\n")
        .collect(joining());
  }
}
