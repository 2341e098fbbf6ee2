package dev.gauntlet.domain.qubo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gauntlet.api.Budget;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.Problem;
import dev.gauntlet.api.Run;
import dev.gauntlet.api.Sense;
import dev.gauntlet.api.qubo.Qubo;
import dev.gauntlet.api.qubo.QuboBuilder;
import dev.gauntlet.domain.Trials;
import dev.gauntlet.domain.qubo.kernel.Ensemble;
import dev.gauntlet.domain.qubo.kernel.IsingModel;
import dev.gauntlet.domain.qubo.kernel.LaneWidth;
import dev.gauntlet.domain.qubo.kernel.MetropolisThresholds;
import dev.gauntlet.domain.qubo.kernel.VectorEnsemble;
import dev.gauntlet.domain.qubo.solver.GreedySolver;
import dev.gauntlet.text.TextFile;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SolversTest {
  private final QuboDomain domain = new QuboDomain();

  private Problem<Qubo> generated(String options, long seed) {
    String text = new QuboGenerator().generate(Trials.options(options), 1, seed);
    return domain.read(TextFile.of("made", text), Options.DEFAULTS).problems().get(0);
  }

  private static Qubo small(long seed) {
    Random random = new Random(seed);
    int size = 1 + random.nextInt(13);
    double scale = List.of(1.0, 0.1, Math.PI, 1e9, 1e-9).get(random.nextInt(5));
    QuboBuilder builder =
        new QuboBuilder(
                random.nextBoolean() ? Qubo.Vartype.SPIN : Qubo.Vartype.BINARY,
                random.nextBoolean() ? Sense.MIN : Sense.MAX)
            .atLeast(size)
            .add(scale);
    for (int term = random.nextInt(50); term > 0; term--) {
      builder.add(random.nextInt(size), random.nextInt(size), scale * (random.nextInt(19) - 9));
      builder.add(random.nextInt(size), scale * (random.nextInt(3) - 1));
    }
    return builder.build();
  }

  private static double bruteForce(Qubo qubo) {
    DoubleSummaryStatistics values =
        IntStream.range(0, 1 << qubo.size())
            .mapToDouble(
                state -> {
                  boolean[] assignment = new boolean[qubo.size()];
                  IntStream.range(0, qubo.size())
                      .forEach(bit -> assignment[bit] = (state >> bit) % 2 == 1);
                  return QuboJudge.value(qubo, assignment);
                })
            .summaryStatistics();
    return qubo.sense() == Sense.MIN ? values.getMin() : values.getMax();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "exact",
        "best-first",
        "annealing:vector=off",
        "memetic:replicas=32,sweeps=10",
        "tabu",
        "tempering",
        "sqa"
      })
  void findsWhatBruteForceFinds(String solver) {
    for (long seed = 0; seed < 40; seed++) {
      Qubo qubo = small(seed * 7919);
      double optimum = bruteForce(qubo);

      Trials run = Trials.solve(domain, qubo, solver, 200_000);
      assertThat(run.score())
          .as("seed " + seed)
          .isCloseTo(optimum, within(1e-12 * Math.abs(optimum)));
      assertThat(run.trace).last().isEqualTo(run.score());
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      kind=max-cut                                  | BYTE
      kind=max-cut,weights=sign,degree=1            | BYTE
      kind=max-cut,variables=128,degree=127         | BYTE
      kind=max-cut,variables=129,degree=128         | SHORT
      kind=sparse                                   | SHORT
      kind=dense,weights=real,variables=30          | INT
      """)
  void lanesAndTheScalarPathDoExactlyTheSame(String options, LaneWidth width) {
    Qubo qubo = generated(options, 1).instance();
    IsingModel model = IsingModel.of(qubo);
    assertThat(LaneWidth.of(model)).isEqualTo(width);
    assertThat(Ensemble.of(model, 70, true)).isInstanceOf(VectorEnsemble.class);

    List<long[]> energies = new ArrayList<>();
    for (boolean lanes : List.of(true, false)) {
      RandomGenerator random = new SplittableRandom(1);
      Ensemble ensemble = Ensemble.of(model, 70, lanes);
      MetropolisThresholds thresholds = new MetropolisThresholds(70, model);
      ensemble.randomise(random);
      for (double temperature : new double[] {1e12, model.maxField() / 4.0, 1, 0}) {
        thresholds.resample(temperature, random);
        ensemble.setThresholds(thresholds);
        ensemble.sweep(random.nextInt());
      }
      energies.add(ensemble.energies());
    }
    assertThat(energies.get(0)).containsExactly(energies.get(1));

    Trials vector = Trials.solve(domain, qubo, "annealing:replicas=19", 100_000);
    Trials scalar = Trials.solve(domain, qubo, "annealing:replicas=19,vector=off", 100_000);
    assertThat(vector.outcome.answer()).isEqualTo(scalar.outcome.answer());
    assertThat(vector.metrics)
        .isEqualTo(scalar.metrics)
        .containsKeys("replicas", "sweeps", "hot", "cold", "hits");
  }

  @Test
  void aFieldAtTheVeryEdgeOfItsLaneDoesNotOverflow() {
    for (int leaves : new int[] {127, 128}) {
      QuboBuilder star = new QuboBuilder(Qubo.Vartype.SPIN, Sense.MIN).atLeast(leaves + 1);
      IntStream.rangeClosed(1, leaves).forEach(leaf -> star.add(0, leaf, 1));

      assertThat(
              Trials.solve(domain, star.build(), "annealing:replicas=8,sweeps=20", 30_000)
                  .metrics
                  .get("hits"))
          .isGreaterThanOrEqualTo(8);
    }
  }

  @Test
  void thresholdsAcceptAFlipWithItsBoltzmannChance() {
    MetropolisThresholds thresholds =
        new MetropolisThresholds(4096, IsingModel.of(generated("kind=sparse", 1).instance()));
    thresholds.resample(5, new SplittableRandom(1));

    double accepted =
        IntStream.of(thresholds.table())
            .map(threshold -> 3 <= threshold ? 1 : 0)
            .average()
            .orElseThrow();
    assertThat(accepted).isCloseTo(Math.exp(-2.0 * 3 / 5), within(0.02));
  }

  @Test
  void aPlantedOptimumIsTheOptimum() {
    for (long seed = 1; seed <= 10; seed++) {
      Problem<Qubo> planted = generated("kind=planted,variables=12,degree=6", seed);

      assertThat(planted.bestKnown()).isEqualTo(bruteForce(planted.instance()));
    }
  }

  /** Greedy gets the same nodes, spread over as many restarts as they pay for. */
  @Test
  void eachHeuristicBeatsRestartedGreedyOnPlantedInstances() {
    long nodes = 3_000_000;
    for (long seed = 1; seed <= 2; seed++) {
      Problem<Qubo> planted = generated("kind=planted,variables=1000,degree=6", seed);
      Run restarts = Run.of(Options.DEFAULTS, new Budget(Budget.UNLIMITED, nodes), 1);
      double greedy = Double.POSITIVE_INFINITY;
      while (!restarts.budget().exhausted()) {
        boolean[] answer =
            new GreedySolver().solve(planted.instance(), restarts).answer().orElseThrow();
        greedy = Math.min(greedy, QuboJudge.value(planted.instance(), answer));
      }
      double halfWay = (greedy + planted.bestKnown()) / 2;
      for (String solver :
          List.of(
              "annealing:vector=off", "memetic:replicas=8,sweeps=40", "tabu", "tempering", "sqa")) {
        assertThat(Trials.solve(domain, planted.instance(), solver, nodes).score())
            .as("%s on seed %d, where greedy has %s", solver, seed, greedy)
            .isBetween(planted.bestKnown(), halfWay);
      }
    }
  }

  /**
   * Doubles lose the hundredths as soon as a coupler of 1e15 is added to a sum and taken out again.
   */
  @ParameterizedTest
  @ValueSource(strings = {"exact", "best-first"})
  void provesTheTrueOptimumWhenWeightsSpanMoreDigitsThanADoubleHas(String solver) {
    for (long seed : new long[] {5, 11, 16}) {
      Random random = new Random(seed);
      QuboBuilder model = new QuboBuilder(Qubo.Vartype.BINARY, Sense.MIN).atLeast(13);
      for (int variable = 0; variable < 13; variable++) {
        model.add(variable, -(1 + random.nextInt(9)) / 100.0);
        model.add(variable, (variable + 1) % 13, 1e15);
      }
      Qubo qubo = model.build();
      Trials run = Trials.solve(domain, qubo, solver, Budget.UNLIMITED);
      assertThat(run.score()).as("seed " + seed).isEqualTo(bruteForce(qubo));
      assertThat(run.outcome.claim()).isEqualTo(Outcome.Claim.OPTIMAL);
    }
  }

  @Test
  void aHeuristicSaysWhenItRoundedLinearWeightsAwayAndClaimsNothing() {
    QuboBuilder model = new QuboBuilder(Qubo.Vartype.BINARY, Sense.MIN).atLeast(12).add(0, -1e9);
    IntStream.range(1, 12)
        .forEach(variable -> model.add(variable, variable % 2 == 1 ? -0.01 : 0.01));
    assertThat(Trials.solve(domain, model.build(), "exact", 100_000).score())
        .isEqualTo(-1_000_000_000.06);
    for (String solver : List.of("annealing:vector=off", "tabu", "greedy")) {
      Outcome<String> outcome = Trials.solve(domain, model.build(), solver, 100_000).outcome;
      assertThat(outcome.message()).contains("30 bits");
      assertThat(outcome.claim()).isEqualTo(Outcome.Claim.NONE);
      assertThat(outcome.bound()).isEmpty();
    }
  }

  @Test
  void exactClaimsNothingWhenItsBudgetEnds() {
    Outcome<String> outcome =
        Trials.solve(domain, generated("kind=dense,variables=16", 1).instance(), "exact", 60_000)
            .outcome;
    assertThat(outcome.claim()).isEqualTo(Outcome.Claim.NONE);
    assertThat(outcome.bound()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "kind=dense,weights=real",
        "kind=sparse,degree=3",
        "kind=max-cut",
        "kind=planted,degree=6"
      })
  void bestFirstProvesWhatExactProves(String kind) {
    for (long seed = 1; seed <= 5; seed++) {
      Qubo qubo = generated(kind + ",variables=20", seed).instance();
      Trials run = Trials.solve(domain, qubo, "best-first", Budget.UNLIMITED);
      assertThat(run.score())
          .isEqualTo(Trials.solve(domain, qubo, "exact", Budget.UNLIMITED).score());
      assertThat(run.outcome.claim()).isEqualTo(Outcome.Claim.OPTIMAL);
    }
  }
}
