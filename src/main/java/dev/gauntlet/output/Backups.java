package dev.gauntlet.output;

import dev.gauntlet.text.AtomicFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;

/** Keeps the content of a file that is about to be rewritten. No backup replaces another. */
public final class Backups {
  private Backups() {}

  /** Copies a file to {@code NAME.bak}, or else to {@code NAME.2.bak} and so on. */
  public static void create(Path file) throws IOException {
    Path backup = file.resolveSibling(file.getFileName() + ".bak");
    for (int number = 2; Files.exists(backup, LinkOption.NOFOLLOW_LINKS); number++) {
      backup = file.resolveSibling(file.getFileName() + "." + number + ".bak");
    }
    AtomicFile.writeCopy(backup, List.of(file), stream -> Files.copy(file, stream));
  }
}
