package dev.gauntlet.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;

class OutcomeTest {
  @Test
  void convertingTheAnswerKeepsTheClaimBoundAndMessage() {
    Outcome<Integer> outcome =
        Outcome.optimal("abc").withBound(3).withMessage("easy").map(String::length);
    assertThat(outcome.answer()).contains(3);
    assertThat(outcome.claim()).isEqualTo(Outcome.Claim.OPTIMAL);
    assertThat(outcome.bound()).hasValue(3);
    assertThat(outcome.message()).isEqualTo("easy");
  }

  @Test
  void aClaimCanStandWithoutAnAnswer() {
    assertThat(List.of(Outcome.none(), Outcome.unsolvable("parity"), Outcome.bounded(7)))
        .map(outcome -> outcome.map(Object::toString))
        .extracting(Outcome::answer, Outcome::claim, Outcome::bound, Outcome::message)
        .containsExactly(
            tuple(Optional.empty(), Outcome.Claim.NONE, OptionalDouble.empty(), ""),
            tuple(Optional.empty(), Outcome.Claim.UNSOLVABLE, OptionalDouble.empty(), "parity"),
            tuple(Optional.empty(), Outcome.Claim.BOUNDED, OptionalDouble.of(7), ""));
  }

  @Test
  void aNullFailsInThePlugInThatPassesIt() {
    assertThatNullPointerException().isThrownBy(() -> Outcome.of(null));
    assertThatNullPointerException().isThrownBy(() -> Outcome.unsolvable(null));
    assertThatNullPointerException().isThrownBy(() -> Outcome.none().withMessage(null));
    assertThatNullPointerException().isThrownBy(() -> Outcome.optimal("a").map(answer -> null));
    assertThatNullPointerException().isThrownBy(() -> Verdict.invalid(null));
    assertThatNullPointerException().isThrownBy(() -> new Verdict.Valid(1, 0, null));
  }
}
