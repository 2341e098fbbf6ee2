package dev.gauntlet.domain.wordle;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.gauntlet.api.Budget;
import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.Problem;
import dev.gauntlet.api.ProblemSet;
import dev.gauntlet.api.Verdict;
import dev.gauntlet.api.wordle.Lexicon;
import dev.gauntlet.api.wordle.WordlePuzzle;
import dev.gauntlet.cli.Cli;
import dev.gauntlet.domain.Trials;
import dev.gauntlet.domain.wordle.search.FeedbackTable;
import dev.gauntlet.text.TextFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Checks the solvers against brute force on small random lists. */
class SmallListsTest {
  private final WordleDomain domain = new WordleDomain();

  private static Lexicon lexicon(Random random, int letters, int answers) {
    String alphabet = List.of("abcd", "abcdefgh", "あいうえお𠮷").get(random.nextInt(3));
    int[] points = alphabet.codePoints().toArray();
    int varying = 1 + random.nextInt(letters);
    IntFunction<String> word =
        free ->
            IntStream.range(0, letters)
                .mapToObj(
                    place ->
                        Character.toString(
                            points[place < free ? random.nextInt(points.length) : 0]))
                .collect(joining());
    return new Lexicon(
        Stream.generate(() -> word.apply(varying)).limit(answers).toList(),
        Stream.generate(() -> word.apply(letters)).limit(5).toList());
  }

  @Test
  void theTableAgreesWithPlainFeedbackWhetherOrNotItKeepsItsRows() {
    Random random = new Random(1);
    for (int example = 0; example < 36; example++) {
      Lexicon lexicon = lexicon(random, 3 + example % 6, 30);
      FeedbackTable table = new FeedbackTable(lexicon, example < 18 ? 0 : Long.MAX_VALUE);
      for (int guess = 0; guess < table.guesses(); guess++) {
        for (int secret : table.allSecrets()) {
          int code = table.code(guess, secret);
          String colours =
              IntStream.range(0, lexicon.letters())
                  .mapToObj(place -> "" + "BYG".charAt(FeedbackTable.colour(code, place)))
                  .collect(joining());
          assertThat(colours)
              .isEqualTo(
                  Lexicon.feedback(lexicon.guesses().get(guess), lexicon.answers().get(secret)));
        }
      }
    }
  }

  /** Returns the lowest cost (1000 per lost game, plus the guesses), or the lowest worst case. */
  private static int bruteForce(
      WordlePuzzle puzzle, List<String> secrets, List<String> pool, int turn, boolean worst) {
    int best = Integer.MAX_VALUE;
    for (String guess : turn == 1 ? puzzle.opening().map(List::of).orElse(pool) : pool) {
      Map<String, List<String>> buckets =
          secrets.stream().collect(groupingBy(secret -> Lexicon.feedback(guess, secret)));
      if (buckets.size() > 1
          || secrets.contains(guess)
          || (turn == 1 && puzzle.opening().isPresent())) {
        IntStream costs =
            buckets.entrySet().stream()
                .mapToInt(
                    bucket ->
                        bucket.getValue().contains(guess)
                            ? turn + (!worst && turn > puzzle.maxGuesses() ? 1000 : 0)
                            : bruteForce(
                                puzzle,
                                bucket.getValue(),
                                pool.stream()
                                    .filter(
                                        next ->
                                            !puzzle.hard() || keeps(next, guess, bucket.getKey()))
                                    .toList(),
                                turn + 1,
                                worst));
        best = Math.min(best, worst ? costs.max().orElseThrow() : costs.sum());
      }
    }
    return best;
  }

  private static boolean keeps(String next, String guess, String colours) {
    int[] old = guess.codePoints().toArray();
    int[] now = next.codePoints().toArray();
    return IntStream.range(0, old.length)
        .allMatch(
            place ->
                (colours.charAt(place) != 'G' || now[place] == old[place])
                    && IntStream.of(now).filter(letter -> letter == old[place]).count()
                        >= IntStream.range(0, old.length)
                            .filter(
                                other -> old[other] == old[place] && colours.charAt(other) != 'B')
                            .count());
  }

  @Test
  void optimalFindsWhatBruteForceFinds() {
    Random random = new Random(1);
    for (int example = 0; example < 100; example++) {
      Lexicon lexicon = lexicon(random, 3 + example % 4, 1 + random.nextInt(9));
      Optional<String> opening =
          Optional.of(lexicon.guesses().get(0)).filter(any -> random.nextInt(3) == 0);
      WordlePuzzle puzzle =
          new WordlePuzzle(lexicon, random.nextBoolean(), 1 + random.nextInt(5), opening);
      int least = bruteForce(puzzle, lexicon.answers(), lexicon.guesses(), 1, false);

      Trials run = Trials.solve(domain, puzzle, "optimal", Budget.UNLIMITED);
      assertThat(1000 * run.valid().violations() + run.score())
          .as("example " + example)
          .isEqualTo(least);
      assertThat(run.outcome.claim()).isEqualTo(Outcome.Claim.OPTIMAL);
      assertThat(
              Trials.solve(domain, puzzle, "optimal:objective=worst", Budget.UNLIMITED)
                  .valid()
                  .metrics()
                  .get("worst"))
          .isEqualTo(bruteForce(puzzle, lexicon.answers(), lexicon.guesses(), 1, true));
      assertThat(
              Trials.solve(domain, puzzle, "optimal:cutoff=" + least, Budget.UNLIMITED)
                  .outcome
                  .claim())
          .isEqualTo(Outcome.Claim.BOUNDED);
      assertThat(
              Trials.solve(domain, puzzle, "optimal:cutoff=" + (least + 1), Budget.UNLIMITED)
                  .outcome
                  .claim())
          .isEqualTo(least < 1000 ? Outcome.Claim.OPTIMAL : Outcome.Claim.BOUNDED);
      for (String greedy :
          List.of(
              "points",
              "entropy",
              "random",
              "minmax:first=" + lexicon.guesses().get(lexicon.guesses().size() - 1))) {
        assertThat(Trials.solve(domain, puzzle, greedy, Budget.UNLIMITED).verdict)
            .isInstanceOf(Verdict.Valid.class);
      }
    }
  }

