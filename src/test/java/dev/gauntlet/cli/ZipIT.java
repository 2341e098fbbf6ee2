package dev.gauntlet.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.SharedData;
import dev.gauntlet.report.Invented;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The zip and the jars beside it. {@code .ci/try-zip} runs the tour from it. */
class ZipIT {
  private static final String VERSION = System.getProperty("gauntlet.version");
  private static final Path JAR = Path.of(System.getProperty("gauntlet.jar"));
  private static final Path ZIP = JAR.resolveSibling("gauntlet-" + VERSION + ".zip");

  @TempDir static Path folder;
  private static Path home;

  @BeforeAll
  static void unpack() throws Exception {
    SharedData.requireProgram("unzip");
    assertThat(run(Map.of(), "unzip", "-q", ZIP.toString(), "-d", "my programs").code()).isZero();
    home = folder.resolve("my programs/gauntlet-" + VERSION);
  }

  private static Cli run(Map<String, String> environment, String... command) throws Exception {
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
    // No cache can be made beneath a file, so the launcher must do without a class archive.
    builder.environment().put("XDG_CACHE_HOME", ZIP.toString());
    builder.environment().putAll(environment);
    Process process = builder.start();
    String out = new String(process.getInputStream().readAllBytes(), UTF_8);
    String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
    return new Cli(process.waitFor(), out, err);
  }

  private static List<String> entries(Path archive) throws IOException {
    try (ZipFile zip = new ZipFile(archive.toFile())) {
      return zip.stream().map(ZipEntry::getName).toList();
    }
  }

  @Test
  void theLauncherWorksThroughARelativeLinkAndPassesOnFlagsArgumentsAndTheExitCode()
      throws Exception {
    Path link = folder.resolve("link");
    Files.createSymbolicLink(link, folder.relativize(home.resolve("bin/gauntlet")));

    Cli ran =
        run(
            Map.of("GAUNTLET_OPTS", "-Xmx99m -XX:+PrintCommandLineFlags"),
            link.toString(),
            "list",
            "two  * words");

    assertThat(ran.code()).isEqualTo(2);
    assertThat(ran.out()).contains("-XX:MaxHeapSize=" + (99 << 20));
    assertThat(ran.err()).contains("'two  * words'");
  }

  @Test
  void theLauncherStartsJavaFromAClassArchiveThatItBuildsOnlyOnce() throws Exception {
    // Java 17 archives no class of a jar whose path has a space.
    assertThat(run(Map.of(), "unzip", "-q", ZIP.toString(), "-d", "plain").code()).isZero();
    String launcher = folder.resolve("plain/gauntlet-" + VERSION + "/bin/gauntlet").toString();
    Map<String, String> environment =
        Map.of(
            "XDG_CACHE_HOME",
            folder.resolve("my cache").toString(),
            "GAUNTLET_OPTS",
            "-Xlog:class+load");
    assertThat(run(environment, launcher, "--version").err()).contains("a quicker start");

    Cli again = run(environment, launcher, "--version");

    assertThat(again.code()).isZero();
    assertThat(again.err()).isEmpty();
    assertThat(again.out()).contains("dev.gauntlet.cli.Gauntlet source: shared objects file");
  }

  @Test
  void theLauncherSaysWhenJavaIsMissingOrTooOld() throws Exception {
    Path old = Files.createDirectories(folder.resolve("old/bin")).getParent();
    Map<String, String> environment = Map.of("JAVA_HOME", old.toString());
    String launcher = home.resolve("bin/gauntlet").toString();
    assertThat(run(environment, launcher).err()).contains("there is no java in " + old);

    assertThat(Files.createFile(old.resolve("bin/java")).toFile().setExecutable(true)).isTrue();
    Files.writeString(old.resolve("release"), "JAVA_VERSION=\"11.0.2\"\n");
    assertThat(run(environment, launcher).err()).contains("too old", "17 or later");
  }

  @Test
  void theWindowsLauncherHasWindowsLineEnds() {
    assertThat(home.resolve("bin/gauntlet.cmd")).content().startsWith("@echo off\r\n");
  }

  @ParameterizedTest
  @CsvSource({
    "dow, download",
    "run tou, tour",
    "run --time-l, --time-limit",
    "run --problems slide/gr, slide/graded",
    "run --solver jp, jps",
    "download qubo/g, qubo/gset"
  })
  void bashCompletes(String typed, String offered) throws Exception {
    SharedData.requireProgram("bash");
    String script =
        """
        source "$0"; COMP_LINE="gauntlet $1"; COMP_WORDS=($COMP_LINE); COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
        _complete_gauntlet; echo "${COMPREPLY[*]}"
        """;
    Path completion = home.resolve("completion/gauntlet.bash");

    assertThat(run(Map.of(), "bash", "-c", script, completion.toString(), typed).out().strip())
        .isEqualTo(offered);
  }

  @Test
  void theJarKeepsEnoughOfItsLibrariesToWriteAPdf() throws Exception {
    Path results =
        Invented.write(
            folder.resolve("invented"),
            "2,3",
            1,
            List.of("a"),
            (solver, number, seed) -> Invented.Ending.scoring(2));

    Cli ran =
        run(
            Map.of(),
            home.resolve("bin/gauntlet").toString(),
            "chart",
            results.toString(),
            "--kind",
            "cactus",
            "--out",
            "chart.pdf");

    assertThat(ran.code()).as(ran.err()).isZero();
    assertThat(folder.resolve("chart.pdf"))
        .content(StandardCharsets.ISO_8859_1)
        .startsWith("%PDF")
        .contains("/FontFile2");
  }

  @Test
  void theNoticeNamesEveryLibraryInTheJar() throws IOException {
    String notice = Files.readString(home.resolve("NOTICE"));
    List<String> named =
        Pattern.compile("\\[([\\w.]+)]")
            .matcher(notice)
            .results()
            .map(name -> name.group(1).replace('.', '/') + "/")
            .toList();
    List<String> foreign =
        entries(JAR).stream()
            .filter(name -> name.endsWith(".class") && !name.startsWith("dev/gauntlet/"))
            .map(name -> name.replaceFirst("^META-INF/versions/\\d+/", ""))
            .toList();

    assertThat(foreign).allMatch(name -> named.stream().anyMatch(name::startsWith));
    assertThat(named)
        .allMatch(prefix -> foreign.stream().anyMatch(name -> name.startsWith(prefix)));
    try (FileSystem jar = FileSystems.newFileSystem(JAR)) {
      assertThat(Files.readString(jar.getPath("META-INF/NOTICE")))
          .startsWith(notice)
          .contains("Jackson JSON processor", "Apache Commons Statistics");
      assertThat(jar.getPath("META-INF/licenses/MIT.txt")).exists();
    }
  }

  @Test
  void theApiComesWithSourcesAndJavadoc() throws IOException {
    assertThat(entries(JAR.resolveSibling("gauntlet-sources.jar")))
        .contains("dev/gauntlet/api/Solver.java");
    assertThat(entries(JAR.resolveSibling("gauntlet-javadoc.jar")))
        .contains("dev/gauntlet/api/Solver.html", "dev/gauntlet/api/qubo/Qubo.html")
        .noneMatch(name -> name.startsWith("dev/gauntlet/cli"));
  }
}
