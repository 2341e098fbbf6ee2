package dev.gauntlet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.api.Budget;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.Problem;
import dev.gauntlet.api.Run;
import dev.gauntlet.api.Solver;
import dev.gauntlet.api.slide.Direction;
import dev.gauntlet.api.slide.SlidePuzzle;
import dev.gauntlet.catalogue.Catalogue;
import dev.gauntlet.domain.slide.SlideDomain;
import dev.gauntlet.plugin.Registry;
import dev.gauntlet.settings.Setting;
import dev.gauntlet.settings.SettingValue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests plug-in heuristics: the claims that the searches make with them, and their check. */
class CheckHeuristicTest {
  @TempDir Path folder;

  /** Writes a heuristic that counts each misplaced tile {@code factor} times. */
  private Path scaledMisplaced() throws IOException {
    return Files.writeString(
        folder.resolve("Scaled.java"),
        """
        import dev.gauntlet.api.*;
        import dev.gauntlet.api.slide.*;
        import java.util.List;
        import java.util.function.ToIntFunction;
        import java.util.stream.IntStream;

        public class Scaled extends SlideHeuristic {
          static final Parameter<Integer> FACTOR = Parameter.integer("factor", 1, 9, "").withDefault(3);
          int factor;
          public String name() { return "scaled"; }
          public List<Parameter<?>> parameters() { return List.of(FACTOR); }
          public Heuristic<SlidePuzzle> withOptions(Options options) {
            Scaled copy = new Scaled();
            copy.factor = options.get(FACTOR);
            return copy;
          }
          protected ToIntFunction<int[]> estimator(SlidePuzzle puzzle) {
            int[] goal = puzzle.goal();
            return cells -> factor * (int) IntStream.range(0, cells.length)
                .filter(cell -> cells[cell] > 0 && cells[cell] != goal[cell]).count();
          }
        }""");
  }

  @Test
  void aHeuristicThatDoesNotSayItIsAdmissibleProvesNothing() throws IOException {
    Registry registry = new Registry();
    registry.load(List.of(SettingValue.ofFlag(Setting.PLUGIN, scaledMisplaced().toString())));
    SlideDomain domain = new SlideDomain();
    List<Problem<SlidePuzzle>> boards =
        domain.read(Catalogue.file("slide/graded.txt"), Options.DEFAULTS).problems().subList(0, 20);
    Options options = new Options(Map.of("heuristic", "scaled"));
    for (String name :
        List.of("a-star", "ida-star", "bidirectional-a-star", "beam", "hill-climb")) {
      Solver<SlidePuzzle, List<Direction>> solver = registry.solver(domain, name);
      assertThat(boards)
          .as(name)
          .map(
              board ->
                  solver.solve(
                      board.instance(), Run.of(options, new Budget(Budget.UNLIMITED, 5000), 1)))
          .anyMatch(outcome -> outcome.answer().isPresent())
          .allMatch(outcome -> outcome.claim() == Outcome.Claim.NONE && outcome.bound().isEmpty());
    }
  }

  @Test
  void theCheckFailsExactlyWhenAnEstimateIsTooHigh() throws IOException {
    String command =
        "check-heuristic --plugin %s --problems slide/graded --only 1-3 --nodes 1k --heuristic scaled --option factor=%s";
    assertThat(Cli.run(command, scaledMisplaced(), 2).code()).isEqualTo(Gauntlet.CHECK_FAILED);
    assertThat(Cli.run(command, scaledMisplaced(), 1).code()).isZero();
  }

  @Test
  void theCheckRefusesWhatItCannotCheck() {
    assertThat(Cli.refused("check-heuristic --problems qubo/small")).contains("no heuristics");
    assertThat(Cli.refused("check-heuristic --problems slide/graded --heuristic manhatan"))
        .contains("manhattan");
  }

  @Test
  void aHeuristicThatNamesNoDomainIsRefused() throws IOException {
    Path plugin =
        Files.writeString(
            folder.resolve("Lost.java"),
            """
            import dev.gauntlet.api.*;
            public class Lost implements Heuristic<Object> {
              public String name() { return "lost"; }
              public StateSpace space(Object instance) { return null; }
            }""");
    assertThat(Cli.refused("check-heuristic --plugin %s --problems slide/graded", plugin))
        .contains("lost belongs to no domain");
  }
}
