package dev.gauntlet.domain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gauntlet.api.Domain;
import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.ProblemSet;
import dev.gauntlet.domain.grid.GridDomain;
import dev.gauntlet.domain.qubo.QuboDomain;
import dev.gauntlet.domain.wordle.WordleDomain;
import dev.gauntlet.text.TextFile;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Files that almost fit a format are read rightly, or get a warning or a refusal. None is silent.
 */
class NearMissFilesTest {
  private static <I> ProblemSet<I> read(
      Domain<I, ?> domain, String name, String rows, Map<String, String> options) {
    return domain.read(TextFile.of(name, rows.replace(" / ", "\n") + "\n"), new Options(options));
  }

  @ParameterizedTest
  @ValueSource(strings = {"# allowed words", "# valid words", "# Guesses (10657):"})
  void commonHeadingsStartTheGuesses(String heading) {
    String file = "# answers / mango / lemon / %s / melon / apple";
    WordleDomain wordle = new WordleDomain();
    assertThat(
            wordle.instanceText(
                read(wordle, "w.txt", file.formatted(heading), Map.of())
                    .problems()
                    .get(0)
                    .instance()))
        .isEqualTo(
            wordle.instanceText(
                read(wordle, "w.txt", file.formatted("# guesses"), Map.of())
                    .problems()
                    .get(0)
                    .instance()));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "w.txt | mango / # guesses from the other list / melon",
        "w.txt | # hard mode / mango / melon",
        "w.csv | fruit / mango / lemon",
        "w.csv | word,is_answer / mango,1 / aahed,0"
      })
  void aWordFileThatMayMeanSomethingElseGetsAWarning(String name, String rows) {
    assertThat(read(new WordleDomain(), name, rows, Map.of()).warnings()).hasSize(1);
  }

  @Test
  void anEnergyOffsetIsApplied() {
    assertThat(
            read(
                    new QuboDomain(),
                    "q.qubo",
                    "c Energy offset: 5 / p qubo 0 2 1 1 / 0 0 -3 / 0 1 4",
                    Map.of())
                .problems()
                .get(0)
                .instance()
                .offset())
        .isEqualTo(5);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "# maximize / 0 0 1 / 0 1 2",
        "# add an offset of 7 / 0 0 1 / 0 1 2",
        "% ring / 4 4 4 / 2 1 1 / 3 2 1 / 4 3 1 / 4 1 1"
      })
  void aQuboThatMayMeanSomethingElseGetsAWarning(String rows) {
    assertThat(read(new QuboDomain(), "q.txt", rows, Map.of("vartype", "spin")).warnings())
        .hasSize(1);
  }

  @ParameterizedTest
  @CsvSource({
    "10 10 / 0 0 0 0 / 0 1 1 0, g.txt:1",
    "0 0 100 / 0 100 0 / 100 0 0, g.txt:1",
    "0 0 0 / 0 1 0 / 0 0 0 /  / 0 0 0 / 1 1 0 / 0 0 0, g.txt:5"
  })
  void costsASizeLineAndASecondMapAreNoArena(String rows, String line) {
    assertThatThrownBy(() -> read(new GridDomain(), "g.txt", rows, Map.of()))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(line);
  }
}
