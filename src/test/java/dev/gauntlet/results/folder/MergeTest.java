package dev.gauntlet.results.folder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gauntlet.api.InputException;
import dev.gauntlet.api.StopCause;
import dev.gauntlet.divisor.Plans;
import dev.gauntlet.experiment.Experiment;
import dev.gauntlet.experiment.Shard;
import dev.gauntlet.experiment.Status;
import dev.gauntlet.plugin.Registry;
import dev.gauntlet.results.FinishedRun;
import dev.gauntlet.results.GameRow;
import dev.gauntlet.results.Improvement;
import dev.gauntlet.results.InstanceKey;
import dev.gauntlet.results.Result;
import dev.gauntlet.results.RunKey;
import dev.gauntlet.results.RunRow;
import dev.gauntlet.text.Hashes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.apache.commons.io.function.IOConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MergeTest {
  private static final String NUMBERS = "4,9,25";

  @TempDir Path folder;

  private static FinishedRun run(int place, String answer) {
    RunKey key = new RunKey(new InstanceKey("divisor", "numbers", place), "trial", 1, 1);
    Result result =
        new Result(Status.OK, Optional.of(StopCause.DONE), 0, place, Double.NaN, false, "");
    return new FinishedRun(
        new RunRow(
            key.id(),
            key,
            "",
            10_000,
            Double.NaN,
            "node" + place,
            Double.NaN,
            result,
            Plans.cost(1, 1, 1, 1, 1)),
        Optional.of(answer),
        Map.of("gain", 1.5),
        List.of(new Improvement(1_500_000, 7, place)));
  }

  private Path write(
      String name,
      Experiment experiment,
      UnaryOperator<Manifest.Launch> launch,
      IOConsumer<ResultsWriter> work)
      throws IOException {
    try (FolderLock claim = FolderLock.at(folder.resolve(name));
        ResultsWriter writer =
            new ResultsWriter(
                claim,
                experiment,
                launch.apply(Manifest.Launch.of(experiment, name)),
                claim.path(),
                key -> true)) {
      work.accept(writer);
      return claim.path();
    }
  }

  private Path batch(String name, String numbers, String flag, FinishedRun... runs)
      throws IOException {
    return write(
        name,
        Plans.of(folder, numbers, "solver trial", flag),
        same -> same,
        writer -> writer.append(List.of(runs)));
  }

  private Path batch(String name, FinishedRun... runs) throws IOException {
    return batch(name, NUMBERS, "seeds 1", runs);
  }

  private Path games(String name, String rival, int... numbers) throws IOException {
    Experiment match =
        Plans.planner()
            .planMatch(
                Plans.flags("solver a=random", "solver " + rival + "=random", "openings none"));
    return write(
        name,
        match,
        same -> same,
        writer -> {
          Path log = Files.createDirectories(writer.logs()).resolve("a.log");
          for (int number : numbers) {
            boolean odd = number % 2 == 1;
            writer.append(
                new GameRow(
                    "uttt",
                    number,
                    (number + 1) / 2,
                    "",
                    odd ? "a" : rival,
                    odd ? rival : "a",
                    GameRow.Winner.DRAW,
                    GameRow.Reason.NORMAL,
                    "",
                    List.of(),
                    "",
                    name));
            Files.writeString(
                log,
                "[game " + number + "]\n" + name + "\n",
                StandardOpenOption.CREATE,
                StandardOpenOption.APPEND);
          }
        });
  }

  private Path all() {
    return folder.resolve("all");
  }

  private Merge.Added merge(Path... sources) throws IOException {
    try (FolderLock claim = FolderLock.at(all())) {
      return Merge.into(claim, List.of(sources));
    }
  }

  @Test
  void theFilesAreThoseOfOneProcessHoweverOftenTheyAreMerged() throws IOException {
    Path whole = batch("whole", run(1, "2"), run(2, "3\nü"), run(3, "5"));
    Path one = batch("one", run(1, "2"));
    Path two = batch("two", run(2, "3\nü"), run(3, "5"), run(1, "again"));

    assertThat(merge(one).runs()).isEqualTo(1);
    assertThat(merge(one, all(), two))
        .isEqualTo(new Merge.Added(2, 2, 0, List.of("2 results came twice; the first was kept")));
    assertThat(merge(two).runs()).isZero();
    for (String name :
        List.of(
            "runs.csv",
            "answers.jsonl",
            "metrics.csv",
            "traces.csv",
            "instances.csv",
            "inputs/" + Hashes.sha256("4\n9\n25"))) {
      assertThat(all().resolve(name)).hasSameBinaryContentAs(whole.resolve(name));
    }
    Manifest manifest = ResultsFolder.read(all()).manifest();
    assertThat(manifest.sets()).isEqualTo(ResultsFolder.read(whole).manifest().sets());
    assertThat(manifest.launches())
        .extracting(Manifest.Launch::command)
        .containsExactly("one", "two");
  }

  @Test
  void aRowThatAKillHasTornIsLeftOutWithItsDetails() throws IOException {
    Path killed = batch("killed", run(1, "2"), run(2, "lost"));
    byte[] rows = Files.readAllBytes(killed.resolve("runs.csv"));
    Files.write(killed.resolve("runs.csv"), Arrays.copyOf(rows, rows.length - 30));
    merge(killed, batch("again", run(2, "3")));

    assertThat(all().resolve("answers.jsonl")).content().hasLineCount(2).doesNotContain("lost");
    assertThat(all().resolve("traces.csv")).content().hasLineCount(3);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "4,9,25; time-limit 1s; time-limit was 10s and is now 1s",
        "4,9,25; with scale=2;  scale was not set and is now 2",
        "4,9,49; seeds 1;       instance 3 of the set 'numbers' is different"
      })
  void foldersThatDisagreeAreRefusedAndNothingIsAdded(String numbers, String flag, String cause)
      throws IOException {
    Path one = batch("one", run(1, "2"));
    Path other = batch("other", numbers, flag, run(2, "3"));

    assertThatThrownBy(() -> merge(one, other))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll(other.toString(), cause);
    assertThat(ResultsFolder.read(all()).runs()).isEmpty();
  }

  @Test
  void ofTwoVersionsOfASetTheOneWithAllInstancesStays() throws IOException {
    Path shorter = batch("shorter", "4", "seeds 1", run(1, "2"));
    merge(shorter, batch("longer", run(3, "5")), shorter);
    ResultsFolder merged = ResultsFolder.read(all());

    assertThat(merged.load(merged.manifest().sets().get(0).source(), new Registry()).instance(3))
        .isEqualTo(25);
  }

  @Test
  void saysWhichShardsAreMissingOrUnfinished() throws IOException {
    Path shard =
        write(
            "shard",
            Plans.of(folder, NUMBERS, "solver trial"),
            launch -> launch.limitedTo(new Shard(2, 3), 5),
            writer -> writer.append(List.of(run(2, "3"))));

    assertThat(merge(shard).notes())
        .containsExactly(
            shard + " is unfinished: it has 1 of its 5 results",
            "of 3 shards, these are missing: 1, 3");
  }

  @Test
  void aPairKeepsItsNumberUnlessThatIsTakenAndItsLogFollows() throws IOException {
    merge(games("x", "b", 3), games("y", "b", 1, 2, 4), games("z", "c", 2, 1));

    assertThat(ResultsFolder.read(all()).games())
        .extracting(game -> game.game() + game.first() + game.second() + game.host())
        .containsExactly("3abx", "1aby", "2bay", "4bay", "6caz", "5acz");
    assertThat(all().resolve("logs/a.log"))
        .content()
        .startsWith("[game 3]\nx\n")
        .endsWith("[game 6]\nz\n[game 5]\nz\n");
  }

  @Test
  void aGameOfAPlayerAgainstItselfGetsItsLine() throws IOException {
    Path source = games("x", "b", 1);
    Path file = source.resolve("games.csv");
    Files.writeString(file, Files.readString(file).replace(",a,b,", ",a,a,"));

    assertThatThrownBy(() -> merge(source)).hasMessage(file + ":2: a player cannot meet itself");
  }

  @Test
  void aRunThatEndedOtherwiseTheSecondTimeIsNamed() throws IOException {
    Path crashed = batch("crashed", run(1, "2"));
    Path runs = crashed.resolve("runs.csv");
    Files.writeString(runs, Files.readString(runs).replace(",ok,", ",crashed,"));
    assertThat(merge(crashed, batch("retried", run(1, "2"))).notes())
        .anyMatch(note -> note.startsWith("1 run had another status the second time"));
  }
}
