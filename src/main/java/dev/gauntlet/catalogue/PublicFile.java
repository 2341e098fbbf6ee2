package dev.gauntlet.catalogue;

import java.net.URI;
import java.util.List;

/**
 * A file of a {@link PublicSet}.
 *
 * @param name what the cache calls it
 * @param checksum what it must hold
 * @param isCompanion whether it is read only when another file or an option names it
 * @param parts the published files that it is made of
 * @param recipe how it is made of them
 */
public record PublicFile(
    String name, Checksum checksum, boolean isCompanion, List<Part> parts, Recipe recipe) {
  /** A file as it is published. */
  public record Part(URI address, Checksum checksum) {}

  /** How a file is made of its parts. */
  public sealed interface Recipe {}

  /** The file is its only part, unchanged. */
  public record Whole() implements Recipe {}

  /** The file is a member of its only part, which is a zip archive. */
  public record Member(String name) implements Recipe {}

  /**
   * The file has one line for each part: the part's number, and then line {@code number} of that
   * part.
   */
  public record LineOfEach(int number) implements Recipe {}
}
