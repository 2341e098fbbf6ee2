package dev.gauntlet.text;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/** A temporary folder, which is deleted with all in it when it is closed. */
public final class TempFolder implements Closeable {
  private final Path path;

  public TempFolder() throws IOException {
    this(Path.of(System.getProperty("java.io.tmpdir")));
  }

  public TempFolder(Path parent) throws IOException {
    path = Files.createTempDirectory(parent, "gauntlet");
  }

  public Path path() {
    return path;
  }

  /** What a program has made impossible to delete is left, since no result depends on it. */
  @Override
  public void close() {
    try (Stream<Path> files = Files.walk(path)) {
      files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
    } catch (IOException | UncheckedIOException e) {
      path.toFile().deleteOnExit();
    }
  }
}
