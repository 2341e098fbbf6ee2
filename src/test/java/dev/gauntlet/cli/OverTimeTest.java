package dev.gauntlet.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.SharedData;
import dev.gauntlet.analysis.Analysis;
import dev.gauntlet.analysis.History;
import dev.gauntlet.analysis.compare.Comparison;
import dev.gauntlet.analysis.compare.SolverPair;
import dev.gauntlet.analysis.compare.Trend;
import dev.gauntlet.divisor.Plans;
import dev.gauntlet.experiment.Experiment;
import dev.gauntlet.plugin.Registry;
import dev.gauntlet.results.Cost;
import dev.gauntlet.results.CostColumn;
import dev.gauntlet.results.FinishedRun;
import dev.gauntlet.results.RunKey;
import dev.gauntlet.results.RunRow;
import dev.gauntlet.results.folder.FolderLock;
import dev.gauntlet.results.folder.Repository;
import dev.gauntlet.results.folder.ResultsWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * A program that is run after each commit. The stored times are made up, so no test has a clock.
 */
class OverTimeTest {
  @TempDir Path folder;
  private Repository project;
  private final Random random = new Random(1);
  private final List<String> commits = new ArrayList<>();

  @BeforeEach
  void startTheProject() throws Exception {
    SharedData.requireProgram("git");
    project = Repository.init(folder.resolve("project"));
    for (int number = 1; number <= 16; number++) {
      StoredBatch.save(project.root().resolve("in/" + number + ".txt"), number + "\n");
    }
    Files.writeString(
        project.root().resolve("nightly.toml"),
        """
        domain = "scored"
        problems = ["in"]
        program = ["mine=sh solve.sh"]
        with = { scorer = "sed s/^/Score=/ {output}" }
        """);
  }

  /**
   * Commits a version and stores its runs.
   *
   * @param work the factor on its CPU time
   * @param load the further factor on its wall time
   */
  private Path commit(String script, double work, double load) throws Exception {
    return commit(script, instance -> 20 * instance * work, load);
  }

  private Path commit(String script, IntToDoubleFunction cpuMsOfInstance, double load)
      throws Exception {
    Files.writeString(project.root().resolve("solve.sh"), script);
    Files.writeString(project.root().resolve("notes.txt"), commits.toString());
    commits.add(project.commitAll());
    return store(
        folder.resolve("results/%03d-nightly".formatted(commits.size())),
        run -> cpuMsOfInstance.applyAsDouble(run.instance().number()),
        load);
  }

  private Path store(Path out, ToDoubleFunction<RunKey> cpuMsOfRun, double load) throws Exception {
    Experiment experiment =
        Plans.planner()
            .plan(project.root().resolve("nightly.toml").toString(), Plans.flags("out " + out));
    double drift = 1 + 0.02 * random.nextGaussian();
    try (FolderLock lock = FolderLock.of(experiment);
        ResultsWriter writer = Plans.writer(lock, experiment, "gauntlet run nightly.toml")) {
      for (FinishedRun run : StoredBatch.runs(experiment)) {
        RunRow row = run.row();
        double cpuMs =
            cpuMsOfRun.applyAsDouble(row.key()) * drift * (1 + 0.03 * random.nextGaussian());
        Cost cost =
            row.cost().with(CostColumn.CPU_MS, cpuMs).with(CostColumn.WALL_MS, cpuMs * load);
        RunRow timed =
            new RunRow(
                row.id(),
                row.key(),
                row.name(),
                row.timeLimitMs(),
                row.nodeLimit(),
                row.host(),
                row.bestKnown(),
                row.result(),
                cost);
        writer.append(List.of(new FinishedRun(timed, run.answer(), Map.of(), List.of())));
      }
    }
    return out;
  }

  private static Cli gate(Path before, Path after, String flags) {
    return Cli.run(("compare %s %s --fail-on-regression " + flags).strip(), before, after);
  }

