package dev.gauntlet.runner.workers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.api.Budget;
import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.StopCause;
import dev.gauntlet.divisor.Plans;
import dev.gauntlet.worker.protocol.Reply;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LatenessTest {
  private static final long MS = 1_000_000;

  private static Reply reply(double wallMs, double chargedMs, StopCause cause) {
    return new Reply(
        Reply.Ending.RETURNED,
        Outcome.of("answer"),
        cause,
        Plans.cost(0, wallMs, 0, 0, 0),
        chargedMs,
        Map.of(),
        List.of());
  }

  @ParameterizedTest
  @CsvSource({
    "50, 56, 56, false",
    "50, 57, 57, true",
    "50, 191, 191, true",
    "50, 191, 51, false",
    "10000, 10205, 10205, false",
    "10000, 10206, 10206, true"
  })
  void anAnswerIsLateByItsChargedTimeWhetherOrNotTheSolverAskedItsBudget(
      long limitMs, double wallMs, double chargedMs, boolean isLate) {
    for (StopCause cause : StopCause.values()) {
      assertThat(
              Lateness.isLate(reply(wallMs, chargedMs, cause), Lateness.allowedNanos(limitMs * MS)))
          .isEqualTo(isLate);
    }
  }

  @Test
  void withoutALimitNothingIsLate() {
    assertThat(Lateness.allowedNanos(Budget.UNLIMITED)).isEqualTo(Budget.UNLIMITED);
  }

  @ParameterizedTest
  @CsvSource({
    "3000,    5595,    5595,    5000, true",
    "3000,    5595,    5595,    0,    false",
    "1000,    5366,    1000,    5000, true",
    "1000,    2,       2,       5000, false",
    "3600000, 3600000, 3600000, 1000, false"
  })
  void aPauseSpoilsARunThatIsLateOrThatItTookMuchOf(
      long limitMs, double wallMs, double chargedMs, long pausedMs, boolean isSpoilt) {
    Reply reply = reply(wallMs, chargedMs, StopCause.TIME);

    assertThat(
            Lateness.mustRepeatAfterPause(
                reply, Lateness.allowedNanos(limitMs * MS), pausedMs * MS))
        .isEqualTo(isSpoilt);
  }
}
