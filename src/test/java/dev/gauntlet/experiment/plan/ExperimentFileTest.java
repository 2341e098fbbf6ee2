package dev.gauntlet.experiment.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.gauntlet.api.Budget;
import dev.gauntlet.api.InputException;
import dev.gauntlet.divisor.Plans;
import dev.gauntlet.experiment.Batch;
import dev.gauntlet.experiment.Contender;
import dev.gauntlet.experiment.Experiment;
import dev.gauntlet.experiment.Limits;
import dev.gauntlet.experiment.Machine;
import dev.gauntlet.experiment.Match;
import dev.gauntlet.plugin.Registry;
import dev.gauntlet.settings.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExperimentFileTest {
  private static final String TWO_BATCHES =
      """
      format = 1
      domain = "divisor"
      problems = "numbers.txt"
      time-limit = "1s"
      jobs = 1
      out = "here"

      [[batch]]
      solver = ["trial", "r=trial:order=random"]
      with = { scale = 2 }
      only = [1, "3-4"]

      [[batch]]
      solver = "trial"
      time-limit = ["2s", "3s"]
      node-limit = 1e6
      [batch.where]
      digits = [2, 3]
      """;

  @TempDir Path folder;

  private Experiment plan(String text, String... flags) throws IOException {
    Files.writeString(folder.resolve("numbers.txt"), "4\n9\n10\n100\n");
    Path file = Files.writeString(folder.resolve("study.toml"), text);
    return Plans.planner().plan(file.toString(), Plans.flags(flags));
  }

  private static Stream<String> numbers(Batch batch) {
    return batch.instances().stream().map(instance -> instance.set().draw(instance.number()));
  }

  private static Stream<Limits> limits(Experiment experiment) {
    return experiment.batches().stream()
        .flatMap(batch -> batch.contenders().stream())
        .map(Contender::limits);
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", " \r\n\r\n"})
  void topLevelKeysAreDefaultsAndPathsAreRelativeToTheFile(String lineEnd) throws IOException {
    Experiment experiment = plan("\uFEFF" + TWO_BATCHES.replace("\n", lineEnd));
    assertThat(experiment.name()).isEqualTo("study");
    assertThat(experiment.out()).contains(folder.resolve("here"));
    assertThat(numbers(experiment.batches().get(0))).containsExactly("8", "20", "200");
    assertThat(numbers(experiment.batches().get(1))).containsExactly("10", "100");
    assertThat(limits(experiment))
        .extracting(each -> each.timeNanos() / 1_000_000_000, Limits::nodes)
        .containsExactly(
            tuple(1L, Budget.UNLIMITED),
            tuple(1L, Budget.UNLIMITED),
            tuple(2L, 1_000_000L),
            tuple(3L, 1_000_000L));
  }

  @Test
  void flagsOverrideEveryBatch() throws IOException {
    Experiment experiment = plan(TWO_BATCHES, "time-limit 5us", "jobs 2", "with scale=1");
    assertThat(experiment.jobs()).isEqualTo(2);
    assertThat(limits(experiment).map(Limits::timeNanos)).containsExactly(5000L, 5000L, 5000L);
    assertThat(numbers(experiment.batches().get(0))).containsExactly("4", "10", "100");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      value = {
        "format = 1;       format = 2;        1;  this Gauntlet reads format 1, not 2",
        "jobs = 1;         job = 1;           5;  Did you mean 'jobs'?",
        "jobs = 1;         jobs = [1, 2];     5;  jobs takes one value",
        "jobs = 1;         jobs = one;        5;  not valid TOML",
        "jobs = 1;         domain = 1;        5;  not valid TOML: Duplicate key",
        "jobs = 1;         Domain = 1;        5;  domain is given twice",
        "\"here\";         \"here;            6;  not valid TOML",
        "scale = 2;        scale = 0;         10; scale must be from 1 to 100",
        "solver = \"trial; solver = \"trail;  14; Did you mean 'trial'?",
        "\"3s\";           3;                 15; expected a time",
        "node-limit = 1e6; jobs = 2;          16; jobs holds for all batches",
        "digits;           digit;             17; Did you mean 'digits'?",
        "solver = \"trial\"; ``;              13; solver is missing"
      })
  void aFaultGetsFileLineAndCause(String right, String wrong, int line, String cause) {
    assertThatThrownBy(() -> plan(TWO_BATCHES.replace(right, wrong)))
        .isInstanceOf(InputException.class)
        .hasMessageStartingWith(folder.resolve("study.toml") + ":" + line + ": ")
        .hasMessageContaining(cause);
  }

  @Test
  void aBatchNeedsDoubleBrackets() {
    assertThatThrownBy(() -> plan("\n[batch]\nsolver = 'trial'\n"))
        .hasMessageEndingWith("study.toml:2: begin each batch with [[batch]]");
  }

  @Test
  void offersTheNearestBundledExperiment() {
    assertThatThrownBy(() -> Plans.planner().plan("tuor", Plans.flags()))
        .hasMessageContaining("Did you mean 'tour'?");
  }

  @Test
  void aFileWithOnlyTopLevelKeysOfAMatchIsAMatch() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("m.toml"),
            "domain = 'uttt'\nsolver = ['random', 'mcts']\nmove-nodes = '1k'\ngames = 4\n");
    Experiment experiment =
        new Planner(new Registry(), Machine.here()).plan(file.toString(), new Settings(Map.of()));
    assertThat(experiment.batches()).isEmpty();
    assertThat(experiment.matches()).singleElement().extracting(Match::pairs).isEqualTo(2);
  }
}