  private List<String> marks() throws Exception {
    Path table =
        Files.writeString(
            folder.resolve("history.csv"),
            Cli.ok("history %s --format csv", folder.resolve("results")));
    assertThat(Cli.rows(table)).hasSameSizeAs(commits);
    return Cli.rows(table).stream()
        .filter(row -> !row.get("change").isEmpty())
        .map(row -> row.get("commit") + " " + row.get("change"))
        .toList();
  }

  @Test
  void theHistoryMarksTheCommitOfASlowdownAndNoOther() throws Exception {
    for (int number = 1; number <= 10; number++) {
      commit("cat # " + number, number < 7 ? 1 : 1.3, number % 3 == 0 ? 2 : 1.01);
    }

    assertThat(marks()).containsExactly(commits.get(6) + " slower");
    Cli.ok(
        "history %s --metric wall_ms --out %s",
        folder.resolve("results"), folder.resolve("trend.svg"));
    assertThat(folder.resolve("trend.svg")).content().contains(commits.get(6).substring(0, 7));
  }

  @Test
  void aCoreAtHalfItsSpeedMarksNoCommitAndFailsNoGate() throws Exception {
    List<Path> runs = new ArrayList<>();
    for (double slowness : new double[] {1, 1, 2, 1, 1, 2}) {
      runs.add(commit("cat # " + runs.size(), slowness, 1.01));
    }

    assertThat(marks()).isEmpty();
    assertThat(Cli.ok("history %s --no-report", folder.resolve("results")))
        .containsOnlyOnce("(time in doubt)")
        .contains("in 006-nightly", "--rerun");
    Cli gate = gate(runs.get(1), runs.get(2), "--tolerance 10%");
    assertThat(gate.code()).isZero();
    assertThat(gate.out()).contains("may be the machine's doing");
  }

  @Test
  void instancesThatTakeOnlyStartUpTimeHideNoSlowdown() throws Exception {
    List<Path> runs = new ArrayList<>();
    for (double work : new double[] {1, 1, 1, 1.3, 1.3, 1.3, 7}) {
      runs.add(
          commit("cat # " + runs.size(), instance -> instance <= 9 ? 1 : 5 * instance * work, 1));
    }

    assertThat(marks()).containsExactly(commits.get(3) + " slower", commits.get(6) + " slower");
    assertThat(gate(runs.get(5), runs.get(6), "").err()).contains("on the longest instances");
  }

  @Test
  void aSlowdownOfTooFewInstancesForAVerdictIsLeftInDoubt() throws Exception {
    commit("cat", instance -> 2, 1);
    commit("cat # slow", instance -> instance <= 3 ? 30 : 2, 1);

    assertThat(Cli.ok("history %s --no-report", folder.resolve("results")))
        .contains("(time in doubt)", "'history --rerun' can tell");
  }

  @Test
  void theGateHoldsEachSolverToItsOwnEarlierVersion() throws Exception {
    Path experiment = project.root().resolve("nightly.toml");
    List<Path> runs = new ArrayList<>();
    for (String solvers : List.of("1 100 5", "1 100 5", "1 100 50", "1 100 5 50")) {
      List<String> times = List.of(solvers.split(" "));
      String programs =
          IntStream.range(0, times.size())
              .mapToObj(index -> "'p%d=cat # %s'".formatted(index, times.get(index)))
              .collect(joining(", ", "program = [", "]"));
      Files.writeString(
          experiment, Files.readString(experiment).replaceFirst("program = .*", programs));
      runs.add(
          store(
              folder.resolve("day" + runs.size()),
              run -> Double.parseDouble(times.get(Integer.parseInt(run.solver().substring(1)))),
              1));
    }

    assertThat(gate(runs.get(0), runs.get(1), "").code()).isZero();
    assertThat(gate(runs.get(0), runs.get(1), "--baseline p0").code()).isEqualTo(1);
    assertThat(gate(runs.get(0), runs.get(2), "").err())
        .containsOnlyOnce("Regression")
        .contains("p2 (day2) needs");
    assertThat(gate(runs.get(0), runs.get(3), "").err())
        .containsOnlyOnce("Regression")
        .contains("p3 needs");
  }

