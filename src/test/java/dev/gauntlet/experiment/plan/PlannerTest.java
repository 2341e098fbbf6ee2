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
import dev.gauntlet.experiment.SolverDefinition;
import dev.gauntlet.plugin.Registry;
import dev.gauntlet.problems.Instance;
import dev.gauntlet.problems.InstanceSet;
import dev.gauntlet.settings.Setting;
import dev.gauntlet.settings.SettingValue;
import dev.gauntlet.settings.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlannerTest {
  private static final String NUMBERS = "4,9,10,15,100";
  @TempDir Path folder;

  private Batch batch(String... flags) throws IOException {
    return Plans.of(folder, NUMBERS, flags).batches().get(0);
  }

  private Limits limits(String... flags) throws IOException {
    return batch(flags).contenders().get(0).limits();
  }

  @Test
  void theDefaultsFitTheMachine() throws IOException {
    Experiment experiment = Plans.of(folder, NUMBERS, "solver trial");
    assertThat(experiment.jobs()).isEqualTo(2);
    assertThat(experiment.notes()).isEmpty();
    assertThat(experiment.batches().get(0).seeds()).isEqualTo(1);
    Limits usual = new Limits(10_000_000_000L, Budget.UNLIMITED, 1L << 30, 300_000_000_000L);
    assertThat(limits("solver trial")).isEqualTo(usual);
    assertThat(limits("solver trial", "jobs 1")).isEqualTo(usual);
  }

  @Test
  void warnsOfMoreJobsOrHeapThanTheMachineHas() throws IOException {
    assertThat(Plans.of(folder, NUMBERS, "solver trial", "jobs 3", "memory-limit 2g").notes())
        .containsExactly(
            "3 jobs share 2 cores, so times will be too long",
            "the heaps of 3 jobs may not fit this machine's memory");
  }

  @Test
  void offLinuxAnOutsideProgramGetsANoteOnWhatIsMissing() {
    Settings flags =
        new Settings(
            Map.of(
                Setting.PROBLEMS, List.of(SettingValue.ofFlag(Setting.PROBLEMS, "slide/graded")),
                Setting.PROGRAM, List.of(SettingValue.ofFlag(Setting.PROGRAM, "p=echo R"))));
    assertThat(
            new Planner(new Registry(), new Machine("", "", 2, 4096, "Mac OS X 15", ""))
                .plan(flags)
                .notes())
        .singleElement()
        .asString()
        .contains("only on Linux");
  }

  @Test
  void aNodeLimitOrATotalTimeLiftsTheDefaultTimeLimit() throws IOException {
    assertThat(limits("solver trial", "node-limit 5M").timeNanos())
        .isEqualTo(TimeUnit.HOURS.toNanos(1));
    assertThat(limits("solver trial", "total-time 1s").timeNanos()).isEqualTo(Budget.UNLIMITED);
  }

  @Test
  void aLabelIsTheTextAsTypedUnlessOneIsGiven() throws IOException {
    assertThat(batch("solver Trial:Order=RANDOM", "solver my best = trial:padding=3").contenders())
        .extracting(
            Contender::label,
            each -> ((Contender.JavaSolver) each).name(),
            each -> ((Contender.JavaSolver) each).options().given())
        .containsExactly(
            tuple("Trial:Order=RANDOM", "trial", Map.of("order", "random")),
            tuple("my best", "trial", Map.of("padding", "3")));
  }

  @Test
  void sweepsCrossAndEachLabelNamesItsValues() throws IOException {
    assertThat(
            batch("solver t=trial:order=random,padding=1|2", "node-limit 1k|2k", "time-limit 1s")
                .contenders())
        .extracting(
            Contender::label,
            each -> ((Contender.JavaSolver) each).options().given().get("padding"),
            each -> each.limits().nodes())
        .containsExactly(
            tuple("t:padding=1@node-limit=1k", "1", 1000L),
            tuple("t:padding=1@node-limit=2k", "1", 2000L),
            tuple("t:padding=2@node-limit=1k", "2", 1000L),
            tuple("t:padding=2@node-limit=2k", "2", 2000L));
  }

  @Test
  void aDefinitionDoesNotDependOnItsSpelling() throws IOException {
    assertThat(
            batch("solver TRIAL:order=rising", "time-limit 1000ms")
                .contenders()
                .get(0)
                .definition()
                .entries())
        .isEqualTo(
            batch("solver trial", "time-limit 1s").contenders().get(0).definition().entries())
        .containsAllEntriesOf(Map.of("solver", "trial", "time-limit", "1s"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "only 4, 1-2;       seeds 1;          [1, 2, 4]",
        "only 3-;           seeds 1;          [3, 4, 5]",
        "where digits=1|3;  seeds 1;          [1, 2, 5]",
        "where Parity=EVEN; where digits=2;   [3]",
        "only 2-4;          where parity=odd; [2, 4]"
      })
  void picksInstancesByPlaceAndFeature(String first, String second, String places)
      throws IOException {
    assertThat(
            batch("solver trial", first, second).instances().stream()
                .map(Instance::number)
                .toList())
        .hasToString(places);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '"',
      value = {
        "domain divizor;                     Did you mean 'divisor'?",
        "problems nowhere.txt;               there is no file, folder or bundled set 'nowhere.txt'",
        "with scal=2;                        Did you mean 'scale'?",
        "with scale;                         expected KEY=VALUE, not 'scale'",
        "solver trail;                       Did you mean 'trial'?",
        "solver trial:oder=random;           Did you mean 'order'?",
        "solver trial:padding=1|-1;          padding must be from 0 to 1000000, not '-1'",
        "solver trial:padding=1,padding=2;   the option padding is given twice",
        "solver =trial;                      the label before '=' is empty",
        "solver trial=faulty:fault=lie;      two solvers are labelled 'trial'",
        "only 2-6;                           '2-6' is no range within the instance numbers 1 to 5",
        "only 0;                             '0' is no range",
        "only first;                         or instance numbers such as 1-100,250",
        "where digit=1;                      Did you mean 'digits'?",
        "where digits=7;                     no instance has digits=7",
        "time-limit 1s|5;                    expected a time",
        "memory-limit 1m;                    must be at least 16m",
        "target best-known;                  instance 1 of numbers has no best-known score",
        "target high;                        expected a number",
        "seeds 0;                            is too small"
      })
  void aFaultNamesItsFlagAndCause(String flag, String cause) {
    assertThatThrownBy(() -> batch("solver trial", flag))
        .isInstanceOf(InputException.class)
        .hasMessageStartingWith("--" + flag.substring(0, flag.indexOf(' ')) + ": ")
        .hasMessageContaining(cause);
  }

  @Test
  void aFaultInAProblemFileGetsItsLine() {
    assertThatThrownBy(() -> Plans.of(folder, "4,,x", "solver trial"))
        .hasMessageStartingWith(folder.resolve("numbers.txt") + ":3: the number must be");
  }

  @Test
  void aFolderIsOneSetInNaturalOrderWithoutItsHiddenFiles() throws IOException {
    Path set = Files.createDirectory(folder.resolve("many"));
    Files.writeString(set.resolve("n10.txt"), "10");
    Files.writeString(set.resolve("n9.txt"), "9");
    Files.writeString(set.resolve(".notes"), "no number");
    InstanceSet<?> read = batch("solver trial", "problems " + set, "with scale=2").sets().get(0);
    assertThat(read.source().name()).isEqualTo("many");
    assertThat(IntStream.rangeClosed(1, read.size()).mapToObj(read::draw))
        .containsExactly("18", "20");
  }

  @Test
  void differentFilesOfOneNameAreDifferentSets() throws IOException {
    Path namesake = Files.writeString(folder.resolve("numbers.csv"), "6");
    assertThat(batch("solver trial", "problems " + namesake).sets())
        .extracting(set -> set.source().name())
        .containsExactly(
            folder.resolve("numbers.csv").toString(), folder.resolve("numbers.txt").toString());
  }

  @Test
  void theProgramsOfASweepDifferOnlyInTheirParameter() throws IOException {
    List<SolverDefinition> definitions =
        batch("program p=echo --width={w} 7", "param p:w=10|0.5").contenders().stream()
            .filter(Contender.OutsideProgram.class::isInstance)
            .map(Contender::definition)
            .toList();
    assertThat(definitions)
        .extracting(each -> each.options().given().get("w"))
        .containsExactly("10", "0.5");
    assertThat(definitions.get(0).without("w")).isEqualTo(definitions.get(1).without("w"));
  }
}
