package dev.gauntlet.cli;

import static dev.gauntlet.cli.StoredBatch.save;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.gauntlet.api.InputException;
import dev.gauntlet.divisor.Plans;
import dev.gauntlet.experiment.Experiment;
import dev.gauntlet.output.Inputs;
import dev.gauntlet.output.OutputFile;
import dev.gauntlet.problems.AnswerFile;
import dev.gauntlet.problems.Instance;
import dev.gauntlet.problems.InstanceSet;
import dev.gauntlet.problems.UserFiles;
import dev.gauntlet.process.Commands;
import dev.gauntlet.results.folder.FolderLock;
import dev.gauntlet.results.folder.Merge;
import dev.gauntlet.results.folder.ResultsFolder;
import dev.gauntlet.results.folder.ResultsWriter;
import dev.gauntlet.text.AtomicFile;
import dev.gauntlet.text.ClassPath;
import dev.gauntlet.text.Hashes;
import dev.gauntlet.text.TextFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.commons.text.StringEscapeUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * With its defaults, no command destroys the user's files, leaks them, or runs what was not asked
 * for.
 */
class SafeDefaultsTest {
  @TempDir Path folder;
  private Path in;

  @BeforeEach
  void saveInputs() throws IOException {
    in = folder.resolve("in");
    for (int number = 1; number <= 3; number++) {
      save(in.resolve(number + ".txt"), number + "\n");
    }
  }

  private Path results(String... flags) throws IOException {
    return StoredBatch.write(
        folder,
        Stream.concat(Stream.of(flags), Stream.of("problems " + in)).toArray(String[]::new));
  }

  private static Map<Path, String> hashes(Path tree) throws IOException {
    try (Stream<Path> files = Files.walk(tree)) {
      return files.filter(Files::isRegularFile).collect(toMap(file -> file, Hashes::sha256));
    }
  }

  @Test
  void noCommandWithAnOutChangesInputsOrForeignFiles() throws IOException {
    Path results = results("program a=cat");
    Path foreign = folder.resolve("paper");
    for (String name :
        List.of(
            "summary.csv",
            "report.html",
            "charts/scored-mine.png",
            "1.txt",
            "input.txt",
            "rounds.csv",
            "race/runs.csv")) {
      save(foreign.resolve(name), "mine");
    }
    String scored = " --domain scored --problems " + in + " --with tester=true";
    Map<String, String> arguments =
        new HashMap<>(
            Map.of(
                "run",
                scored + " --program a=cat",
                "match",
                " --solver a=random --solver b=random --program c=cat --source " + in,
                "tune",
                scored + " --program %s --param a:n=1|2 --total-time 1s",
                "merge",
                " " + results,
                "report",
                " " + results + " --size 300x200",
                "export",
                " " + results,
                "chart",
                " " + results + " --kind bar",
                "table",
                " " + results,
                "generate",
                " slide --count 1"));
    arguments.put("show", " " + results + " --only 1");
    arguments.put(
        "source",
        " " + results("program b=sh " + save(folder.resolve("1.txt"), "cat")) + " --solver b");
    arguments.put("history", " " + folder);
    assertThat(
            Gauntlet.parser().getSubcommands().entrySet().stream()
                .filter(command -> command.getValue().getCommandSpec().findOption("--out") != null)
                .map(Map.Entry::getKey))
        .containsExactlyInAnyOrderElementsOf(arguments.keySet());
    Map<Path, String> before = hashes(folder);
    Map<Path, String> inputsBefore = hashes(in);
    for (String command : new TreeSet<>(arguments.keySet())) {
      for (Path target :
          List.of(in, in.resolve("1.txt"), foreign, foreign.resolve("summary.csv"))) {
        if (command.equals("table") && target.endsWith("summary.csv")) {
          continue; // A single file that the user names may be replaced.
        }
        if (command.equals("source") && target.equals(foreign)) {
          continue; // Its files have other names.
        }
        assertThat(
                Cli.refused(command + " --out %s" + arguments.get(command), target, "a=echo {n}"))
            .as(command)
            .contains(target.toString());
      }
    }
    assertThat(hashes(folder)).containsAllEntriesOf(before);
    assertThat(hashes(in)).isEqualTo(inputsBefore);
  }

  @Test
  void aReportDoesNotGoIntoAnotherResultsFolder() throws IOException {
    Path other = results("program b=cat", "out " + folder.resolve("other"));
    assertThat(Cli.refused("report %s --out %s", results("program a=cat"), other))
        .contains("other results");
    assertThat(other.resolve("summary.csv")).doesNotExist();
  }

