package dev.gauntlet.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.gauntlet.api.Domain;
import dev.gauntlet.api.Generator;
import dev.gauntlet.api.HasGenerator;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.Problem;
import dev.gauntlet.api.Verdict;
import dev.gauntlet.api.uttt.Cell;
import dev.gauntlet.api.uttt.UtttPosition;
import dev.gauntlet.capability.Capabilities;
import dev.gauntlet.text.TextFile;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Tests the rules that every registered domain must keep. */
class DomainContractTest {
  /** For each domain, a way to make a valid answer wrong and keep it well-formed. */
  private static final Map<String, BiFunction<Object, String, String>> WRONG_ANSWERS =
      Map.of(
          "slide", (puzzle, moves) -> StringUtils.chop(moves),
          "qubo", (qubo, bits) -> bits + "0",
          "uttt", (position, move) -> illegalMove((UtttPosition) position),
          "wordle", (puzzle, games) -> StringUtils.substringAfter(games, "\n"),
          "grid", (query, waypoints) -> StringUtils.substringBeforeLast(waypoints, " "),
          "chase", (pursuit, inputs) -> inputs + "\n0,0");

  /** A valid answer, and whether a solver has proved it optimal. */
  private record Answer(String text, boolean isOptimal) {}

  private static final Map<String, Map<?, Answer>> ANSWERS_BY_DOMAIN = new HashMap<>();

  static List<Samples<?, ?>> domains() {
    return Samples.all();
  }

  static List<Samples<?, ?>> domainsWithGenerators() {
    List<Samples<?, ?>> generating =
        domains().stream().filter(samples -> samples.domain() instanceof HasGenerator).toList();
    assertThat(generating).map(Samples::toString).contains("slide", "qubo", "uttt", "grid");
    return generating;
  }

  private static String illegalMove(UtttPosition position) {
    return IntStream.range(0, 81)
        .mapToObj(index -> new Cell(index / 9, index % 9))
        .filter(cell -> !position.legalMoves().contains(cell))
        .map(cell -> cell.row() + "" + cell.column())
        .findFirst()
        .orElseThrow();
  }

  /** Returns the samples that some solver answers, each with the first solver's answer. */
  @SuppressWarnings("unchecked") // The map of each domain has that domain's instances as its keys.
  private static synchronized <I, A> Map<I, Answer> answers(Samples<I, A> samples) {
    return (Map<I, Answer>)
        ANSWERS_BY_DOMAIN.computeIfAbsent(samples.domain().name(), name -> solve(samples));
  }

  private static <I, A> Map<I, Answer> solve(Samples<I, A> samples) {
    Map<I, Answer> answers = new LinkedHashMap<>();
    for (SolverSample<I, A> solver : samples.solvers()) {
      for (I instance : solver.instances()) {
        if (!answers.containsKey(instance)) {
          SolverSample.RunResult result = solver.run(instance);
          result
              .answer()
              .ifPresent(
                  text ->
                      answers.put(
                          instance, new Answer(text, result.claim() == Outcome.Claim.OPTIMAL)));
        }
      }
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
  <I, A> void theJudgeRefusesMalformedAnswers(Samples<I, A> samples) {
    answers(samples)
        .forEach(
            (instance, answer) -> {
              assertThat(samples.domain().judge(instance, answer.text))
                  .isInstanceOf(Verdict.Valid.class);
              for (String damaged :
                  List.of("?", answer.text + "?", answer.text.replaceFirst("^.", "?"))) {
                assertRefused(samples.domain().judge(instance, damaged), damaged);
              }
            });
  }

  @ParameterizedTest
  @MethodSource("domains")
  <I, A> void theJudgeRefusesWellFormedWrongAnswers(Samples<I, A> samples) {
    assertThat(WRONG_ANSWERS).containsKey(samples.toString());
    answers(samples)
        .forEach(
            (instance, answer) -> {
              String wrong = WRONG_ANSWERS.get(samples.toString()).apply(instance, answer.text);
              assertRefused(samples.domain().judge(instance, wrong), wrong);
            });
  }

  private static void assertRefused(Verdict verdict, String answer) {
    assertThat(verdict)
        .as(answer)
        .isInstanceOfSatisfying(
            Verdict.Invalid.class, refusal -> assertThat(refusal.reason()).isNotBlank());
  }

  @ParameterizedTest
  @MethodSource("domains")
  <I, A> void aSplicedAnswerIsRefusedOrScoredAndNeverBeatsAnOptimum(Samples<I, A> samples) {
    Domain<I, A> domain = samples.domain();
    Random random = new Random(1);
    answers(samples)
        .forEach(
            (instance, answer) -> {
              Verdict.Valid original = (Verdict.Valid) domain.judge(instance, answer.text);
              for (int splice = 0; splice < 50; splice++) {
                String spliced =
                    answer.text.substring(0, random.nextInt(answer.text.length() + 1))
                        + answer.text.substring(random.nextInt(answer.text.length() + 1));
                Verdict verdict = domain.judge(instance, spliced);
                assertThat(domain.judge(instance, spliced)).isEqualTo(verdict);
                if (verdict instanceof Verdict.Valid valid) {
                  assertThat(valid.score()).isFinite();
                  boolean beatsOriginal =
                      valid.violations() <= original.violations()
                          && !domain.sense(instance).reaches(original.score(), valid.score());
                  assertThat(answer.isOptimal && beatsOriginal).as(spliced).isFalse();
                } else {
                  assertRefused(verdict, spliced);
                }
              }
            });
  }

  @ParameterizedTest
  @MethodSource("domainsWithGenerators")
  <I, A> void aGeneratorMakesTheCountAskedForAndRepeatsOnlyWithTheSameSeed(Samples<I, A> samples) {
    Generator generator = ((HasGenerator) samples.domain()).generator();
    String text = generator.generate(Options.DEFAULTS, 2, 1);
    assertThat(samples.domain().read(TextFile.of("generated", text), Options.DEFAULTS).problems())
        .hasSize(2);
    assertThat(text)
        .isEqualTo(generator.generate(Options.DEFAULTS, 2, 1))
        .isNotEqualTo(generator.generate(Options.DEFAULTS, 2, 2));
  }

  private static <I> String identity(Domain<I, ?> domain, I instance) {
    return Capabilities.of(domain).identity(instance);
  }
}
