package dev.gauntlet.contest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gauntlet.SharedData;
import dev.gauntlet.cli.Cli;
import dev.gauntlet.text.TextFile;
import dev.gauntlet.text.Toml;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Contest folders as the sites ship them. */
class ContestExperimentTest {
  private static final String TOPCODER_TESTER =
      """
      public class GuessTester {
        protected boolean isMaximize() { return false; }
        public static void main(String[] words) throws Exception {
          java.util.List<String> flags = java.util.List.of(words);
          String seed = flags.get(flags.indexOf("-seed") + 1);
          Process program = Runtime.getRuntime().exec(flags.get(flags.indexOf("-exec") + 1));
          program.getOutputStream().write((seed + "\\n").getBytes());
          program.getOutputStream().close();
          String answer = new String(program.getInputStream().readAllBytes()).strip();
          java.nio.file.Files.writeString(java.nio.file.Path.of(seed + ".out"), answer);
          System.out.println(answer.equals("1") ? "Too low\\nScore = -1.0" : "Score = " + answer + ".0");
        }
      }""";

  @TempDir Path folder;

  private void save(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    Files.writeString(folder.resolve(name), text);
  }

  private JsonNode init() throws IOException {
    new ContestExperiment(folder, Optional.empty(), Optional.empty(), "1min")
        .write(folder.resolve("gauntlet.toml"));
    return new Toml(TextFile.at(folder.resolve("gauntlet.toml"))).root();
  }

  private List<String> run(String flags) throws IOException {
    Cli.ok(
        "run %s --no-report --out %s " + flags,
        folder.resolve("gauntlet.toml"),
        folder.resolve("out"));
    return Cli.rows(folder.resolve("out/runs.csv")).stream()
        .map(row -> (row.get("name") + " " + row.get("status") + " " + row.get("score")).strip())
        .sorted()
        .toList();
  }

  static Stream<Arguments> solvers() {
    return Stream.of(
        Arguments.of(
            "g++", "my solver's.cpp", "#include <cstdio>\nint main() { std::puts(\"7\"); }"),
        Arguments.of("gcc", "src/main.c", "#include <stdio.h>\nint main(void) { puts(\"7\"); }"),
        Arguments.of("python3", "a.py", "import helper\nprint(helper.SEVEN)"),
        Arguments.of("gcc", "main.c", "#include \"lib/seven.h\"\nint main(void) { seven(); }"),
        Arguments.of(
            "javac",
            "src/round/Main.java",
            "package round; public class Main { public static void main(String[] a) { System.out.println(7); } }"));
  }

  @ParameterizedTest
  @MethodSource("solvers")
  void theFileRunsAsItStands(String tool, String name, String source) throws IOException {
    SharedData.requireProgram(tool);
    save("helper.py", "SEVEN = 7");
    assertThat(folder.resolve("helper.py").toFile().setLastModified(0)).isTrue();
    save("lib/seven.h", "#include <stdio.h>\nvoid seven(void) { puts(\"7\"); }");
    save(name, source);
    save("tools/in/0000.txt", "3 4\n");
    save("tools/in/0001.txt", "60 4\n");
    save("tools/vis.sh", "echo Score = $(cat $2)");
    init();

    assertThat(run("--where n=50..100")).containsExactly("0001 ok 7");
    String stored = Cli.ok("source %s", folder.resolve("out"));
    assertThat(stored).contains(source);
    assertThat(stored.contains("void seven")).isEqualTo(source.contains("seven.h"));
  }

  @Test
  void atCodersToolsAndARustSolverAreBuiltWithCargo() throws IOException {
    save(
        "Cargo.toml",
        "[package]\nname = 'round'\n[[bin]]\nname = 'round-a'\npath = 'src/bin/a.rs'\n");
    for (String name :
        List.of(
            "src/bin/a.rs",
            "tools/Cargo.toml",
            "tools/seeds.txt",
            "tools/src/bin/gen.rs",
            "tools/src/bin/vis.rs",
            "tools/src/bin/tester.rs")) {
      save(name, "");
    }

    JsonNode file = init();

    assertThat(file.path("build").asText().split(" && ", -1))
        .containsExactly(
            "cargo build --release --quiet --target-dir target --bin round-a",
            "cargo build --release --quiet --target-dir tools/target --manifest-path tools/Cargo.toml",
            "(test -d in || ./tools/target/release/gen tools/seeds.txt)");
    assertThat(file.at("/program/0").asText()).isEqualTo("mine=./target/release/round-a");
    assertThat(file.at("/with/tester").asText()).isEqualTo("./tools/target/release/tester");
    assertThat(file.at("/with/scorer").asText())
        .isEqualTo("./tools/target/release/vis {input} {output}");
  }

  @Test
  void aTopcoderTesterGetsSeedsAndShowsWhichWayIsBetter() throws IOException {
    save("GuessTester.java", TOPCODER_TESTER);
    save("Guess.sh", "cat");
    String classes = folder.resolve("tester").toString();
    ToolProvider.findFirst("javac")
        .orElseThrow()
        .run(
            System.out,
            System.err,
            "-proc:none",
            "-d",
            classes,
            folder.resolve("GuessTester.java").toString());
    ToolProvider.findFirst("jar")
        .orElseThrow()
        .run(
            System.out,
            System.err,
            "cfe",
            folder.resolve("tester.jar").toString(),
            "GuessTester",
            "-C",
            classes,
            ".");

    assertThat(init().at("/with/sense").asText()).isEqualTo("min");
    assertThat(run("--only 1,50")).containsExactly("1 invalid", "50 ok 50");
    Cli.ok("show %s --only 50 --out %s", folder.resolve("out"), folder.resolve("case"));
    assertThat(folder.resolve("case/50.out")).hasContent("50");
  }

  @Test
  void whatIsMissingIsNamed() throws IOException {
    assertThatThrownBy(this::init).hasMessageContaining("no solver");
    save("main.py", "");
    assertThatThrownBy(this::init).hasMessageContaining("no judge");
    save("score.py", "");
    assertThatThrownBy(this::init).hasMessageContaining("no cases");
    assertThat(folder.resolve("gauntlet.toml")).doesNotExist();
  }
}
