package dev.gauntlet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.divisor.Plans;
import dev.gauntlet.experiment.Experiment;
import dev.gauntlet.launch.Invocation;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A results folder to which solvers are added, and in which they are mended, day by day. */
class GrowingExperimentTest {
  private static final String BOARDS = "--problems slide/graded --only 1-12";

  @TempDir Path folder;

  private Path out() {
    return folder.resolve("study");
  }

  private Cli run(String flags, Object... values) {
    return Cli.run("run --no-report --jobs 1 --out " + out() + " " + flags, values);
  }

  private static List<String> cells(Path table, String... columns) throws IOException {
    return Cli.rows(table).stream()
        .map(row -> Stream.of(columns).map(row::get).collect(Collectors.joining(" ")).strip())
        .toList();
  }

  private String program(String label, String script) throws IOException {
    return label + "=sh " + Files.writeString(folder.resolve(label + ".sh"), script);
  }

  @Test
  void anAddedSolverTakesTheProblemsAndLimitsOfTheFolderOrGetsNoRank() throws IOException {
    run(BOARDS + " --node-limit 100k --program %s", "a=echo RR");
    assertThat(run("--program %s", "b=echo L").code()).isZero();
    assertThat(run(BOARDS + " --program %s", "c=echo U").err()).contains("--node-limit 100k");
    assertThat(Set.copyOf(cells(out().resolve("runs.csv"), "solver", "node_limit")))
        .containsExactlyInAnyOrder("a 100000", "b 100000", "c 100000");
    assertThat(cells(out().resolve("runs.csv"), "run")).hasSize(36);

    assertThat(run(BOARDS + " --time-limit 1min --solver ida-star").out())
        .contains("no rank for ida-star, because the limits differ: --time-limit 1min");
    assertThat(cells(out().resolve("summary.csv"), "solver", "rank", "solved"))
        .endsWith("ida-star  12");
    assertThat(run("--program %s", "d=echo D").err()).contains("--node-limit 100k");
  }

  @Test
  void anAddedSolverThatNamesTheProblemsRacesToTheTargetsOfThePilot() throws IOException {
    String board =
        "--domain slide --problems "
            + Files.writeString(folder.resolve("b.txt"), "3,3,123456708\n");
    Path pilot = folder.resolve("pilot");
    Cli.ok("run --no-report " + board + " --program %s --out %s", "long=echo RLR", pilot);
    assertThat(run(board + " --program %s --target %s", "a=echo RLR", pilot).code()).isZero();

    assertThat(run(board + " --program %s", "b=echo R # {target}").code()).isZero();

    assertThat(cells(out().resolve("runs.csv"), "solver", "best_known"))
        .containsExactly("a 3", "b 3");
  }

  @Test
  void theSolversOfASweepOfLimitsAreRankedTogether() throws IOException {
    run("--problems slide/graded --only 1 --time-limit 1min|2min --program %s", "a=echo RR");
    assertThat(cells(out().resolve("summary.csv"), "rank")).hasSize(2).doesNotContain("");
  }

  @Test
  void aSolverThatAlwaysCrashesIsStoppedAndItsMendedVersionReplacesIt() throws IOException {
    Cli broken =
        run(
            BOARDS + " --program %s --program %s",
            "base=echo RR",
            program("mine", "echo no table >&2; exit 3"));
    assertThat(broken.code()).isEqualTo(1);
    assertThat(broken.err()).contains("'mine' was stopped", "no table");
    List<String> base =
        Files.readAllLines(out().resolve("runs.csv")).stream()
            .filter(line -> line.contains(",base,"))
            .toList();

    String mended = program("mine", "echo L");
    assertThat(run("--program %s", mended).err()).contains("has changed", "--replace");
    assertThat(run("--program %s --replace base", mended).err()).contains("enter the new 'base'");
    assertThat(run("--program %s --program %s --replace mine", mended, "base=echo L").err())
        .contains("'base'", "has changed");
    assertThat(out().resolve("earlier")).doesNotExist();
    assertThat(run("--program %s --replace mine", mended).code()).isZero();

    assertThat(Files.readAllLines(out().resolve("runs.csv")))
        .hasSize(25)
        .containsAll(base)
        .noneMatch(line -> line.contains("crashed"));
    Path old = out().resolve("earlier/1");
    assertThat(cells(old.resolve("runs.csv"), "solver", "status"))
        .hasSize(8)
        .containsOnly("mine crashed");
    assertThat(Cli.ok("source %s", old)).contains("no table");
    assertThat(Cli.ok("compare %s %s", old, out())).contains("mine (study)");
  }

