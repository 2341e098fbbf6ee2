package dev.gauntlet.domain.wordle;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.SharedData;
import dev.gauntlet.api.Budget;
import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.Verdict;
import dev.gauntlet.api.wordle.Lexicon;
import dev.gauntlet.api.wordle.WordlePuzzle;
import dev.gauntlet.catalogue.Catalogue;
import dev.gauntlet.cli.Cli;
import dev.gauntlet.domain.Trials;
import dev.gauntlet.domain.wordle.search.FeedbackTable;
import dev.gauntlet.text.Hashes;
import dev.gauntlet.text.Numbers;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Checks results on the original lists against values that two independent programs agree on. */
class KnownAnswersTest {
  private static final WordleDomain DOMAIN = new WordleDomain();
  private static final Lexicon ORIGINAL = lexicon("wordle/answers.txt");
  private static final Lexicon ALL = lexicon("wordle/guesses.txt");

  private static Lexicon lexicon(String answers) {
    return DOMAIN
        .read(Catalogue.file(answers), Trials.options("guesses=guesses.txt"))
        .problems()
        .get(0)
        .instance()
        .lexicon();
  }

  private static WordlePuzzle puzzle(Lexicon lexicon, boolean hard, String opening) {
    return new WordlePuzzle(lexicon, hard, 6, Optional.ofNullable(opening));
  }

  @Test
  void theFeedbackTableHasItsKnownHash() {
    FeedbackTable table = FeedbackTable.of(ORIGINAL);
    byte[] codes = new byte[12972 * 2315];
    IntStream.range(0, codes.length)
        .forEach(index -> codes[index] = (byte) table.code(index / 2315, index % 2315));

    assertThat(Hashes.sha256(codes))
        .isEqualTo("718b305dae9c30175e2fce137ba91c899455300c7fbd84d16a0c375c3ecfc585");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      2315  | points                   | 8527  | 0 109 935 947 248 59 14 3
      2315  | expected                 | 8059  | 0 55 1130 1091 39
      2315  | minmax                   | 8272  | 1 53 990 1162 107 2
      2315  | entropy                  | 8020  | 0 44 1217 990 63 1
      2315  | parts                    | 7949  | 1 75 1230 939 68 2
      2315  | points:pool=candidates   | 8356  | 1 132 962 970 197 38 10 3 2
      2315  | entropy:pool=candidates  | 8332  | 1 131 999 919 207 47 9 2
      2315  | minmax:first=aeros+unlit | 8754  | 0 1 766 1290 254 4
      2315  | points:first=aeros+unlit | 8879  | 0 1 849 1105 276 63 16 5
      12972 | points                   | 60923 | 1 211 2232 4616 3085 1419 686 329 182 98 56 31 14 7 2 1 1 1
      12972 | expected                 | 53500 | 1 55 2142 7293 3121 335 24 1
      12972 | parts                    | 53047 | 1 56 2660 6853 2917 439 45 1
      """)
  void eachRuleHasItsKnownTotalAndHistogram(
      int answers, String solver, int total, String histogram) {
    Verdict.Valid verdict =
        Trials.solve(
                DOMAIN,
                puzzle(answers == 2315 ? ORIGINAL : ALL, false, null),
                solver,
                Budget.UNLIMITED)
            .valid();

    assertThat(verdict.score()).isEqualTo(total);
    assertThat(
            IntStream.rangeClosed(1, verdict.metrics().get("worst").intValue())
                .mapToObj(turns -> Numbers.exact(verdict.metrics().get("games_in_" + turns)))
                .collect(joining(" ")))
        .isEqualTo(histogram);
    assertThat(verdict.violations())
        .isEqualTo(Stream.of(histogram.split(" ", -1)).skip(6).mapToInt(Integer::parseInt).sum());
  }

  @Test
  void theBestOpenersAreTheKnownOnes() {
    assertThat(OpenerTable.table(ORIGINAL).lines().toList().get(1).split(" +", -1))
        .containsExactly(
            "1",
            "soare",
            "5621",
            "roate",
            "60.4246",
            "arise",
            "168",
            "soare",
            "5.885960",
            "trace",
            "150");
  }

  @ParameterizedTest
  @CsvSource({"salet, false, 7920", "salet, true, 8122"})
  void optimalProvesSelbysTotals(String opening, boolean hard, int total) {
    Trials run = Trials.solve(DOMAIN, puzzle(ORIGINAL, hard, opening), "optimal", Budget.UNLIMITED);

    assertThat(run.score()).isEqualTo(total);
    assertThat(run.valid().violations()).isZero();
    assertThat(run.outcome.claim()).isEqualTo(Outcome.Claim.OPTIMAL);
  }

  @ParameterizedTest
  @CsvSource({
    "tree-salet-normal.txt, false, 7920",
    "tree-salet-hard.txt, true, 8122",
    "tree-palet-hard-max5.txt, true, 8206"
  })
  void selbysTreesPassTheCheck(String tree, boolean hard, int total) {
    assertThat(
            Cli.ok(
                "check --problems wordle/original --with mode=%s --answers %s",
                hard ? "hard" : "normal", SharedData.file("wordle/" + tree)))
        .contains("total score " + total);
  }
}
