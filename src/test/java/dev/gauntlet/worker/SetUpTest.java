package dev.gauntlet.worker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.cli.Cli;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SetUpTest {
  /** A domain with no stand-in, whose solver answers with its calls so far. */
  private static final String PLUGIN =
      """
      import dev.gauntlet.api.*;
      import java.util.List;

      public class Echo implements Domain<String, String> {
        public String name() { return "echo"; }
        public String description() { return "Any number is an answer."; }
        public String scoreUnit() { return "calls"; }
        public ProblemSet<String> read(Source source, Options options) {
          return ProblemSet.of(List.of(new Problem<>("", "only")));
        }
        public String instanceText(String instance) { return instance; }
        public String answerText(String answer) { return answer; }
        public Verdict judge(String instance, String answer) {
          return Verdict.valid(Double.parseDouble(answer));
        }

        public static class Counter extends BasicSolver<String, String> {
          private boolean isPrepared;
          private long calls;
          public Counter() { super("echo", "counter", "Counts its calls."); }
          public void prepare(String standIn, Options options) { isPrepared = true; }
          public Outcome<String> solve(String instance, Run run) {
            return isPrepared ? Outcome.of(Long.toString(++calls)) : Outcome.none();
          }
        }
      }""";

  @Test
  void aSolverIsPreparedAndWarmedUpInADomainWithNoStandIn(@TempDir Path folder) throws Exception {
    Cli.ok(
        "run --plugin %s --domain echo --problems %s --solver counter --shard 1/1 --out %s",
        Files.writeString(folder.resolve("Echo.java"), PLUGIN),
        Files.writeString(folder.resolve("in.txt"), "only\n"),
        folder.resolve("out"));
    Map<String, String> row = Cli.rows(folder.resolve("out/runs.csv")).get(0);

    assertThat(row).containsEntry("status", "ok");
    assertThat(Double.parseDouble(row.get("score"))).isGreaterThan(1);
  }
}