  @Test
  void theLineThatResumesAReplacementReplacesNothingAgain() {
    Experiment experiment =
        Plans.planner().plan(Plans.flags("problems slide/graded", "solver bfs", "out p"));
    Invocation typed =
        new Invocation(
            List.of("run", "--replace", "a", "--replace=b", "--out", "p"),
            Shell::command,
            new PrintWriter(Writer.nullWriter()),
            false);

    assertThat(typed.resumeLine(experiment, Path.of("p"))).isEqualTo("gauntlet run --out p");
  }

  @Test
  void aSecondPluginLeavesTheIdentityOfTheFirstAlone() throws IOException {
    String dayOne =
        "--problems slide/graded --only 1-2 --plugin examples/BestFirst.java --solver best-first";
    assertThat(run(dayOne).code()).isZero();
    Cli dayTwo =
        run(dayOne + " --plugin examples/Misplaced.java --solver a-star:heuristic=misplaced");

    assertThat(dayTwo.err()).contains("2 runs to do, 2 already there");
    assertThat(cells(out().resolve("runs.csv"), "status")).hasSize(4).containsOnly("ok");
  }

  @Test
  void aSolverOfTheWrongTypesIsRefusedWhenItIsLoaded() throws IOException {
    Path plugin =
        Files.writeString(
            folder.resolve("Texts.java"),
            """
            import dev.gauntlet.api.*;
            import dev.gauntlet.api.slide.SlidePuzzle;
            public class Texts extends BasicSolver<SlidePuzzle, String> {
              public Texts() { super("slide", "texts", "Gives text."); }
              public Outcome<String> solve(SlidePuzzle puzzle, Run run) { return Outcome.of("R"); }
            }""");

    assertThat(Cli.refused("run " + BOARDS + " --plugin %s --solver texts --out %s", plugin, out()))
        .contains("a slide solver takes SlidePuzzle and returns List<Direction>");
    assertThat(Cli.ok("list slide")).contains("java.util.List<dev.gauntlet.api.slide.Direction>");
  }

  @Test
  void anEarlierFolderGivesTheTarget() throws IOException {
    Path board = Files.writeString(folder.resolve("board.txt"), "3,3,123456708\n");
    Path pilot = folder.resolve("pilot");
    Cli.ok(
        "run --domain slide --problems %s --program %s --no-report --out %s",
        board, "p=echo LRLRR", pilot);
    String told = program("told", "[ $1 = 5 ] && echo LRR");

    for (String flags :
        List.of(
            "--target " + pilot,
            "--target best-known --best-known " + pilot,
            "--target best-known --best-known " + pilot.resolve("runs.csv"))) {
      Path race = Files.createTempDirectory(folder, "race");
      Cli.ok(
          "run --domain slide --problems %s --program %s --no-report --out %s " + flags,
          board,
          told + " {target}",
          race);
      assertThat(cells(race.resolve("summary.csv"), "success_rate")).as(flags).containsExactly("1");
    }
  }

  @ParameterizedTest
  @CsvSource({"min, 101, 102", "max, 99, 98"})
  void aDistanceFromTheBestKnownLeadsToAWorseScore(String sense, int hit, int miss)
      throws IOException {
    Path input = Files.writeString(folder.resolve("a.txt"), "1\n");
    Path known = Files.writeString(folder.resolve("known.csv"), "name,score\na,100\n");

    run(
        "--domain scored --problems %s --with %s --with sense=%s --best-known %s --target best-known+5%|best-known+1% --program %s --program %s",
        input,
        "scorer=sed s/^/Score=/ {output}",
        sense,
        known,
        "told=echo {target}",
        "near=echo " + miss);

    assertThat(cells(out().resolve("summary.csv"), "solver", "mean_score", "solved"))
        .containsExactly("told " + hit + " 1", "near " + miss + " 0");
  }
}
