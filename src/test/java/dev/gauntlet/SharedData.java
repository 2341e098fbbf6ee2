package dev.gauntlet;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;

/** Finds the real problem sets, which other people own and the project therefore does not hold. */
public final class SharedData {
  private static final Path FOLDER = Path.of(System.getProperty("gauntlet.data", "../shared/data"));

  private SharedData() {}

  /** A file of the data folder. Without it the test is skipped, or fails if skips are forbidden. */
  public static Path file(String name) {
    Path file = FOLDER.resolve(name).toAbsolutePath().normalize();
    require(Files.exists(file), file + "; -Dgauntlet.data names the folder of real problem sets");
    return file;
  }

  /** The same for a program on the PATH. */
  public static void requireProgram(String name) {
    require(
        Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
            .anyMatch(folder -> Files.isExecutable(Path.of(folder, name))),
        "the program " + name);
  }

  /** The same for any need. */
  public static void require(boolean isMet, String need) {
    if (!isMet) {
      assertThat(Boolean.getBoolean("gauntlet.noSkips")).as("needs " + need).isFalse();
      System.err.println("Skipped: this test needs " + need);
      Assumptions.abort("needs " + need);
    }
  }
}