  @Test
  void aFolderWithNoRecordOwnsWhatItsPageLinksToAndAnEditedSummaryIsBackedUp() throws IOException {
    Path results = results("program a=cat", "only 1");
    save(results.resolve("report.html"), "<a href=\"charts/scored-old.png\">PNG</a>");
    save(results.resolve("summary.csv"), "old");
    Path stale = save(results.resolve("charts/scored-old.png"), "old");
    Path mine = save(results.resolve("charts/scored-mine.png"), "mine");
    Cli.ok("report %s --size 300x200", results);
    assertThat(stale).doesNotExist();
    assertThat(mine).hasContent("mine");
    assertThat(results.resolve("summary.csv.bak")).hasContent("old");
    save(results.resolve("summary.csv"), "my notes");
    Cli.ok("report %s --size 300x200", results);
    assertThat(results.resolve("summary.csv.2.bak")).hasContent("my notes");
    assertThat(Cli.rows(results.resolve("summary.csv")))
        .singleElement()
        .matches(row -> row.get("solver").equals("a"));
  }

  @Test
  void anExportRemovesItsEarlierFileOfAnInstanceThatHasNoAnswerNow() throws IOException {
    Path exported = folder.resolve("exported");
    Cli.ok("export %s --out %s", results("program a=cat"), exported);
    Cli.ok(
        "export %s --out %s",
        results("program a=cat", "only 1,3", "out " + folder.resolve("two")), exported);
    assertThat(UserFiles.at(exported))
        .containsExactly(exported.resolve("1.txt"), exported.resolve("3.txt"));
  }

  @Test
  void exportKeepsNamesSoThatCheckReadsWhatItWrote() throws IOException {
    List<String> names =
        List.of("日本語.txt", "a,b.txt", "Case 1.txt", "größe.txt", "$x_1^2~{}\\&%#.txt");
    for (String name : names) {
      save(folder.resolve("odd").resolve(name), names.indexOf(name) + "\n");
    }
    save(folder.resolve("twins/x/t.txt"), "1");
    save(folder.resolve("twins/y/t.txt"), "2");
    for (String set : List.of("odd", "twins")) {
      Experiment plan =
          StoredBatch.plan(
              folder,
              "problems " + folder.resolve(set),
              "program a=cat",
              "out " + folder.resolve("results-" + set));
      Cli.ok("export %s --out %s", StoredBatch.write(plan, ""), folder.resolve("exported-" + set));
      InstanceSet<?> instances = plan.batches().get(0).sets().get(0);
      assertThat(AnswerFile.readFolder(folder.resolve("exported-" + set), instances))
          .hasSize(instances.size())
          .allMatch(entry -> entry.text().equals(instances.draw(entry.number())));
    }
    assertThat(UserFiles.at(folder.resolve("exported-odd")))
        .extracting(file -> file.getFileName().toString())
        .containsExactlyInAnyOrderElementsOf(names);
  }

  @Test
  void setsWithEqualNamesAreCalledByTheirPathsInEitherOrderAndKeepAStoredName() throws IOException {
    Path other = save(folder.resolve("b/in/1.txt"), "30").getParent();
    results("program a=cat", "problems " + other);
    Path results =
        StoredBatch.write(folder, "program a=cat", "problems " + in, "problems " + other);
    assertThat(Cli.rows(results.resolve("runs.csv")))
        .extracting(row -> row.get("set"))
        .containsExactly(other.toString(), in.toString(), in.toString(), in.toString());
    String grown = "out " + folder.resolve("grown");
    results("program a=cat", grown);
    assertThat(Cli.rows(results("program a=cat", "problems " + other, grown).resolve("runs.csv")))
        .extracting(row -> row.get("set"))
        .containsExactly("in", "in", "in", other.toString());
  }

  @Test
  void readMesAndBackupsAreNoInstances() throws IOException {
    save(in.resolve("README.md"), "words");
    save(in.resolve("1.txt~"), "9");
    Experiment plan = StoredBatch.plan(folder, "problems " + in, "program a=cat");
    assertThat(plan.batches().get(0).instances())
        .extracting(Instance::name)
        .containsExactly("1", "2", "3");
    assertThat(plan.notes()).anyMatch(note -> note.contains("1.txt~, README.md"));
  }

  @Test
  void sourceLeavesOutResultsExportsAndVersionControl() throws IOException {
    save(folder.resolve(".git/HEAD"), "main");
    save(folder.resolve("CVS/Root"), "server");
    String[] flags = {"program a=cat", "source " + folder};
    Path results = results(flags);
    Cli.ok("export %s --out %s", results, folder.resolve("exported"));
    results(flags);
    assertThat(UserFiles.at(results.resolve("programs")))
        .extracting(file -> file.getFileName().toString())
        .containsExactly("1.txt", "2.txt", "3.txt", "score.sh");
  }