  /** A search that is cut short must not claim what only the finished search can. */
  @Test
  void optimalClaimsOnlyWhatIsTrueUnderAnyNodeLimit() {
    Random random = new Random(2);
    Set<Outcome.Claim> claims = new HashSet<>();
    for (int example = 0; example < 25; example++) {
      WordlePuzzle puzzle =
          new WordlePuzzle(
              lexicon(random, 4, 25),
              random.nextBoolean(),
              3 + random.nextInt(4),
              Optional.empty());
      Verdict.Valid best = Trials.solve(domain, puzzle, "optimal", Budget.UNLIMITED).valid();
      for (long nodes = 10; nodes < 10_000; nodes *= 2) {
        for (String solver : List.of("optimal", "optimal:cutoff=" + (int) (best.score() + 1))) {
          Trials run = Trials.solve(domain, puzzle, solver, nodes);
          claims.add(run.outcome.claim());
          if (run.outcome.claim() == Outcome.Claim.OPTIMAL) {
            assertThat(run.score()).isEqualTo(best.score());
            assertThat(run.valid().violations()).isEqualTo(best.violations());
          } else if (best.violations() == 0) {
            assertThat(run.outcome.claim()).isEqualTo(Outcome.Claim.NONE);
          }
        }
      }
    }
    assertThat(claims).contains(Outcome.Claim.NONE, Outcome.Claim.OPTIMAL);
  }

  private ProblemSet<WordlePuzzle> read(String text, String options) {
    return domain.read(TextFile.of("f", text.replace('/', '\n')), Trials.options(options));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Été/bar",
        "e\u0301te\u0301, BAR",
        "[\"bar\",/\"été\"]",
        "word/bar/été",
        "My list/rank;Word/1;bar/2;été",
        "# a comment/ｂａｒ/été"
      })
  void aListIsReadInAnyOfItsForms(String text) {
    assertThat(read(text, "").problems().get(0).instance().lexicon().answers())
        .containsExactly("bar", "été");
  }

  @Test
  void repeatsGetAWarningAndMixedLengthsTheirLine() {
    assertThat(read("bar/car/BAR", "").warnings())
        .singleElement()
        .asString()
        .contains("1 repeat", "'bar'");
    assertThatThrownBy(() -> read("bar//cars", ""))
        .hasMessage("f:3: 'cars' has 4 letters, but the words before it have 3");
    assertThat(read("guess/words", "opening=each").problems())
        .map(Problem::name)
        .containsExactly("guess", "words");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      bar/bar,car/bar,far              |             | may not peek
      bar/bar,car/bar,cat,far          |             | may not peek
      bar/bar,car                      |             | no game for 1 secret, the first 'far'
      bar/bar,car/bar,car,far/bar      |             | line 4: the secret 'bar' has been found before
      bar/bar,zzz,car                  |             | line 2: 'zzz' is not among
      bar/bar,cat                      |             | 'cat' is none
      bar/bar,cat,car/bar,cat,far      | mode=hard   | 'cat' breaks hard mode after 'bar' got BGG
      bar/bar,car/bar,car,far          | opening=car | the first guess must be 'car'
      bar GGG1/bar BGY1 car GGG2       |             | 'bar' gets BGG, not BGY
      """)
  void theJudgeSaysWhatIsWrong(String answer, String options, String reason) {
    WordlePuzzle puzzle =
        read("bar/car/far/# guesses/cat", options == null ? "" : options)
            .problems()
            .get(0)
            .instance();

    assertThat(domain.judge(puzzle, answer.replace('/', '\n')))
        .isInstanceOfSatisfying(
            Verdict.Invalid.class, invalid -> assertThat(invalid.reason()).contains(reason));
  }

  @Test
  void aStoredStrategyIsShownExportedAndAskedForItsNextGuess(@TempDir Path folder)
      throws IOException {
    Path words = Files.writeString(folder.resolve("words.txt"), "bar\ncar\nfar\n");
    Path out = folder.resolve("out");
    assertThat(Cli.refused("run --domain wordle --problems %s --solver parts:first=zzz", words))
        .contains("'zzz' is not among");
    Cli.ok(
        "run --domain wordle --problems %s --with max-guesses=2 --solver parts --out %s",
        words, out);

    assertThat(Cli.rows(out.resolve("runs.csv")))
        .extracting(row -> row.get("violations"), row -> row.get("score"))
        .containsExactly(tuple("1", "6"));
    assertThat(Cli.ok("export %s", out)).isEqualTo("bar\nbar,car\nbar,car,far\n");
    assertThat(Cli.ok("show %s", out)).contains("Hardest secrets: far (3)");
    assertThat(Cli.ok("show %s --secret far", out)).contains("car BGG", "far GGG");
    assertThat(Cli.ok("show %s --next %s", out, "bar bgg")).contains("Next guess: car");
    assertThat(out.resolve("charts/wordle-histogram.png")).isNotEmptyFile();
  }
}
