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

  /** It is its only part. */
  public record Whole() implements Recipe {}

  /** It is a member of its only part, a zip. */
  public record Member(String name) implements Recipe {}

  /** It has a line for each part: the part's number, and its line of this number. */
  public record LineOfEach(int number) implements Recipe {}
}