  @Test
  void readingAFolderRunsNoStoredScorerAndShowPrintsTheStoredScore() throws IOException {
    Path marker = folder.resolve("marker");
    Path scorer = save(folder.resolve("score.sh"), "touch " + marker + "; echo Score = 5555");
    Path results = results("program a=cat", "only 2");
    assertThat(Cli.ok("show %s --only 2", results)).contains("score: 2");
    assertThat(Cli.refused("show %s --only 2 --answer 7", results)).contains("--with");
    Cli.refused("show %s --only 2 --png %s", results, folder.resolve("a.png"));
    Cli.ok("export %s", results);
    Cli.ok("merge %s --out %s", results, folder.resolve("merged"));
    Cli.run("compare %s %s", results, folder.resolve("merged"));
    Cli.ok("history %s", folder);
    assertThat(marker).doesNotExist();
    assertThat(
            Cli.ok(
                "show %s --only 2 --answer 7 --with %s",
                results, "scorer=sh " + scorer + " {output}"))
        .contains("score: 5555");
  }

  @Test
  void anEditedCopyOfAnInputIsRefusedByName() throws IOException {
    Path results = results("program a=cat");
    Path copy = save(results.resolve("inputs").resolve(Hashes.sha256("1\n")), "99\n");
    assertThat(Cli.refused("show %s --only 1", results))
        .contains(copy.toString(), "has been changed");
  }

  @Test
  void aCopyIsNoMoreReadableThanItsOriginalAlsoAfterAMerge() throws IOException {
    Path key = save(folder.resolve("lic.key"), "secret");
    Files.setPosixFilePermissions(key, PosixFilePermissions.fromString("rw-------"));
    Path closed = save(folder.resolve("closed/s.sh"), "secret too");
    Files.setPosixFilePermissions(closed.getParent(), PosixFilePermissions.fromString("rwx------"));
    Path results = results("program a=sh " + closed + " --licence " + key);
    Path merged = folder.resolve("merged");
    try (FolderLock lock = FolderLock.at(merged)) {
      Merge.into(lock, List.of(results));
    }
    for (Path copies : List.of(results, merged)) {
      assertThat(UserFiles.at(copies))
          .filteredOn(file -> new String(TextFile.at(file).bytes(), UTF_8).startsWith("secret"))
          .hasSize(4)
          .allSatisfy(
              file ->
                  assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                      .isEqualTo("rw-------"));
    }
  }

  @Test
  void thePageHasNoHomePathAndNoValueOfAVariable() throws IOException {
    String home = System.getProperty("user.home");
    String program =
        "a=env API_KEY=FAKE111 'token=two words' sh -c 'if true; then pw=FAKE6 cat; fi; pin=4711 cat "
            + home
            + "/no-file /home/alice/x' width=3";
    Experiment plan = StoredBatch.plan(folder, "problems " + in, "only 1", "program " + program);
    Path results = StoredBatch.write(plan, Shell.command(List.of("run", "--program", program)));
    Cli.ok("report %s --size 300x200", results);
    assertThat(
            StringEscapeUtils.unescapeHtml4(
                Files.readString(results.resolve("report.html")).replaceAll("base64,[^\"]*", "")))
        .contains("API_KEY=...", "~/no-file", "width=3")
        .doesNotContain("FAKE111", "two words", "FAKE6", "pin=4711", "alice", home + "/no-file");
  }

  @Test
  void withoutAUtf8LocaleTextIsKeptOrRefusedAndAClosedPipeIsNoFault() throws Exception {
    assumeTrue(System.getProperty("os.name").equals("Linux"));
    String java =
        Commands.quoted(
            List.of(
                System.getProperty("java.home") + "/bin/java",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                ClassPath.text(),
                Gauntlet.class.getName()));
    Path script =
        save(
            folder.resolve("test.sh"),
            """
        export LC_ALL=C
        %1$s run --problems slide/graded --solver größe=a-star; echo "label $?"
        mkdir 日本; cd 日本; %1$s list; echo "folder $?"; cd ..
        { %1$s --version; echo "pipe $?" >&2; } | true
        """
                .formatted(java));
    Process process =
        new ProcessBuilder("sh", script.toString())
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .start();
    assertThat(new String(process.getInputStream().readAllBytes(), UTF_8))
        .contains("set a UTF-8 locale", "label 2", "folder 2", "pipe 0")
        .doesNotContain("Exception");
  }

