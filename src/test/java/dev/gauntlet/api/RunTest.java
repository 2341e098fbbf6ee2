package dev.gauntlet.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.divisor.TrialDivision;
import dev.gauntlet.worker.protocol.Task;
import org.junit.jupiter.api.Test;

class RunTest {
  @Test
  void aUserCanTestASolverWithoutWritingARun() {
    RecordingRun run = Run.of(Options.DEFAULTS, new Budget(Budget.UNLIMITED, 100), 1);

    assertThat(new TrialDivision().solve(35, run).answer()).contains("5");
    assertThat(run.budget().nodes()).isEqualTo(4);
    assertThat(run.metrics()).containsEntry("cofactor", 7.0);
  }

  @Test
  void aSeedGivesTheRandomNumbersOfThatSeedInABatch() {
    assertThat(Run.of(Options.DEFAULTS, new Budget(1, 1), 7).random().nextLong())
        .isEqualTo(Task.random(7, 1).nextLong());
  }
}
