package dev.gauntlet;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Assumptions;

/** Finds the real problem sets, which other people own and the project therefore does not hold. */
public final class SharedData {
  private static final Path FOLDER = Path.of(System.getProperty("gauntlet.data", "../shared/data"));

  private SharedData() {}

  /** A file of the data folder. Without it the test is skipped, or fails if skips are forbidden. */
  public static Path file(String name) {
    Path file = FOLDER.resolve(name).toAbsolutePath().normalize();
    if (!Files.exists(file)) {
      String reason = "needs " + file + "; -Dgauntlet.data names the folder of real problem sets";
      assertThat(Boolean.getBoolean("gauntlet.noSkips")).as(reason).isFalse();
      System.err.println("Skipped: this test " + reason);
      Assumptions.abort(reason);
    }
    return file;
  }
}
