package dev.gauntlet.cli;

import static dev.gauntlet.cli.StoredBatch.save;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gauntlet.api.InputException;
import dev.gauntlet.divisor.Plans;
import dev.gauntlet.experiment.Definitions;
import dev.gauntlet.experiment.Experiment;
import dev.gauntlet.results.folder.FolderLock;
import dev.gauntlet.results.folder.ResultsWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Rows of two versions of a solver never come together under one label. */
class OneLabelOneSolverTest {
  @TempDir Path folder;
  private String problems;

  @BeforeEach
  void saveInput() throws IOException {
    problems = "problems " + save(folder.resolve("1.txt"), "1");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '`',
      value = {
        "sh -c 'sh DIR/w.sh 2>/dev/null' # w.sh",
        "sh -c 'cd DIR && python3 m.py' # m.py",
        "sh -c 'sh DIR/solve 2>/dev/null' # solve",
        "sh -c 'awk -f DIR/prog' # prog",
        "sh -c 'W=DIR/weights cat' # weights",
        "env PYTHONPATH=DIR python3 -m mm # mm.py",
        "env PYTHONPATH=DIR python3 -m mm # mm/__main__.py",
        "cat --weights=DIR/net.bin # net.bin",
        "cat -cp DIR/classes deep.Main # classes/deep/Main.class",
        "cat -cp DIR/lib/* Main # lib/a.jar"
      })
  void aResumeRefusesAProgramWhoseFileHasChanged(String command, String name) throws IOException {
    Path file = save(folder.resolve(name), "one");
    String program = "program a=" + command.replace("DIR", folder.toString());
    StoredBatch.write(folder, problems, program);
    assertThat(StoredBatch.plan(folder, problems, program).notes())
        .anyMatch(note -> note.contains("but not environment variables"));
    save(file, "two");
    assertThatThrownBy(() -> StoredBatch.write(folder, problems, program))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("the solver 'a' on '1' has changed");
  }

  @Test
  void aProgramOnThePathIsCheckedButAFolderThatLacksItsHashResumes() throws IOException {
    Path manifest = StoredBatch.write(folder, problems, "program a=cat").resolve("manifest.json");
    String stored = Files.readString(manifest);
    save(manifest, stored.replaceFirst("(\"the content of [^\"]*cat\" : \")\\w+", "$1other"));
    assertThatThrownBy(() -> StoredBatch.write(folder, problems, "program a=cat"))
        .hasMessageContaining("cat was other");
    save(manifest, stored.replaceFirst("\"the content of [^\"]*cat\" : \"\\w+\",", ""));
    assertThat(
            StoredBatch.plan(folder, problems, "program a=cat")
                .programs()
                .get(0)
                .resumeNote(Map.of("program", "cat")))
        .contains("no hash of cat")
        .doesNotContain("the content of");
    StoredBatch.write(folder, problems, "program a=cat");
    assertThat(manifest).content().containsPattern("the content of [^\"]*cat");
  }

  @Test
  void aJavaProgramIsTheClassesThatItsMainClassUses() throws IOException {
    Path source =
        save(
            folder.resolve("Main.java"),
            "class Main { long n = 1L << 40; Object o = new Helper(); } class Helper {} class Rival {}");
    assertThat(
            java.util.spi.ToolProvider.findFirst("javac")
                .orElseThrow()
                .run(System.out, System.err, source.toString()))
        .isZero();
    assertThat(
            StoredBatch.plan(folder, problems, "program a=cat -cp " + folder + " Main")
                .programs()
                .get(0)
                .uncopied())
        .extracting(file -> file.path().getFileName().toString())
        .containsExactly("cat", "Helper.class", "Main.class");
  }

  @Test
  void aFileThatAScriptWritesToIsNoPartOfTheProgram() throws IOException {
    Path log = save(folder.resolve("log.txt"), "one");
    String program = "program a=sh -c 'cat 2>>" + log + "; tail " + log + " /proc/uptime'";
    StoredBatch.write(folder, problems, program);
    save(log, "two");
    assertThat(Cli.rows(StoredBatch.write(folder, problems, program).resolve("runs.csv")))
        .hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"p.sh", "score.sh"})
  void rowsAreRefusedOnceAScriptIsEditedDuringTheBatch(String edited) throws IOException {
    Experiment plan =
        StoredBatch.plan(folder, problems, "program a=sh " + save(folder.resolve("p.sh"), "cat"));
    try (FolderLock lock = FolderLock.of(plan);
        ResultsWriter writer = Plans.writer(lock, plan, "")) {
      Path file = save(folder.resolve(edited), "echo 777");
      assertThatThrownBy(() -> writer.append(StoredBatch.runs(plan)))
          .isInstanceOf(InputException.class)
          .hasMessageStartingWith(file + ": ");
      assertThat(writer.rows()).isEmpty();
    }
  }

  @Test
  void aBuildRunsForEachValueOfItsParameters() throws IOException {
    String build = "build cd " + folder + "; echo 'echo' {w} > s%s.sh";
    Experiment plan =
        StoredBatch.plan(
            folder,
            problems,
            build.formatted("{w}"),
            "program p=sh " + folder + "/s{w}.sh",
            "param p:w=1|a;b");
    assertThat(plan.programs()).hasSize(2);
    assertThat(folder.resolve("s1.sh")).hasContent("echo 1");
    assertThat(folder.resolve("sa;b.sh")).hasContent("echo a;b");
    assertThatThrownBy(
            () ->
                StoredBatch.plan(
                    folder,
                    problems,
                    build.formatted(""),
                    "program p=sh " + folder + "/s.sh",
                    "param p:w=1|2"))
        .hasMessageContaining("a later build has overwritten");
  }

  @ParameterizedTest
  @ValueSource(strings = {"scorer=sh -c 'sh DIR/vis {output}'", "tester=sh -c 'sh DIR/vis'"})
  void aChangedScorerOrTesterStopsTheBatchAndTheResume(String option) throws IOException {
    Path script = save(folder.resolve("vis"), "one");
    String[] flags = {
      problems,
      "program a=cat",
      "domain scored",
      "with " + option.replace("DIR", folder.toString()),
      "out " + folder.resolve("o")
    };
    Experiment plan = Plans.planner().plan(Plans.flags(flags));
    StoredBatch.write(plan, "");
    try (FolderLock lock = FolderLock.of(plan);
        ResultsWriter writer = Plans.writer(lock, plan, "")) {
      save(script, "other");
      assertThatThrownBy(() -> writer.append(StoredBatch.runs(plan)))
          .hasMessageStartingWith(script + ": ");
    }
    assertThatThrownBy(() -> StoredBatch.write(Plans.planner().plan(Plans.flags(flags)), ""))
        .hasMessageContaining("the content of vis was");
  }

  @Test
  void aStoredHashOfAResultsFolderAmongTheSourcesIsIgnored() {
    Map<String, String> stored =
        Map.of(
            "the hash of old/first/manifest.json",
            "1",
            "the hash of old/first/runs.csv",
            "2",
            "the hash of old/first/charts/a.png",
            "3",
            "the hash of CVS/Root",
            "4",
            "the hash of old/s.sh",
            "5");
    assertThat(Definitions.differences(stored, Map.of("the hash of old/s.sh", "5"))).isEmpty();
    assertThat(Definitions.differences(stored, Map.of())).hasSize(1);
  }
}
