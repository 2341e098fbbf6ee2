package dev.gauntlet.experiment.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gauntlet.api.BasicSolver;
import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.api.Run;
import dev.gauntlet.divisor.Plans;
import dev.gauntlet.experiment.Definitions;
import dev.gauntlet.settings.SettingValue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SolverChoiceTest {
  @TempDir Path folder;

  private static final class Versioned extends BasicSolver<Integer, String> {
    private final int version;

    Versioned(int version) {
      super("divisor", "versioned", "", Parameter.file("table", ""));
      this.version = version;
    }

    @Override
    public int version() {
      return version;
    }

    @Override
    public Outcome<String> solve(Integer number, Run run) {
      return Outcome.of(number.toString());
    }
  }

  private SolverChoice choice(int version, String text) {
    return SolverChoice.of(
            SolverSpec.Java.parse(new SettingValue(text, "--solver", folder)),
            new Versioned(version))
        .get(0);
  }

  @Test
  void aHigherVersionDiffersFromADefinitionThatStoresNone() {
    Map<String, String> stored = Map.of("solver", "versioned");
    assertThat(Definitions.differences(stored, choice(1, "versioned").definition().entries()))
        .isEmpty();
    assertThat(Definitions.differences(stored, choice(2, "versioned").definition().entries()))
        .singleElement()
        .asString()
        .startsWith("version");
  }

  @Test
  void aFileOptionMustExistAndCountsByItsContent() throws IOException {
    SolverChoice choice = choice(1, "versioned:table=t.txt");
    assertThatThrownBy(choice::definition)
        .isInstanceOf(InputException.class)
        .hasMessageContaining("t.txt");
    Path table = Files.writeString(folder.resolve("t.txt"), "one");
    Map<String, String> before = choice.definition().entries();
    Files.writeString(table, "two");
    assertThat(Definitions.differences(before, choice.definition().entries())).hasSize(1);
    assertThat(choice.resolvedOptions().given()).containsEntry("table", table.toString());
  }

  @Test
  void aSolverOnTheClassPathHasTheHashOfItsClassesAndABuiltInOneHasNone() throws IOException {
    String key = Definitions.contentKey("its classes");
    assertThat(Plans.of(folder, "4", "solver trial").contenders().get(0).definition().entries())
        .containsKey(key);
    assertThat(
            Plans.planner()
                .plan(Plans.flags("problems slide/graded", "solver bfs"))
                .contenders()
                .get(0)
                .definition()
                .entries())
        .doesNotContainKey(key);
  }
}
