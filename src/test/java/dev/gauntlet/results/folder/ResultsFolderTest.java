package dev.gauntlet.results.folder;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import dev.gauntlet.api.InputException;
import dev.gauntlet.api.StopCause;
import dev.gauntlet.divisor.Plans;
import dev.gauntlet.experiment.Experiment;
import dev.gauntlet.experiment.Status;
import dev.gauntlet.plugin.Registry;
import dev.gauntlet.results.Cost;
import dev.gauntlet.results.FinishedRun;
import dev.gauntlet.results.Improvement;
import dev.gauntlet.results.InstanceKey;
import dev.gauntlet.results.Result;
import dev.gauntlet.results.RunKey;
import dev.gauntlet.results.RunRow;
import dev.gauntlet.text.Csv;
import dev.gauntlet.text.Hashes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ResultsFolderTest {
  private static final String LABEL = "@me, \"fast\"";
  private static final String SOLVER = "solver " + LABEL + "=trial";
  private static final String NUMBERS = "4 =four,9";

  @TempDir Path folder;

  private Path out() {
    return folder.resolve("out");
  }

  private static FinishedRun run(int place, String answer) {
    RunKey key = new RunKey(new InstanceKey("divisor", "numbers", place), LABEL, 1, 1);
    Result result =
        new Result(Status.OK, Optional.of(StopCause.TIME), 0, -2.5, Double.NaN, false, "-naïve");
    Cost cost = Plans.cost(12, 1.234, 0.001, Double.NaN, 3);
    return new FinishedRun(
        new RunRow(key.id(), key, "=four", 10_000, Double.NaN, "desk", 2, result, cost),
        Optional.of(answer),
        Map.of("+gain", -1.5),
        List.of(new Improvement(1_500_000, 7, -2.5)));
  }

  private void write(Experiment experiment, FinishedRun... runs) throws IOException {
    try (FolderLock claim = FolderLock.of(experiment);
        ResultsWriter writer = Plans.writer(claim, experiment, "run")) {
      writer.append(List.of(runs));
    }
  }

  private void write(FinishedRun... runs) throws IOException {
    write(Plans.of(folder, NUMBERS, SOLVER), runs);
  }

  private List<String> answers() throws IOException {
    ResultsFolder results = ResultsFolder.read(out());
    try (Answers answers = results.answers(results.runs().stream())) {
      return results.runs().stream().map(row -> answers.of(row.id())).toList();
    }
  }

  private void cut(String name, byte[] whole, int length) throws IOException {
    Files.write(out().resolve(name), Arrays.copyOf(whole, length));
  }

  @Test
  void readsBackAllThatWasWritten() throws IOException {
    FinishedRun run = run(1, "two\nlines, \"quoted\" ü");
    write(run);
    Files.delete(folder.resolve("numbers.txt"));
    ResultsFolder results = ResultsFolder.read(out());
    assertThat(results.runs()).containsExactly(run.row());
    assertThat(answers()).containsExactly("two\nlines, \"quoted\" ü");
    assertThat(gains(results)).containsExactly(entry(run.row().id(), -1.5));
    assertThat(results.instanceOf(run.row()).name()).isEqualTo("=four");
    assertThat(results.instanceOf(run.row()).features())
        .isEqualTo(Map.of("parity", "even", "digits", "1"));
    assertThat(results.load(results.manifest().sets().get(0).source(), new Registry()).instance(2))
        .isEqualTo(9);
  }

  @Test
  void writesTheColumnsOfTheContractWithNoCellThatASpreadsheetWouldRun() throws IOException {
    String id = run(1, "2").row().id();
    write(run(1, "2"));
    assertThat(Files.readAllLines(out().resolve("runs.csv")))
        .containsExactly(
            "run,domain,set,instance,name,solver,seed,round,time_limit_ms,node_limit,host,status,"
                + "stopped_by,violations,score,best_known,bound,proven,nodes,wall_ms,cpu_ms,setup_ms,"
                + "peak_mb,message",
            id
                + ",divisor,numbers,1,'=four,\"'@me, \"\"fast\"\"\",1,1,10000,,desk,ok,"
                + "time,0,-2.5,2,,false,12,1.234,0.001,,3.000,'-naïve");
    assertThat(out().resolve("metrics.csv")).hasContent("run,name,value\n" + id + ",'+gain,-1.5");
    assertThat(out().resolve("traces.csv"))
        .hasContent("run,wall_ms,nodes,score\n" + id + ",1.500,7,-2.5");
  }

  @ParameterizedTest
  @ValueSource(strings = {"=1+1", "+x", "-x", "@x", "'=x", "''-x", "'x", "x=", ""})
  void aGuardedCellIsNoFormulaAndGivesItsTextBack(String text) {
    assertThat(Csv.guarded("\t" + text)).doesNotMatch("\\s*[-=+@].*");
    assertThat(Csv.unguarded(Csv.guarded(text))).isEqualTo(text);
  }

  @Test
  void aRowCutAtAnyByteSparesTheRowsBeforeIt() throws IOException {
    write(run(1, "2"));
    int firstEnd = (int) Files.size(out().resolve("runs.csv"));
    write(run(2, "3"));
    byte[] whole = Files.readAllBytes(out().resolve("runs.csv"));
    for (int length = firstEnd; length < whole.length; length++) {
      cut("runs.csv", whole, length);
      assertThat(ResultsFolder.read(out()).runs())
          .startsWith(run(1, "2").row())
          .allMatch(row -> row.cost().equals(run(1, "2").row().cost()));
    }
    assertThat(ResultsFolder.read(out()).runs()).endsWith(run(2, "3").row());
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3, 4, 5, 6, 7, 20})
  void aResumeReplacesTheDetailsOfARunWhoseRowWasTorn(int bytesLost) throws IOException {
    write(run(1, "2"), run(2, "lost"));
    for (String name : List.of("runs.csv", "answers.jsonl", "metrics.csv", "traces.csv")) {
      byte[] whole = Files.readAllBytes(out().resolve(name));
      cut(name, whole, whole.length - (name.equals("runs.csv") ? 30 : bytesLost));
    }
    assertThat(gains(ResultsFolder.read(out()))).containsOnlyKeys(run(1, "2").row().id());
    write(run(2, "3"));
    assertThat(answers()).containsExactly("2", "3");
    assertThat(out().resolve("answers.jsonl")).content().hasLineCount(2);
    assertThat(out().resolve("metrics.csv")).content().hasLineCount(3);
    assertThat(out().resolve("traces.csv")).content().hasLineCount(3);
  }

  @Test
  void resumesAfterASpreadsheetHasSavedTheRowsInItsOwnStyle() throws IOException {
    write(run(1, "2"));
    Path file = out().resolve("runs.csv");
    String local = Files.readString(file).replaceAll(",(?! )", ";").replace('.', ',');
    Files.writeString(file, "\uFEFF" + local.replace("\n", "\r\n"));
    write(run(2, "3"));
    assertThat(ResultsFolder.read(out()).runs())
        .containsExactly(run(1, "2").row(), run(2, "3").row());
  }

  @Test
  void aResumeKeepsAnswersWhoseKeysWereSortedAndBacksUpWhatItDrops() throws IOException {
    write(run(1, "x"));
    String sorted =
        "{\"answer\": \"x marks the spot\", \"run\": \""
            + run(1, "x").row().id()
            + "\"}\n{\"answer\": \"cut";
    Files.writeString(out().resolve("answers.jsonl"), sorted);
    write(run(2, "3"));
    assertThat(answers()).containsExactly("x marks the spot", "3");
    assertThat(out().resolve("answers.jsonl.bak")).hasContent(sorted);
  }

  @Test
  void anAnswerOfOverTwentyMillionCharactersIsReadBack() throws IOException {
    String large = "y".repeat(21_000_000);
    write(run(1, large), run(2, "3"));
    assertThat(answers().equals(List.of(large, "3"))).isTrue();
  }

  @Test
  void warningsAreReadFromTheNotesOfAManifestThatHasNoKeyForThem() throws IOException {
    write(run(1, "2"));
    Path manifest = out().resolve("manifest.json");
    Files.writeString(
        manifest,
        Files.readString(manifest)
            .replace("\"notes\" : [ ]", "\"notes\" : [\"a: warning: odd\", \"b\"]")
            .replace("\"warnings\" : [ ],", ""));
    assertThat(ResultsFolder.read(out()).manifest().sets().get(0).warnings())
        .containsExactly("a: odd");
  }

  @Test
  void aDamagedRowInTheMiddleGetsItsLine() throws IOException {
    write(run(1, "2"), run(2, "3"));
    Path file = out().resolve("runs.csv");
    Files.writeString(file, Files.readString(file).replaceFirst(",ok,", ",fine,"));
    assertThatThrownBy(() -> ResultsFolder.read(out()))
        .hasMessage(file + ":2: 'fine' is no value of the column status");
  }

  @Test
  void aResumeMayAddSolversAndChangeWhatHasNotRun() throws IOException {
    write(Plans.of(folder, NUMBERS, SOLVER, "solver idle=trial"), run(1, "2"));
    write(
        Plans.of(
            folder,
            " 4,,15,21",
            SOLVER,
            "solver idle=trial:padding=1",
            "solver trial",
            "jobs 1",
            "seeds 2"));
    ResultsFolder results = ResultsFolder.read(out());
    assertThat(results.runs()).hasSize(1);
    assertThat(results.instances()).hasSize(3);
    assertThat(results.manifest().launches())
        .extracting(Manifest.Launch::jobs)
        .containsExactly(2, 1);
    assertThat(results.manifest().sets().get(0).solvers()).containsOnlyKeys(LABEL, "idle", "trial");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      value = {
        "4,9;  :padding=1; seeds 1;        option padding was not set and is now 1",
        "4,9;  ``;         time-limit 1s;  time-limit was 10s and is now 1s",
        "4,9;  ``;         with scale=2;   scale was not set and is now 2",
        "4,15; ``;         seeds 1;        instance 2 of the set 'numbers' has been run, but is now different",
        "4;    ``;         seeds 1;        instance 2 of the set 'numbers' has been run, but is now missing"
      })
  void refusesAChangeToWhatHasRunAndTouchesNothing(
      String numbers, String options, String flag, String change) throws IOException {
    write(run(2, "3"));
    String manifest = Files.readString(out().resolve("manifest.json"));
    assertThatThrownBy(() -> write(Plans.of(folder, numbers, SOLVER + options, flag)))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(change);
    assertThat(out().resolve("manifest.json")).hasContent(manifest);
  }

  @Test
  void aFolderHasOneWriterAtATime() throws IOException {
    try (FolderLock claim = FolderLock.of(Plans.of(folder, NUMBERS, SOLVER))) {
      assertThatThrownBy(() -> write(run(1, "2")))
          .isInstanceOf(InputException.class)
          .hasMessage(claim.path() + ": another Gauntlet is writing to this folder");
    }
    write(run(1, "2"));
    assertThat(answers()).containsExactly("2");
  }

  @Test
  void doesNotOverwriteAFolderOfSomethingElse() throws IOException {
    Path theirs = Files.writeString(Files.createDirectory(out()).resolve("report.html"), "mine");
    assertThatThrownBy(() -> write()).hasMessageContaining("its report.html would be overwritten");
    assertThat(theirs).hasContent("mine");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "{\"format\": 2}; reads format 1, not '2'",
        "{\"format\": 1}; damaged",
        "{\"format; damaged"
      })
  void refusesAManifestThatItCannotRead(String manifest, String cause) throws IOException {
    Files.writeString(folder.resolve("manifest.json"), manifest);
    assertThatThrownBy(() -> ResultsFolder.read(folder))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("manifest.json", cause);
  }

  @Test
  void eachRetryKeepsABackupOfTheRowsAndAnswersThatItDrops() throws IOException {
    write(run(1, "first"));
    String rows = Files.readString(out().resolve("runs.csv"));
    write(Plans.of(folder, NUMBERS, SOLVER, "retry ok"), run(1, "second"));
    write(Plans.of(folder, NUMBERS, SOLVER, "retry ok"));

    assertThat(ResultsFolder.read(out()).runs()).isEmpty();
    assertThat(out().resolve("runs.csv.bak")).hasContent(rows);
    assertThat(out().resolve("answers.jsonl.bak")).content().contains("first");
    assertThat(out().resolve("answers.jsonl.2.bak")).content().contains("second");
  }

  @Test
  void gamesThatASpreadsheetHasSavedAreBackedUpBeforeTheyAreRewritten() throws IOException {
    write();
    String saved = GamesFile.HEADER.strip().replace(',', ';') + "\r\n";
    Files.writeString(out().resolve("games.csv"), saved);
    write();
    assertThat(out().resolve("games.csv")).hasContent(GamesFile.HEADER);
    assertThat(out().resolve("games.csv.bak")).hasContent(saved);
  }

  @Test
  void aResumeCopiesAnInputAgainOnlyIfItsCopyIsDamaged() throws IOException {
    write();
    Path copy = out().resolve("inputs").resolve(Hashes.sha256("4 =four\n9"));
    Files.setLastModifiedTime(copy, FileTime.fromMillis(0));
    write();
    assertThat(Files.getLastModifiedTime(copy).toMillis()).isZero();

    Files.writeString(copy, "4 =four\n8");
    write();
    assertThat(copy).hasContent("4 =four\n9");
  }

  private static Map<String, Double> gains(ResultsFolder folder) {
    Metrics metrics = new Metrics(folder, Set.of());
    return folder.runs().stream()
        .filter(run -> !Double.isNaN(metrics.of("+gain", run)))
        .collect(toMap(RunRow::id, run -> metrics.of("+gain", run)));
  }
}
