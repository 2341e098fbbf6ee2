package dev.gauntlet.domain.wordle;

import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.api.wordle.Lexicon;
import dev.gauntlet.domain.wordle.search.FeedbackTable;
import dev.gauntlet.domain.wordle.search.GameState;
import dev.gauntlet.domain.wordle.search.HardModeHints;
import dev.gauntlet.domain.wordle.search.WordFamilies;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WordFamilyTest {
  private static final List<String> ILLS =
      Stream.of("bcdfghkmpt".split("", -1))
          .filter(letter -> !letter.isEmpty())
          .map(letter -> letter + "ills")
          .toList();

  /** Tries every guess at every step. */
  private static boolean canWin(FeedbackTable table, List<Integer> secrets, int guesses) {
    return secrets.size() <= guesses
        || (guesses > 1
            && IntStream.range(0, table.guesses())
                .anyMatch(guess -> canWinAfter(table, secrets, guess, guesses - 1)));
  }

  private static boolean canWinAfter(
      FeedbackTable table, List<Integer> secrets, int guess, int more) {
    return secrets.stream()
        .filter(secret -> table.guessOf(secret) != guess)
        .collect(groupingBy(secret -> table.code(guess, secret)))
        .values()
        .stream()
        .allMatch(bucket -> canWin(table, bucket, more));
  }

  @Test
  void aGuessIsRuledOutJustWhenTryingEverythingFails() {
    Lexicon lexicon =
        new Lexicon(ILLS, List.of("chomp", "badge", "fight", "kempt", "fjord", "queue"));
    FeedbackTable table = FeedbackTable.of(lexicon);
    List<Integer> secrets = IntStream.of(table.allSecrets()).boxed().toList();
    Set<Boolean> seen = new HashSet<>();
    for (int left = 2; left <= 5; left++) {
      IntPredicate viable =
          new WordFamilies(table)
              .viableGuesses(new GameState(table.allSecrets(), left, HardModeHints.NONE));
      for (int guess = 0; guess < table.guesses(); guess++) {
        assertThat(viable.test(guess))
            .as("%s with %d left", lexicon.guesses().get(guess), left)
            .isEqualTo(canWinAfter(table, secrets, guess, left - 1));
        seen.add(viable.test(guess));
      }
    }
    assertThat(seen).containsOnly(true, false);
  }
}
