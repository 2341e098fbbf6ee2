package dev.gauntlet.output;

import static java.util.stream.Collectors.toSet;

import dev.gauntlet.api.InputException;
import dev.gauntlet.text.Hashes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What a command reads, and so must not write over.
 *
 * @param paths the files, and the folders in which every file is an input
 * @param hashes the SHA-256 hashes of input files that may lie anywhere
 */
public record Inputs(Set<Path> paths, Set<String> hashes) {
  /** The inputs of a command that reads nothing. */
  public static final Inputs NONE = new Inputs(Set.of(), Set.of());

  /** Follows the links in the paths, and leaves out the paths that do not exist. */
  public Inputs {
    paths = paths.stream().flatMap(path -> realPath(path).stream()).collect(toSet());
  }

  /** The inputs at some paths. */
  public static Inputs of(Collection<Path> paths) {
    return new Inputs(Set.copyOf(paths), Set.of());
  }

  /** These inputs and others together. */
  public Inputs and(Inputs others) {
    return new Inputs(
        Stream.concat(paths.stream(), others.paths.stream()).collect(toSet()),
        Stream.concat(hashes.stream(), others.hashes.stream()).collect(toSet()));
  }

  /** Refuses to write at a path that is an input file or a folder of inputs. */
  public void requireOther(Path target) {
    if (realPath(target).filter(paths::contains).isPresent()) {
      throw refusal(target);
    }
  }

  /** Refuses to write over a file that has the content of an input. */
  void requireOtherContent(Path file) {
    if (!hashes.isEmpty() && Files.isRegularFile(file) && hashes.contains(Hashes.sha256(file))) {
      throw refusal(file);
    }
  }

  private static InputException refusal(Path target) {
    return new InputException(
            (Files.isDirectory(target) ? "this folder holds inputs" : "this file is an input")
                + ", so Gauntlet does not write here; choose another place")
        .at(target.toString());
  }

  private static Optional<Path> realPath(Path path) {
    try {
      return Optional.of(path.toRealPath());
    } catch (IOException e) {
      return Optional.empty();
    }
  }
}
