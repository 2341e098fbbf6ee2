package dev.gauntlet.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.gauntlet.api.Domain;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Problem;
import dev.gauntlet.api.Verdict;
import dev.gauntlet.capability.Capabilities;
import dev.gauntlet.text.TextFile;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What every registered domain owes. */
class DomainContractTest {
  static List<Samples<?, ?>> domains() {
    return Samples.all();
  }

  /** The samples that some solver answers, each with one such answer. */
  private static <I, A> Map<I, String> answers(Samples<I, A> samples) {
    Map<I, String> answers = new LinkedHashMap<>();
    for (Entrant<I, A> entrant : samples.entrants()) {
      entrant
          .instances()
          .forEach(
              instance ->
                  answers.computeIfAbsent(
                      instance, open -> entrant.attempt(open).answer().orElse(null)));
    }
    assertThat(answers).isNotEmpty();
    return answers;
  }

  @ParameterizedTest
  @MethodSource("domains")
  <I, A> void anInstanceWrittenAsTextReadsBackTheSame(Samples<I, A> samples) {
    Domain<I, A> domain = samples.domain();
    assertThat(samples.instances()).as("instances from a generator or a bundled set").isNotEmpty();
    for (I instance : samples.instances()) {
      String text = domain.instanceText(instance);
      for (String saved : List.of(text, "\uFEFF" + text.replace("\n", "\r\n") + "\r\n")) {
        assertThat(domain.read(TextFile.of("copy", saved), Options.DEFAULTS).problems())
            .map(Problem::instance)
            .extracting(each -> identity(domain, each), domain::features)
            .containsExactly(
                tuple(
                    identity(domain, Capabilities.of(domain).forSolver(instance)),
                    domain.features(instance)));
      }
    }
  }

  @ParameterizedTest
  @MethodSource("domains")
  <I, A> void theJudgeRefusesDamagedAnswers(Samples<I, A> samples) {
    answers(samples)
        .forEach(
            (instance, answer) -> {
              assertThat(samples.domain().judge(instance, answer))
                  .isInstanceOf(Verdict.Valid.class);
              for (String damaged : List.of("?", answer + "?", answer.replaceFirst("^.", "?"))) {
                assertThat(samples.domain().judge(instance, damaged))
                    .as(damaged)
                    .isInstanceOfSatisfying(
                        Verdict.Invalid.class,
                        refusal -> assertThat(refusal.reason()).isNotBlank());
              }
            });
  }

  @ParameterizedTest
  @MethodSource("domains")
  <I, A> void theJudgeGivesAVerdictOnAnySpliceOfAnAnswer(Samples<I, A> samples) {
    Random random = new Random(1);
    answers(samples)
        .forEach(
            (instance, answer) -> {
              for (int splice = 0; splice < 50; splice++) {
                String spliced =
                    answer.substring(0, random.nextInt(answer.length() + 1))
                        + answer.substring(random.nextInt(answer.length() + 1));
                assertThat(samples.domain().judge(instance, spliced))
                    .isNotNull()
                    .isEqualTo(samples.domain().judge(instance, spliced));
              }
            });
  }

  @ParameterizedTest
  @MethodSource("domains")
  <I, A> void aGeneratorRepeatsItselfOnlyWithTheSameSeed(Samples<I, A> samples) {
    assertThat(Capabilities.of(samples.domain()).generator().stream())
        .allSatisfy(
            generator ->
                assertThat(generator.generate(Options.DEFAULTS, 2, 1))
                    .isEqualTo(generator.generate(Options.DEFAULTS, 2, 1))
                    .isNotEqualTo(generator.generate(Options.DEFAULTS, 2, 2)));
  }

  private static <I> String identity(Domain<I, ?> domain, I instance) {
    return Capabilities.of(domain).identity(instance);
  }
}
