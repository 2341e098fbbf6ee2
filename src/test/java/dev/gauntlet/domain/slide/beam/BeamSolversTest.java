package dev.gauntlet.domain.slide.beam;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.SharedData;
import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.Run;
import dev.gauntlet.api.Solver;
import dev.gauntlet.api.StopCause;
import dev.gauntlet.api.slide.Direction;
import dev.gauntlet.api.slide.SlidePuzzle;
import dev.gauntlet.domain.slide.Fixtures;
import dev.gauntlet.domain.slide.PortfolioSolver;
import dev.gauntlet.domain.slide.RecordedRun;
import dev.gauntlet.domain.slide.board.Board;
import dev.gauntlet.domain.slide.board.Layout;
import dev.gauntlet.domain.slide.board.Scramble;
import dev.gauntlet.domain.slide.board.StandardGoal;
import dev.gauntlet.text.TextFile;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BeamSolversTest {
  private static final SlidePuzzle HARD =
      Scramble.of(
              new Layout(6, 6, (1L << 8) | (1L << 21)), StandardGoal.BLANK_LAST, 120, new Random(1))
          .puzzle();

  @ParameterizedTest
  @ValueSource(strings = {"bidirectional-beam", "portfolio"})
  void everyImprovementIsReportedAndTheLastIsReturned(String name) {
    RecordedRun run = RecordedRun.of(500_000);
    Outcome<List<Direction>> outcome = Fixtures.solver(name).solve(HARD, run);
    assertThat(run.improvements())
        .doesNotHaveDuplicates()
        .isSortedAccordingTo(Comparator.reverseOrder())
        .endsWith((double) Fixtures.judgedLength(HARD, outcome));
    assertThat(run.budget().stopCause()).isEqualTo(StopCause.NODES);
    assertThat(outcome.bound()).isPresent();
  }

  @ParameterizedTest
  @ValueSource(strings = {"bidirectional-beam", "portfolio"})
  void anEarlierRunChangesNothingUnderANodeLimit(String name) {
    Solver<SlidePuzzle, List<Direction>> solver = Fixtures.solver(name);
    Run first = RecordedRun.of(200_000);
    Optional<List<Direction>> answer = solver.solve(HARD, first).answer();
    solver.solve(Board.reversed(HARD), RecordedRun.of(600_000));
    Run again = RecordedRun.of(200_000);
    assertThat(solver.solve(HARD, again).answer()).isPresent().isEqualTo(answer);
    assertThat(again.budget().nodes()).isEqualTo(first.budget().nodes());
  }

  @ParameterizedTest
  @ValueSource(strings = {"bidirectional-beam", "portfolio"})
  void aLaterRoundBeatsTheBestSoFarOrProvesItShortest(String name) {
    SlidePuzzle farthest = Fixtures.puzzle("3,3,867254301"); // 31 moves (Reinefeld, 1993).
    Outcome<List<Direction>> better =
        Fixtures.solver(name).solve(farthest, RecordedRun.unlimited().after(33));
    assertThat(Fixtures.judgedLength(farthest, better)).isEqualTo(31);
    Outcome<List<Direction>> proof =
        Fixtures.solver(name).solve(farthest, RecordedRun.unlimited().after(31));
    assertThat(proof.claim()).isEqualTo(Outcome.Claim.BOUNDED);
    assertThat(proof.bound()).hasValue(31);
  }

  @Test
  void withoutImprovingThePortfolioEndsWithThePassThatFindsAnAnswer() {
    RecordedRun quick = RecordedRun.of(500_000, "improve=off");
    int length = Fixtures.judgedLength(HARD, Fixtures.solver("portfolio").solve(HARD, quick));
    RecordedRun full = RecordedRun.of(500_000);
    Fixtures.solver("portfolio").solve(HARD, full);
    assertThat(quick.budget().stopCause()).isEqualTo(StopCause.DONE);
    assertThat(quick.budget().nodes()).isLessThan(full.budget().nodes());
    assertThat(quick.improvements()).endsWith((double) length);
    assertThat(full.improvements()).startsWith(quick.improvements().toArray(Double[]::new));
  }

  @Test
  void thePortfolioSolvesDevQuizBoardsWithinTheSlackOfTheBudgets() {
    List<SlidePuzzle> puzzles =
        Fixtures.read(TextFile.at(SharedData.file("slide/devquiz2011-problems.txt")));
    int[] bestKnown = Fixtures.lengths("slide/devquiz2011-best-known.csv");
    Solver<SlidePuzzle, List<Direction>> solver = new PortfolioSolver();
    double moves = 0;
    double reference = 0;
    for (int index = 0; index < puzzles.size(); index += 100) {
      Outcome<List<Direction>> outcome = solver.solve(puzzles.get(index), RecordedRun.of(400_000));
      moves += Fixtures.judgedLength(puzzles.get(index), outcome);
      reference += bestKnown[index];
      assertThat(outcome.bound().orElse(0)).isLessThanOrEqualTo(bestKnown[index]);
    }
    assertThat(moves / reference).isLessThan(308_017.0 / 270_737);
  }

  @Property(seed = "1", tries = 200)
  void candidatesAreChosenAsASortWouldChooseThem(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 60) int room) {
    Random random = new Random(seed);
    int[] values = random.ints(1 + random.nextInt(50), -100, 100).toArray();
    Candidates candidates = new Candidates(values.length + 1);
    for (int value : values) {
      candidates.steps[candidates.size] = candidates.size;
      candidates.values[candidates.size++] = value;
    }
    int count = candidates.chooseBest(room);
    int[] sorted = IntStream.of(values).sorted().toArray();
    assertThat(count).isEqualTo(Math.min(room, values.length));
    assertThat(
            IntStream.of(candidates.chosenSteps)
                .limit(count)
                .map(step -> values[step])
                .sorted()
                .toArray())
        .isEqualTo(Arrays.copyOf(sorted, count));
    assertThat(
            IntStream.of(candidates.steps)
                .limit(candidates.size)
                .map(step -> values[step])
                .sorted()
                .toArray())
        .isEqualTo(Arrays.copyOfRange(sorted, count, sorted.length));
  }
}
