package dev.gauntlet.output;

import static java.util.Objects.requireNonNullElse;

import dev.gauntlet.api.InputException;
import dev.gauntlet.text.AtomicFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Writes one file that the user has named. */
public final class OutputFile {
  private OutputFile() {}

  /** Writes a file. It replaces an existing one once it is complete, but never an input. */
  public static void replace(Path file, Inputs inputs, AtomicFile.Content content)
      throws IOException {
    Path folder = requireNonNullElse(file.getParent(), Path.of("."));
    inputs.requireOther(file);
    inputs.requireOther(folder);
    inputs.requireOtherContent(file);
    if (Files.exists(file) && !Files.isRegularFile(file)) {
      throw new InputException("this is not a regular file; give the name of a file to write")
          .at(file.toString());
    }
    OutputFolder.createFolders(folder);
    AtomicFile.writeCopy(
        Files.exists(file) ? file.toRealPath() : file,
        Stream.concat(Stream.of(file), inputs.originals().stream()).toList(),
        content);
  }

  /** Writes a file that must not exist yet. */
  public static void create(Path file, AtomicFile.Content content) throws IOException {
    if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
      throw new InputException("cannot write a new file here: a file is in the way")
          .at(file.toString());
    }
    replace(file, Inputs.NONE, content);
  }
}
