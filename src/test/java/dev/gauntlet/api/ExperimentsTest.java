package dev.gauntlet.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.cli.Cli;
import dev.gauntlet.text.ClassPath;
import java.io.File;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExperimentsTest {
  /** Loads Gauntlet as a build tool does, with nothing of it on the system class path. */
  public static final class Host {
    private Host() {}

    public static void main(String[] arguments) throws Exception {
      List<URL> urls = new ArrayList<>();
      for (String entry : arguments[0].split(File.pathSeparator, -1)) {
        urls.add(Path.of(entry).toUri().toURL());
      }
      String[] flags = "--problems slide/graded --only 1 --solver bfs --shard 1/1".split(" ", -1);
      new URLClassLoader(urls.toArray(new URL[0]))
          .loadClass("dev.gauntlet.api.Experiments")
          .getMethod("run", Path.class, String[].class)
          .invoke(null, Path.of(arguments[1]), flags);
    }
  }

  @Test
  void runsWhenGauntletIsNotOnTheSystemClassPath(@TempDir Path folder) throws Exception {
    String host = Host.class.getName().replace('.', '/') + ".class";
    Files.createDirectories(folder.resolve(host).getParent());
    try (InputStream code = Host.class.getClassLoader().getResourceAsStream(host)) {
      Files.copy(code, folder.resolve(host));
    }
    Process process =
        new ProcessBuilder(
                System.getProperty("java.home") + "/bin/java",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                folder.toString(),
                Host.class.getName(),
                ClassPath.text(),
                folder.resolve("out").toString())
            .redirectErrorStream(true)
            .start();
    String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(printed).isZero();
    assertThat(Cli.rows(folder.resolve("out/runs.csv")))
        .extracting(row -> row.get("status"))
        .containsExactly("ok");
  }
}
