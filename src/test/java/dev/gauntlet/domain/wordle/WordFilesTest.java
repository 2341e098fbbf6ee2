package dev.gauntlet.domain.wordle;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gauntlet.api.Budget;
import dev.gauntlet.api.InputException;
import dev.gauntlet.api.ProblemSet;
import dev.gauntlet.api.Verdict;
import dev.gauntlet.api.wordle.WordlePuzzle;
import dev.gauntlet.domain.Trials;
import dev.gauntlet.text.TextFile;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Word lists and strategies as people save them. In the texts, {@code ~} stands for a line end. */
class WordFilesTest {
  private final WordleDomain domain = new WordleDomain();

  private ProblemSet<WordlePuzzle> read(String name, String text, String options) {
    return domain.read(TextFile.of(name, text.replace('~', '\n')), Trials.options(options));
  }

  private WordlePuzzle puzzle(String text) {
    return read("f", text, "").problems().get(0).instance();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          f     | export const list = ["mango", "lemon"];                         | lemon mango | 2 | 0
          f     | // fruit~const L: string[] = ['mango',~'lemon',]~export default L | lemon mango | 2 | 0
          f     | {~ "items": [~  "mango",~  "lemon"~ ]~}                         | lemon mango | 2 | 0
          f     | {"mango": 0.5, "lemon": 0.25}                                   | lemon mango | 2 | 1
          f     | {"version": 2, "guesses": ["aahed"], "answers": ["mango"]}      | mango       | 2 | 1
          f     | cigar~rebut~# Guesses:~aahed~aalii                              | cigar rebut | 4 | 0
          f     | # Guesses:~aahed~# Answers:~cigar                               | cigar       | 2 | 0
          f     | # Guesses:~aahed~aalii                                          | aahed aalii | 2 | 0
          f     | words~cigar~rebut                                               | cigar rebut | 2 | 0
          f     | guess~cigar                                                     | cigar guess | 2 | 1
          f.csv | guess,shade~mango,amber~lemon,green                             | lemon mango | 2 | 0
          f.csv | mango,lemon                                                     | lemon mango | 2 | 1
          f     | mango,amber~lemon,green                             | amber green lemon mango | 4 | 1
          f     | 1+2=3~4+5=9                                                     | 1+2=3 4+5=9 | 2 | 0
          f     | アイウエオ~カキクケ2                                            | アイウエオ カキクケ2 | 2 | 0
          """)
  void aFileGivesTheListsThatItsAuthorMeant(
      String name, String text, String secrets, int guesses, int warnings) {
    ProblemSet<WordlePuzzle> set = read(name, text, "");
    WordlePuzzle puzzle = set.problems().get(0).instance();
    assertThat(puzzle.lexicon().answers()).containsExactly(secrets.split(" ", -1));
    assertThat(puzzle.lexicon().guesses()).hasSize(guesses);
    assertThat(set.warnings()).hasSize(warnings);
    assertThat(domain.identity(puzzle(domain.instanceText(puzzle))))
        .isEqualTo(domain.identity(puzzle));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          f.csv | title,shade~mango,amber~lemon,green | f.csv:1: this table has no column 'word'
          f     | cigar 12345~rebut 23456             | f:1: '12345' has no letter
          f     | cigar~re#ut                         | f:2: 're#ut' is no word
          f     | # mode: tough~cigar                 | f:1: mode must be
          f     | cigar~# guesses~cat                 | the guesses have 3 letters
          f     | const a =~["mango",~7]              | f:3: expected a word in quotes
          f     | ["mango"]; const b = ["lemon"]      | f:1: the text goes on
          f     | {"a": ["mango"],~"b": ["lemon"]}    | f:2: both 'a' and 'b' hold an array
          f     | ["mango",                           | f:1: not valid JSON
          """)
  void aFaultHasItsLineAndCause(String name, String text, String message) {
    assertThatThrownBy(() -> read(name, text, ""))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void aNamedFormatSettlesWhatTheFirstLineIs() {
    assertThat(
            read("f", "words~cigar", "format=list")
                .problems()
                .get(0)
                .instance()
                .lexicon()
                .answers())
        .containsExactly("cigar", "words");
    assertThat(
            read("f", "guess~cigar", "format=csv").problems().get(0).instance().lexicon().answers())
        .containsExactly("cigar");
  }

  @Test
  void commentsSetOptionsWithAColonToo() {
    WordlePuzzle puzzle = puzzle("# mode: hard~# Max guesses: 3~cigar~rebut");
    assertThat(puzzle.hard()).isTrue();
    assertThat(puzzle.maxGuesses()).isEqualTo(3);
  }

  @Test
  void aListPastALimitIsRefusedWithThatLimit() {
    String words =
        IntStream.rangeClosed(100_000, 150_000).mapToObj(Integer::toString).collect(joining("~"));
    assertThatThrownBy(() -> puzzle(words))
        .hasMessageStartingWith("f:50001:")
        .hasMessageContaining("50,000");
    assertThatThrownBy(() -> puzzle("[" + " ".repeat(10_000_000)))
        .hasMessageContaining("10,000,000 characters");
  }

  @Test
  void wordsOfSymbolsCanBeSolvedJudgedAndShown() {
    WordlePuzzle sums = puzzle("1+2=3~4+5=9");
    assertThat(Trials.solve(domain, sums, "optimal", Budget.UNLIMITED).score()).isEqualTo(3);
    String answer =
        Trials.solve(domain, sums, "parts:first=4+5=9+1+2=3", Budget.UNLIMITED)
            .outcome
            .answer()
            .orElseThrow();
    assertThat(answer).isEqualTo("4+5=9,1+2=3\n4+5=9");
    assertThat(WordlePicture.next(new WordleJudge(sums, answer), "4+5=9 BGBGB"))
        .contains("Next guess: 1+2=3");
    assertThat(Trials.solve(domain, puzzle("bg1~by2"), "optimal", Budget.UNLIMITED).score())
        .isEqualTo(3);
  }

  @Test
  void aStrategyMayBeAJsonTree() {
    WordlePuzzle fruit = puzzle("mango~lemon");
    for (String tree :
        List.of(
            "export default {\"guess\":\"mango\",\"map\":{\"10101\":\"lemon\"}}",
            "{\"map\": {\"YBYBY\": {\"guess\": \"lemon\"}}, \"guess\": \"mango\"}")) {
      assertThat(domain.judge(fruit, tree))
          .isEqualTo(domain.judge(fruit, "mango\nmango,lemon"))
          .isInstanceOf(Verdict.Valid.class);
    }
    assertThat(domain.judge(fruit, "{\"guess\":\"mango\",\"map\":{\"00000\":\"lemon\"}}"))
        .isInstanceOf(Verdict.Invalid.class);
  }
}