  @Test
  void exportsOfTwoSetsShareAFolder() throws IOException {
    Path big = save(folder.resolve("big/9.txt"), "9").getParent();
    Path results = StoredBatch.write(folder, "program a=cat", "problems " + in, "problems " + big);
    Path exported = folder.resolve("exported");
    Cli.ok("export %s --set in --out %s", results, exported);
    Cli.ok("export %s --set big --out %s", results, exported);
    assertThat(UserFiles.at(exported)).hasSize(4);
  }

  @ParameterizedTest
  @ValueSource(strings = {"x/t.txt y/t.txt", "x/t.txt x/u.txt", "t.txt"})
  void nothingIsWrittenAtAnyDepthOfAProblemFolder(String names) throws IOException {
    Path problems = folder.resolve("c");
    for (String name : names.split(" ", -1)) {
      save(problems.resolve(name), "1");
    }
    Path results = StoredBatch.write(folder, "program a=cat", "problems " + problems);
    Cli.refused("export %s --out %s", results, problems);
    Cli.refused("export %s --out %s", results, problems.resolve("out"));
    Cli.refused("report %s --out %s", results, problems.resolve("deep/report"));
    assertThat(problems.toFile().list()).isSubsetOf("x", "y", "t.txt");
  }

  @Test
  void aNamedFileIsNeitherTheExperimentNorTheDataOfOtherResults() throws IOException {
    Path experiment = save(folder.resolve("e.toml"), "mine");
    Path results =
        StoredBatch.write(
            StoredBatch.plan(folder, "problems " + in, "program a=cat"), "gauntlet run e.toml");
    Path other = results("program b=cat", "out " + folder.resolve("other"));
    Inputs inputs = ResultsFolder.read(results).inputs();
    for (Path file :
        List.of(experiment, other.resolve("runs.csv"), other.resolve("inputs/a.png"))) {
      assertThatThrownBy(() -> OutputFile.replace(file, inputs, AtomicFile.Content.of("picture")))
          .isInstanceOf(InputException.class)
          .hasMessageStartingWith(file + ": ");
    }
    OutputFile.replace(other.resolve("a.png"), inputs, AtomicFile.Content.of("picture"));
  }

  @Test
  void allThatShowsAPrivateInputIsPrivate() throws IOException {
    Files.setPosixFilePermissions(
        in.resolve("1.txt"), PosixFilePermissions.fromString("rw-------"));
    Path results = results("program a=cat", "only 1");
    Path merged = folder.resolve("merged");
    Cli.ok("merge %s --out %s", results, merged);
    Cli.ok("export %s --out %s", merged, folder.resolve("exported"));
    assertThat(
            List.of(
                results.resolve("answers.jsonl"),
                results.resolve("logs"),
                merged.resolve("answers.jsonl"),
                merged.resolve("runs.csv"),
                merged.resolve("instances.csv"),
                merged.resolve("report.html"),
                folder.resolve("exported/1.txt")))
        .allSatisfy(
            file ->
                assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                    .as("%s", file)
                    .endsWith("------"));
  }

  @Test
  void aReadMeThatAFolderHasRunStaysAnInstance() throws IOException {
    save(in.resolve("4.txt"), "9");
    Path manifest = results("program a=cat").resolve("manifest.json");
    save(manifest, Files.readString(manifest).replace("4.txt", "README.md"));
    Files.move(in.resolve("4.txt"), in.resolve("README.md"));
    assertThat(Cli.rows(results("program a=cat", "program b=cat").resolve("runs.csv"))).hasSize(8);
  }

  @Test
  void anExportAndAReportWithNoRecordAreRecognisedAndReplaced() throws IOException {
    Experiment plan =
        StoredBatch.plan(folder, "problems " + in, "only 1", "program a=cat", "program b=cat");
    Instance first = plan.batches().get(0).instances().get(0);
    try (FolderLock lock = FolderLock.of(plan);
        ResultsWriter writer = Plans.writer(lock, plan, "")) {
      writer.append(List.of(StoredBatch.run("a", first, "50"), StoredBatch.run("b", first, "70")));
    }
    Path results = folder.resolve("results");
    Path paper = folder.resolve("paper");
    save(paper.resolve("1.txt"), "50");
    Cli.ok("export %s --out %s", results, paper);
    assertThat(paper.resolve("1.txt")).hasContent("70");

    Cli.ok("report %s --out %s --charts lead --size 300x200", results, paper);
    Files.delete(paper.resolve(".gauntlet-report.json"));
    save(paper.resolve("summary.csv"), "my notes");
    Cli.ok("report %s --out %s --charts lead --size 320x200 --title Again", results, paper);
    assertThat(paper.resolve("report.html")).content().contains("<title>Again");
    assertThat(paper.resolve("summary.csv.bak")).hasContent("my notes");
  }
}
