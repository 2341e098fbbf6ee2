package dev.gauntlet.catalogue;

import java.net.URI;
import java.util.List;

/**
 * A file of a {@link PublicSet}.
 *
 * @param name the file's name in the cache
 * @param checksum the size and hash that the file must have
 * @param isCompanion whether it is read only when another file or an option names it
 * @param parts the published files that it is made of
 * @param recipe how the file is built from the parts
 */
public record PublicFile(
    String name, Checksum checksum, boolean isCompanion, List<Part> parts, Recipe recipe) {
  /** A file as it is published. */
  public record Part(URI address, Checksum checksum) {}

  /** How a file is made of its parts. */
  public sealed interface Recipe {}

  /** The file is an unchanged copy of its only part. */
  public record Whole() implements Recipe {}

  /** The only part is a zip archive, and the file is one member of that archive. */
  public record Member(String name) implements Recipe {}

  /**
   * The file has one line for each part: the part's number, and then line {@code number} of that
   * part.
   */
  public record LineOfEach(int number) implements Recipe {}

  /**
   * The only part is a table, and the file has the first numbers of each of its rows from a line
   * on.
   */
  public record Rows(int firstLine, int numbers) implements Recipe {}
}
