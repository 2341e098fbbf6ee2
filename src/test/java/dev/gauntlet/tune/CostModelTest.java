package dev.gauntlet.tune;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CostModelTest {
  private final CostModel pace = new CostModel(1000, 10);

  @Test
  void setUpLimitsTheField() {
    // Fields of 6, 3 and 2 cost 11 set-ups; those of 7, 4 and 2 cost 13.
    assertThat(pace.maxCandidates(12, 4, 12_000)).isEqualTo(6);
    assertThat(pace.maxCandidates(12, 4, 0)).isEqualTo(2);
  }

  @Test
  void roundsShareWhatTheirSetUpLeaves() {
    assertThat(pace.nextSteps(4, 6000 + 2 * 4 * 25 * 10)).isEqualTo(25);
    assertThat(pace.nextSteps(4, 4400)).isEqualTo(10);
    assertThat(pace.nextSteps(4, 3999)).isZero();
  }

  @Test
  void aResumedRoundCostsWhatItFirstDid(@TempDir Path folder) throws IOException {
    assertThat(new StageLog(folder).recordedMs(12, 8, 9000)).isEqualTo(9000);
    assertThat(new StageLog(folder).recordedMs(12, 8, 5)).isEqualTo(9000);
    assertThat(new StageLog(folder).recordedMs(6, 32, 5)).isEqualTo(5);
  }
}
