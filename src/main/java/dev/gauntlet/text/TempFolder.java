package dev.gauntlet.text;

import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.file.PathUtils;

/** A temporary folder, which is deleted with all its content when it is closed. */
public final class TempFolder implements Closeable {
  private final Path path;

  /** Makes a folder in {@link #root}. */
  public TempFolder() throws IOException {
    path = Files.createTempDirectory(root(), "gauntlet");
  }

  /**
   * The folder for temporary files. Java itself ignores TMPDIR, which counts unless the user has
   * set Java's own.
   */
  public static Path root() {
    String javas = System.getProperty("java.io.tmpdir");
    String systems = System.getenv("TMPDIR");
    return Path.of(
            javas.equals("/tmp") && systems != null && new File(systems).isDirectory()
                ? systems
                : javas)
        .toAbsolutePath();
  }

  /** Makes a hidden folder in another. */
  public TempFolder(Path parent) throws IOException {
    path = Files.createTempDirectory(parent, ".gauntlet");
  }

  public Path path() {
    return path;
  }

  /** Files that cannot be deleted are left behind, since no result depends on them. */
  @Override
  public void close() {
    try {
      PathUtils.deleteDirectory(path);
    } catch (IOException | UncheckedIOException e) {
      path.toFile().deleteOnExit();
    }
  }
}
