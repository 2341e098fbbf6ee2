package dev.gauntlet.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.gauntlet.analysis.MadeUpResults.Ending;
import dev.gauntlet.analysis.compare.InstancePair;
import dev.gauntlet.analysis.compare.PairedResult;
import dev.gauntlet.stats.Conclusion;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Made-up races on one instance, in which a seed hits the target of 100 or misses it. */
class TimeToSolutionTest {
  private static PairedResult race(int seeds, MadeUpResults.Story story) {
    MadeUpResults results = new MadeUpResults(2, 1, seeds, story);
    results.target = Optional.of(100.0);
    results.measure = Optional.of(Measure.parse("tts99_ms"));
    return results.secondAgainstFirst();
  }

  @Test
  void aSolverThatHitsInHalfItsQuickRunsBeatsOneThatAlwaysHitsSlowly() {
    PairedResult result =
        race(
            40,
            (solver, instance, seed) ->
                solver == 0
                    ? Ending.scoring(100).after(600 + seed)
                    : seed % 4 == 0
                        ? Ending.scoring(90).after(1000)
                        : Ending.scoring(100).after(10));

    // ln(0.01) / ln(1 - 0.75) restarts of 10 ms, against the 639 ms by which every seed has hit.
    assertThat(result.tested().lead().value())
        .isCloseTo(639 / (10 * Math.log(0.01) / Math.log(0.25)), withinPercentage(0.1));
    assertThat(result.tested().lead().low()).isGreaterThan(1);
    assertThat(result.test().conclusion()).isEqualTo(Conclusion.BETTER);
    assertThat(InstancePair.acrossSeeds(result.pair()).get(0).pair().ours().hits()).isEqualTo(30);
  }

  @Test
  void twoCopiesOfOneSolverAreRarelyCalledDifferent() {
    Random random = new Random(1);
    long different =
        IntStream.range(0, 100)
            .mapToObj(
                any ->
                    race(
                        10,
                        (solver, instance, seed) ->
                            Ending.scoring(100).after(-50 * Math.log(random.nextDouble()))))
            .filter(result -> result.conclusion() != Conclusion.UNDECIDED)
            .count();

    assertThat(different).isLessThanOrEqualTo(5);
  }
}
