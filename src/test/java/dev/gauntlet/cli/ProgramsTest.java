package dev.gauntlet.cli;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Outside programs that misbehave. Each costs one row, and the batch goes on. */
class ProgramsTest {
  @TempDir Path folder;

  private Path out() {
    return folder.resolve("out");
  }

  private Path script(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text + "\n");
  }

  private String run(String flags, Object... values) throws IOException {
    Path boards = script("boards.txt", "3,3,123456708");
    return Cli.ok(
        "run --domain slide --problems %s --out %s " + flags,
        Stream.concat(Stream.of(boards, out()), Stream.of(values)).toArray());
  }

  @Test
  void everyFaultHasItsStatusAndLeavesNoProcess() throws IOException {
    Path program =
        script(
            "faults.sh",
            """
        case $1 in
          sound)   read board; [ "$board" = "$(cat $2)" ] && echo R; printf 'nodes = 7\\nproven = true\\ndepth = 1.5\\n' >&2 ;;
          deaf)    echo R ;;
          flood)   yes ;;
          chatter) yes | head -c 30000000 >&2; echo R ;;
          binary)  printf '\\377\\000\\376' ;;
          silent)  ;;
          signal)  kill -SEGV $$ ;;
          exit)    echo R; echo oops >&2; exit 3 ;;
          alloc)   echo "terminate called after throwing an instance of 'std::bad_alloc'" >&2; kill -ABRT $$ ;;
          memory)  head -c 900000000 /dev/zero | tail ;;
          orphans) sh -c 'setsid sleep 600 & echo $! >> $0; sleep 600' $3 & echo $! >> $3; sleep 0.3; echo R ;;
        esac""");
    run(
        "--shard 1/1 --time-limit 1min --memory-limit 200m --program %s --param p:fault=sound|deaf|flood|chatter|binary|silent|signal|exit|alloc|memory|orphans",
        "p=sh " + program + " {fault} {input} " + folder.resolve("pids"));

    Map<String, Map<String, String>> rows =
        Cli.rows(out().resolve("runs.csv")).stream()
            .collect(toMap(row -> row.get("solver").replace("p:fault=", ""), row -> row));
    assertThat(
            rows.entrySet().stream().map(row -> row.getKey() + " " + row.getValue().get("status")))
        .containsExactlyInAnyOrder(
            "sound ok",
            "deaf ok",
            "flood crashed",
            "chatter ok",
            "binary invalid",
            "silent gave-up",
            "signal crashed",
            "exit crashed",
            "alloc out-of-memory",
            "memory out-of-memory",
            "orphans ok");
    assertThat(rows.get("sound")).containsEntry("nodes", "7").containsEntry("proven", "true");
    assertThat(out().resolve("metrics.csv")).content().contains(",depth,1.5");
    assertThat(rows.get("flood").get("message")).contains("more than 64 MB");
    assertThat(rows.get("signal").get("message")).contains("signal 11");
    assertThat(rows.get("exit").get("message")).contains("exit code 3", "oops");
    assertThat(Files.readAllLines(folder.resolve("pids")))
        .hasSize(2)
        .allMatch(pid -> ProcessHandle.of(Long.parseLong(pid)).isEmpty());
  }

  @Test
  void aProgramThatHangsIsKilledAtItsTimeLimit() throws IOException {
    run("--shard 1/1 --time-limit 50ms --program %s", "p=sleep 600");

    assertThat(Cli.rows(out().resolve("runs.csv")).get(0))
        .containsEntry("status", "timeout")
        .containsEntry("stopped_by", "time");
  }

  @Test
  void aJvmStartsUnderAMemoryLimitAndIsStoppedWhenItPassesIt() throws IOException {
    Path source =
        script(
            "Hog.java",
            """
        class Hog {
          public static void main(String[] seed) {
            byte[][] held = new byte[seed[0].equals("1") ? 0 : 1000][];
            java.util.Arrays.setAll(held, index -> new byte[1 << 20]);
            System.out.println("R");
          }
        }""");
    assertThat(
            ToolProvider.findFirst("javac")
                .orElseThrow()
                .run(System.out, System.err, source.toString()))
        .isZero();
    run(
        "--shard 1/1 --time-limit 60s --memory-limit 150m --seeds 2 --jobs 1 --program %s",
        "jvm=%s/bin/java -XX:MaxRAM=8g -cp %s Hog {seed}"
            .formatted(System.getProperty("java.home"), folder));
    assertThat(Cli.rows(out().resolve("runs.csv")))
        .extracting(row -> row.get("status"))
        .containsExactly("ok", "out-of-memory");
    assertThat(Cli.rows(out().resolve("runs.csv")).get(1).get("message")).contains("-Xmx");
  }

  @Test
  void aRetryRunsJustThoseRowsAndAChangedProgramIsRefused() throws IOException {
    Path program =
        script(
            "flaky.sh",
            "[ $1 = 1 ] || [ -e %1$s ] || { touch %1$s; exit 1; }; echo R"
                .formatted(folder.resolve("mended")));
    String label = "a \"b\"/日本語" + "x".repeat(300) + "=sh " + program + " {seed}";
    run("--shard 1/1 --seeds 2 --jobs 1 --program %s", label);
    Map<String, String> sound = Cli.rows(out().resolve("runs.csv")).get(0);

    run("--seeds 2 --retry crashed,timeout --program %s", label);
    assertThat(Cli.rows(out().resolve("runs.csv")))
        .hasSize(2)
        .contains(sound)
        .allMatch(row -> row.get("status").equals("ok"));

    Files.writeString(program, "echo L\n");
    assertThat(
            Cli.refused(
                "run --domain slide --problems %s --out %s --program %s",
                folder.resolve("boards.txt"), out(), label))
        .contains("has changed", "flaky.sh");
    assertThat(Cli.refused("run --problems slide/graded --program p=%s", program))
        .contains("is not executable");
    assertThat(Cli.refused("run --problems chase/arena --program p=true"))
        .contains("only Java solvers");
  }

  @Test
  void aScorerSeesTheBytesAndItsFailureIsNotTheSolvers() throws IOException {
    Path inputs = Files.createDirectory(folder.resolve("in put"));
    byte[] odd = {
      '7', ' ', '8', '\r', '\n', (byte) 0xFF, 0, (byte) 0xF4, (byte) 0x8F, (byte) 0xBF, (byte) 0xBF
    };
    Files.write(inputs.resolve("a.txt"), odd);
    Files.writeString(inputs.resolve("b.txt"), "0 1");
    Files.writeString(inputs.resolve("c.txt"), "9 1");
    Path scorer =
        script(
            "score.sh",
            "cmp $1 $2 || exit 1; n=$(head -c 1 $1); [ $n != 9 ] || { echo broken; exit 4; }; echo Score = $n >&2");

    assertThat(
            Cli.ok(
                "run --domain scored --problems %s --with %s --with sense=min --with features=N,M --program p=cat --jobs 1 --out %s",
                inputs, "scorer=sh " + scorer + " {input} {output}", out()))
        .contains("a score of 0 wins");
    assertThat(Cli.rows(out().resolve("runs.csv")))
        .extracting(
            row ->
                row.get("name")
                    + " "
                    + row.get("status")
                    + " "
                    + row.get("score")
                    + row.get("message"))
        .containsExactly(
            "a ok 7",
            "b ok 0",
            "c judge-failed the scorer ended with exit code 4, after printing: broken");
    assertThat(Cli.rows(out().resolve("instances.csv")).get(0)).containsEntry("feature_M", "8");
    Cli.ok("export %s --out %s", out(), folder.resolve("outputs"));
    assertThat(folder.resolve("outputs/a.txt")).hasBinaryContent(odd);
  }

  @Test
  void aTesterWrapsTheProgramAndGivesTheScore() throws IOException {
    Path tester = script("tester.sh", "read n; echo \"Score = $(echo $n | \"$@\")\" >&2");
    Cli.ok(
        "run --domain scored --problems %s --with %s --with invalid-score=0 --shard 1/1 --program p=cat --program %s --out %s",
        script("5.txt", "5"), "tester=sh " + tester, "q=echo 0", out());

    assertThat(Cli.rows(out().resolve("runs.csv")))
        .extracting(row -> row.get("solver") + " " + row.get("status") + " " + row.get("score"))
        .containsExactlyInAnyOrder("p ok 5", "q invalid ");
  }

  @Test
  void aScorerMayMoveButNotChangeAndItsReasonIsKept() throws IOException {
    String run =
        "run --domain scored --problems %s --with %s --with invalid-score=0 --program p=cat --shard 1/1 --out %s";
    Path input = script("5.txt", "5");
    Path scorer = script("score.sh", "echo bad move 3; echo Score = 0");
    Cli.ok(run, input, "scorer=sh " + scorer + " {output}", out());
    assertThat(Cli.rows(out().resolve("runs.csv")).get(0).get("message")).contains("bad move 3");

    Path moved =
        Files.move(scorer, Files.createDirectory(folder.resolve("new")).resolve("score.sh"));
    Cli.ok(run, input, "scorer=sh " + moved + " {output}", out());
    Files.writeString(moved, "echo Score = 1");
    assertThat(Cli.refused(run, input, "scorer=sh " + moved + " {output}", out()))
        .contains("has changed: scorer was sh score.sh@");
  }

  @Test
  void aScriptThatChangesDuringTheBatchStopsIt() throws IOException {
    Path program = script("p.sh", "echo R; echo '# edited' >>$0");
    Path classes = Files.createDirectory(folder.resolve("classes"));
    Cli ran =
        Cli.run(
            "run --problems slide/graded --only 1 --shard 1/1 --out %s --program %s",
            out(), "p=sh " + program + " " + classes);
    assertThat(ran.code()).isEqualTo(2);
    assertThat(Cli.rows(out().resolve("runs.csv"))).isEmpty();
    assertThat(ran.err())
        .contains(
            "p.sh: this file changed during the batch",
            "a change in " + classes + " would go unnoticed");
  }

  @Test
  void aRetryInAShardLeavesTheRowsOfTheOthers() throws IOException {
    String flags = "--program p=false --seeds 4 --jobs 1 --shard ";
    run(flags + "1/1");
    run(flags + "1/2 --retry crashed");
    assertThat(Cli.rows(out().resolve("runs.csv")))
        .extracting(row -> row.get("seed"))
        .containsExactly("2", "4", "1", "3");
    assertThat(Cli.refused("run tour --retry crash --out %s", folder.resolve("new")))
        .contains("'crashed'");
    assertThat(folder.resolve("new")).doesNotExist();
  }

  @Test
  void aReferenceScoreThatWasATargetCannotChange() throws IOException {
    String flags = "--program p=false --target best-known --shard 1/1 --best-known %s";
    run(flags, script("best.csv", "instance,best\n1,1"));
    assertThat(
            Cli.refused(
                "run --domain slide --problems %s --out %s " + flags,
                folder.resolve("boards.txt"),
                out(),
                script("best.csv", "instance,best\n1,3")))
        .contains("the target of instance 1 of the set 'boards' has changed: it was 1");
  }
}
