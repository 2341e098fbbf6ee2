package dev.gauntlet.output;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.gauntlet.api.InputException;
import dev.gauntlet.text.AtomicFile;
import dev.gauntlet.text.SystemEncoding;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * The record of the files that one kind of command has written into a folder. It is a hidden JSON
 * file there, which maps each file's name to the SHA-256 hashes that Gauntlet gave it.
 */
public final class WrittenFiles {
  private static final JsonMapper JSON = new JsonMapper();
  private static final String PREFIX = ".gauntlet-";
  private static final String SUFFIX = ".json";

  private final Path file;

  WrittenFiles(Path folder, String kind) {
    this(folder.resolve(PREFIX + kind + SUFFIX));
  }

  private WrittenFiles(Path file) {
    this.file = file;
  }

  /** The files that any command has recorded in a folder. */
  public static Set<Path> in(Path folder) throws IOException {
    Set<Path> written = new HashSet<>();
    try (var records = Files.newDirectoryStream(folder, PREFIX + "*" + SUFFIX)) {
      for (Path record : records) {
        new WrittenFiles(record).read().keySet().forEach(name -> written.add(folder.resolve(name)));
      }
    }
    return written;
  }

  boolean exists() {
    return Files.exists(file);
  }

  /** The hashes by file name. A file has two hashes if a command was killed while replacing it. */
  Map<String, Set<String>> read() {
    if (!exists()) {
      return Map.of();
    }
    try {
      Map<String, Set<String>> hashes =
          JSON.readValue(file.toFile(), new TypeReference<TreeMap<String, Set<String>>>() {});
      if (hashes == null || hashes.containsValue(null)) {
        throw new IOException("a value is null");
      }
      hashes.keySet().forEach(SystemEncoding::require);
      return hashes;
    } catch (IOException e) {
      throw new InputException(
              "this record of the files that Gauntlet wrote here cannot be read; delete it and them")
          .at(file.toString());
    }
  }

  void write(Map<String, Set<String>> hashes) throws IOException {
    AtomicFile.write(file, AtomicFile.Content.of(JSON.writeValueAsString(hashes) + "\n"));
  }
}
