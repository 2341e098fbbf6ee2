package dev.gauntlet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.api.Experiments;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The Java examples, and plug-ins that misbehave. */
class PluginsTest {
  @TempDir Path folder;

  private List<Map<String, String>> rows() throws IOException {
    return Cli.rows(folder.resolve("out/runs.csv"));
  }

  @Test
  void theExamplesRunFromOneExperiment() throws IOException {
    Path experiment =
        Files.writeString(
            folder.resolve("all.toml"),
            """
        plugin = ["@/Descent.java", "@/Misplaced.java", "@/Charger.java", "@/Pancakes.java", "@/Nim.java"]
        only = 1
        [[batch]]
        problems = ["qubo/small"]
        solver = ["descent"]
        [[batch]]
        problems = ["slide/graded"]
        solver = ["ida-star:heuristic=misplaced", "bidirectional-a-star:heuristic=misplaced"]
        [[batch]]
        problems = ["chase/arena"]
        solver = ["charger"]
        [[batch]]
        domain = "pancakes"
        problems = ["@/pancakes.txt"]
        only = 2
        solver = ["a-star"]
        [[match]]
        domain = "nim"
        solver = ["alpha-beta", "random"]
        openings = "none"
        move-nodes = "10k"
        games = 2
        """
                .replace("@", Path.of("examples").toAbsolutePath().toString()));

    Experiments.run(folder.resolve("out"), experiment.toString());
    assertThat(rows()).hasSize(5).allMatch(row -> row.get("status").equals("ok"));
    assertThat(rows())
        .filteredOn(row -> row.get("domain").equals("pancakes"))
        .extracting(row -> row.get("score"))
        .containsExactly("3");
    assertThat(Cli.rows(folder.resolve("out/games.csv")))
        .anyMatch(
            game -> game.get("first").equals("alpha-beta") && game.get("winner").equals("first"));
  }

  @Test
  void aStackOverflowAndALeakedThreadCostNoOtherRunAndAnEditBarsAResume() throws IOException {
    Path plugin =
        Files.writeString(
            folder.resolve("Any.java"),
            """
        import dev.gauntlet.api.*;
        public class Wild extends BasicSolver<Integer, String> {
          public Wild() { super("divisor", "wild", ""); }
          public Outcome<String> solve(Integer number, Run run) {
            if (number == 3) new Thread(() -> { while (true) Thread.onSpinWait(); }).start();
            return number == 2 ? solve(number, run).withMessage("") : Outcome.of("" + number);
          }
        }""");
    Object[] values = {
      plugin, Files.writeString(folder.resolve("n.txt"), "2\n3\n5\n"), folder.resolve("out")
    };
    String command =
        "run --plugin %s --domain divisor --problems %s --solver wild --jobs 1 --time-limit 1min --out %s";
    Cli.ok(command, values);

    assertThat(rows()).extracting(row -> row.get("status")).containsExactly("crashed", "ok", "ok");
    assertThat(rows().get(0).get("message")).contains("StackOverflowError");
    assertThat(rows().get(1).get("message")).contains("left threads running");
    assertThat(rows().get(2).get("setup_ms")).isNotEmpty();

    Files.writeString(plugin, Files.readString(plugin) + "// edited");
    assertThat(Cli.refused(command, values)).contains("the hash of its plug-ins");
    Files.writeString(plugin, "\nclass Broken { int x = \"\"; }");
    assertThat(Cli.refused(command, values)).contains("Any.java:2: error: incompatible types");
  }
}