  @Test
  void loadAloneFailsNoGateAndASevenfoldSlowdownFailsTheDefaultOne() throws Exception {
    Path quiet = commit("cat", 1, 1.01);
    Path loaded = commit("cat", 1.1, 2.1);
    Path slow = commit("cat # slow", 7, 1.01);

    assertThat(gate(quiet, loaded, "--metric wall_ms --tolerance 10%").code()).isZero();
    assertThat(gate(quiet, loaded, "").out())
        .contains("their stored commands and files are identical");
    assertThat(gate(loaded, slow, "").code()).isEqualTo(1);
    assertThat(gate(loaded, slow, "--tolerance 1000%").code()).isZero();
    assertThat(
            Cli.run("compare %s %s %s --consecutive --fail-on-regression", quiet, loaded, slow)
                .err())
        .containsOnlyOnce("Regression")
        .contains("003-nightly");
  }

  @Test
  void aRerunAlternatesTheStoredVersionsAndJudgesWhatTheyDoNow() throws Exception {
    Path calls = folder.resolve("calls");
    Files.writeString(
        project.root().resolve("nightly.toml"),
        "jobs = 1\nonly = '1-6'\n",
        StandardOpenOption.APPEND);
    Path before = commit("printf a >> " + calls + "; cat", 1, 1);
    Path after = commit("printf b >> " + calls + "; echo 0.5", 1, 1);
    Files.delete(project.root().resolve("solve.sh"));

    assertThat(gate(before, after, "").code()).isZero();
    assertThat(calls).doesNotExist();
    assertThat(gate(before, after, "--rerun").code()).isEqualTo(1);
    assertThat(calls).content().matches("(.*ab){3}.*");
  }

  @ParameterizedTest
  @CsvSource({
    // The step in the stored times, the rerun's factor on even and on odd instances, and the row.
    "1.3, 1, 1, ''",
    "1, 1.3, 1.3, slower",
    "1.3, 0.7, 2.4, slower",
    "1, 0.7, 2.4, time in doubt"
  })
  void aRerunOverrulesTheStoredTimesAsFarAsItIsSure(
      double step, double even, double odd, String expected) throws Exception {
    for (int number = 1; number <= 6; number++) {
      commit("cat # " + number, number < 4 ? 1 : step, 1);
    }
    Path experiment = project.root().resolve("nightly.toml");
    Files.writeString(
        experiment, Files.readString(experiment).replace("[\"mine=", "[\"old=cat\", \"mine="));
    Path inTurns =
        store(
            folder.resolve("again"),
            run ->
                100
                    * (run.solver().equals("old")
                        ? 1
                        : run.instance().number() % 2 == 0 ? even : odd),
            1);
    Registry registry = new Registry();
    SolverPair rerun =
        Comparison.of(Analysis.of(List.of(inTurns), registry, Optional.empty()), Optional.of("old"))
            .get(0)
            .results()
            .get(0)
            .pair();
    History history = new History(folder.resolve("results"), any -> true, registry, note -> {});

    Trend.Row row =
        Trend.of(
                history,
                history.criteria("scored", Optional.empty()),
                "scored",
                Optional.empty(),
                Map.of(history.entries().get(3), rerun))
            .rows()
            .get(3);

    assertThat(
            row.changes().stream().map(change -> change.kind().toString()).collect(joining())
                + row.remark().orElse(""))
        .isEqualTo(expected);
  }

  @Test
  void aCommentInACompiledSourceMakesNoNewVersion() throws Exception {
    Files.writeString(
        project.root().resolve("nightly.toml"),
        "source = ['solve.cpp']\n",
        StandardOpenOption.APPEND);
    Files.writeString(project.root().resolve("solve.cpp"), "// one");
    Path before = commit("cat", 1, 1);
    Files.writeString(project.root().resolve("solve.cpp"), "// another");

    assertThat(gate(before, commit("cat", 2, 1), "").code()).isZero();
  }
}
