package dev.gauntlet.problems;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Sense;
import dev.gauntlet.divisor.Plans;
import dev.gauntlet.experiment.Batch;
import dev.gauntlet.experiment.Experiment;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BestKnownTest {
  @TempDir Path folder;

  /** The third instance is named 1, so that a name and a place can be told apart. */
  private Experiment plan(String table, String... flags) throws IOException {
    Path file = Files.writeString(folder.resolve("best.csv"), table);
    Stream<String> all =
        Stream.concat(Stream.of(flags), Stream.of("solver trial", "best-known " + file));
    return Plans.of(folder, "4 four,9 Nine,25 1", all.toArray(String[]::new));
  }

  private static Stream<Double> scores(Experiment experiment) {
    return experiment.batches().get(0).instances().stream().map(Instance::bestKnown);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "index,length\n1,2\n2,\n3,5.5\n",
        "name,best\nFOUR,2\n1,5.5\n",
        "Records\n\nOptimum;Source;Instance\n5,5;me;1\n2;;four\n2;;four\n"
      })
  void matchesRowsByPlaceOrByName(String table) throws IOException {
    assertThat(scores(plan(table))).containsExactly(2.0, Double.NaN, 5.5);
  }

  private List<Double> scores(String instances, String table) throws IOException {
    Path file = Files.writeString(folder.resolve("best.csv"), table.replace('/', '\n'));
    return scores(Plans.of(folder, instances, "solver trial", "best-known " + file)).toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "4 alpha,9 beta,25 gamma; index,name,best/1,gamma,30/2,beta,20/3,alpha,10/4,delta,40",
        "4 0000,9 0001,25 0002;   instance,best/0,10/1,20/2,30",
        "4 0000,9 0001,25 0002;   instance,best/1,10/2,20/3,30",
        "4 0001,9 0002,25 0005;   name,best/5,30/2,20/1,10",
        "4 0002,9 0003,25 0004;   instance,best/2,10/3,20/4,30",
        "4 t,9 t,25 u;            instance,name,best/1,t,10/2,t,20/3,u,30",
        "4,9,25;                  index,name,best/1,a,10/2,b,20/3,c,30"
      })
  void aNameOutranksANumberEvenIfASpreadsheetDroppedItsZeros(String instances, String table)
      throws IOException {
    assertThat(scores(instances, table)).containsExactly(10.0, 20.0, 30.0);
  }

  @Test
  void digitsThatMayBeANameOrANumberAreRefused() {
    assertThatThrownBy(() -> scores("4 0000,9 0001,25 0002", "instance,best/1,10/2,20"))
        .hasMessageContaining("best.csv:2: '1' may be the name");
  }

  @Test
  void numbersCountInTheWholeSetWhateverIsPicked() throws IOException {
    Experiment experiment = plan("index,value\n1,2\n2,3\n", "only 2", "target best-known");
    Batch batch = experiment.batches().get(0);
    assertThat(batch.target().orElseThrow().score(batch.instances().get(0).bestKnown(), Sense.MAX))
        .isEqualTo(3);
    assertThat(experiment.notes()).isEmpty();
  }

  @Test
  void saysHowManyRowsMatchNothing() throws IOException {
    assertThat(plan("name,value\nnine,3\nten,2\n7,7\n").notes())
        .containsExactly(folder.resolve("best.csv") + ": no instance matches 2 rows");
  }

  @Test
  void severalSetsNeedAColumnThatTellsThemApart() throws IOException {
    String other = "problems " + Files.writeString(folder.resolve("other.txt"), "49");
    assertThat(scores(plan("set,index,value\nother,1,7\nnumbers,1,2\n", other)))
        .startsWith(7.0, 2.0);
    assertThatThrownBy(() -> plan("index,value\n1,7\n", other))
        .hasMessageEndingWith(
            "best.csv:2: '1' fits several instances; a column 'set' tells sets apart");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "1,2/1,3; :3: an earlier row gives this instance 2",
        "0,2;     :2: index must be from 1",
        ",2;      :2: this row names no instance",
        "1,two;   :2: 'two' is not a number",
        "9,2;     : no row gives a score"
      })
  void aFaultGetsFileLineAndCause(String rows, String message) {
    assertThatThrownBy(() -> plan("index,value\n" + rows.replace('/', '\n')))
        .isInstanceOf(InputException.class)
        .hasMessageStartingWith(folder.resolve("best.csv") + message);
  }
}
