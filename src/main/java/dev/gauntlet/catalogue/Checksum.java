package dev.gauntlet.catalogue;

import dev.gauntlet.text.Hashes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** The size and hash that identify a file. */
public record Checksum(int bytes, String sha256) {
  public static Checksum of(byte[] content) {
    return new Checksum(content.length, Hashes.sha256(content));
  }

  /** The content of a file on disk, if it can be read and has this checksum. */
  public Optional<byte[]> read(Path file) {
    try {
      return Files.size(file) == bytes
          ? Optional.of(Files.readAllBytes(file)).filter(content -> equals(of(content)))
          : Optional.empty();
    } catch (IOException e) {
      return Optional.empty();
    }
  }
}
