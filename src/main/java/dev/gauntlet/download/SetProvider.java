package dev.gauntlet.download;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.util.Objects.requireNonNull;

import dev.gauntlet.catalogue.PublicFile;
import dev.gauntlet.catalogue.PublicSet;
import dev.gauntlet.text.ErrorMessages;
import dev.gauntlet.text.TempFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.file.PathUtils;

/**
 * A source of the files of public sets. A provider gives only files whose hashes are those in the
 * catalogue.
 */
public abstract sealed class SetProvider permits Web, LocalCopies {
  /** The checked content of some files of a set, by name. */
  abstract Map<String, byte[]> get(PublicSet set, List<PublicFile> files) throws IOException;

  /**
   * Adds the missing files of a set to the cache. No file is added until all of them have arrived.
   */
  public final void install(PublicSet set) throws IOException {
    List<PublicFile> lacking =
        set.files().stream().filter(file -> set.cached(file).isEmpty()).toList();
    if (lacking.isEmpty()) {
      return;
    }
    Map<String, byte[]> contents = get(set, lacking);
    try {
      write(contents, set.folder().toAbsolutePath());
    } catch (IOException e) {
      throw cannotWrite(set.folder(), e);
    }
    if (Files.exists(set.partsFolder())) {
      PathUtils.deleteDirectory(set.partsFolder());
    }
  }

  static IOException cannotWrite(Path folder, IOException failure) {
    return new IOException(
        "cannot write %s: %s; GAUNTLET_CACHE can name another cache"
            .formatted(folder, ErrorMessages.cause(failure)),
        failure);
  }

  /**
   * Writes the files of a set. A new folder appears with all its files at once. An existing folder
   * is repaired file by file.
   */
  private static void write(Map<String, byte[]> contents, Path folder) throws IOException {
    Path parent = requireNonNull(folder.getParent());
    Files.createDirectories(parent);
    try (TempFolder scratch = new TempFolder(parent)) {
      Path draft = Files.createDirectory(scratch.path().resolve("draft"));
      for (Map.Entry<String, byte[]> file : contents.entrySet()) {
        Files.write(draft.resolve(file.getKey()), file.getValue());
      }
      try {
        Files.move(draft, folder, ATOMIC_MOVE);
      } catch (IOException taken) {
        for (String name : contents.keySet()) {
          Files.move(draft.resolve(name), folder.resolve(name), ATOMIC_MOVE);
        }
      }
    }
  }
}
