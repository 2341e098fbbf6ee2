package dev.gauntlet.cli;

import static dev.gauntlet.cli.StoredBatch.save;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.divisor.Plans;
import dev.gauntlet.results.RunRow;
import dev.gauntlet.results.folder.ResultsFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * A results folder whose CSV files a spreadsheet has saved again is read rightly, or refused by
 * name.
 */
class SpreadsheetTest {
  @TempDir Path folder;
  private Path results;

  private String[] flags(String... more) {
    return Stream.concat(Stream.of(more), Stream.of("problems " + folder.resolve("in")))
        .toArray(String[]::new);
  }

  private List<RunRow> store(String... flags) throws IOException {
    save(folder.resolve("in/a.txt"), "123456789012");
    save(folder.resolve("in/b.txt"), "0.12345678901234");
    results = StoredBatch.write(folder, flags(flags));
    return ResultsFolder.read(results).runs();
  }

  private void resave(String name, UnaryOperator<String> change) throws IOException {
    save(
        results.resolve(name),
        "\uFEFF"
            + change
                .apply(Files.readString(results.resolve(name)))
                .replace("false", "FALSE")
                .replace("\n", "\r\n"));
  }

  private static String rounded(String text) {
    return text.replace("123456789012,", "1.23457E+11,").replace("0.12345678901234", "0.123456789");
  }

  @Test
  void roundedScoresAreRestored() throws IOException {
    List<RunRow> stored =
        store(
            "program a=cat",
            "best-known " + save(folder.resolve("best.csv"), "name,best\nb,0.12345678901234"));
    resave("runs.csv", SpreadsheetTest::rounded);
    resave("instances.csv", SpreadsheetTest::rounded);
    ResultsFolder read = ResultsFolder.read(results);
    assertThat(read.runs()).isEqualTo(stored);
    assertThat(read.instanceOf(stored.get(1)).bestKnown()).isEqualTo(0.12345678901234);
  }

  @Test
  void aRoundedScoreWithNoExactCopyIsRefusedAtItsLine() throws IOException {
    store("program a=cat");
    Files.delete(results.resolve("exact.jsonl"));
    resave("runs.csv", SpreadsheetTest::rounded);
    assertThat(Cli.refused("export %s", results)).contains("runs.csv:2: a spreadsheet has rounded");
  }

  @Test
  void labelsThatWereSavedAsOneNumberAreToldApart() throws IOException {
    List<RunRow> stored = store("program 1.1=cat", "program 1.10=cat", "program 007=cat");
    resave("runs.csv", text -> text.replace(",1.10,", ",1.1,").replace(",007,", ",7,"));
    assertThat(ResultsFolder.read(results).runs()).isEqualTo(stored);
  }

  @Test
  void aLabelWithACommaChangesNoNumber() throws IOException {
    save(folder.resolve("in/a.txt"), "1");
    assertThat(ResultsFolder.read(StoredBatch.write(folder, flags("program 0,5=cat"))).runs())
        .extracting(RunRow::cost)
        .containsExactly(Plans.cost(1, 318, 85.86, 1, 1));
  }

  @Test
  void aResumeKeepsTheUsersColumn() throws IOException {
    store("program a=cat", "only 1");
    resave("runs.csv", text -> "my notes," + text.replaceFirst("\n", "\n\"odd, this\","));
    store("program a=cat");
    assertThat(Cli.rows(results.resolve("runs.csv")))
        .extracting(row -> row.get("my notes"))
        .containsExactly("odd, this", "");
  }

  @Test
  void aScoreWithFewDigitsIsRestoredAndAnotherNumberIsRefused() throws IOException {
    List<RunRow> stored = store("program a=cat");
    resave("runs.csv", text -> text.replace("123456789012,", "1.2E+11,"));
    assertThat(ResultsFolder.read(results).runs()).isEqualTo(stored);
    save(
        results.resolve("runs.csv"),
        Files.readString(results.resolve("runs.csv")).replace("1.2E+11", "1.4E+11"));
    assertThat(Cli.refused("export %s", results)).contains("runs.csv:2: ");
  }

  @Test
  void aResumeAddsTheExactScoresThatAFolderLacks() throws IOException {
    List<RunRow> stored = store("program a=cat");
    Files.delete(results.resolve("exact.jsonl"));
    store("program a=cat");
    resave("runs.csv", SpreadsheetTest::rounded);
    assertThat(ResultsFolder.read(results).runs()).isEqualTo(stored);
  }
}
