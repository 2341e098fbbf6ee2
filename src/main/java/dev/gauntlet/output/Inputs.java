package dev.gauntlet.output;

import static java.util.stream.Collectors.toSet;

import dev.gauntlet.api.InputException;
import dev.gauntlet.text.Hashes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a command reads, and so must not write over.
 *
 * @param paths the files, and the folders in which every file is an input
 * @param problemFolders the folders in which a new file, at any depth, would become an instance
 * @param hashes the SHA-256 hashes of input files that may lie anywhere
 * @param originals the files whose content the output shows, so that it must be no more readable
 */
public record Inputs(
    Set<Path> paths, Set<Path> problemFolders, Set<String> hashes, Set<Path> originals) {
  /** The inputs of a command that reads nothing. */
  public static final Inputs NONE = of(Set.of());

  /** Follows the links in the paths, and leaves out the paths that do not exist. */
  public Inputs {
    paths = realPaths(paths);
    problemFolders = realPaths(problemFolders);
  }

  /** The inputs at some paths. */
  public static Inputs of(Collection<Path> paths) {
    return new Inputs(Set.copyOf(paths), Set.of(), Set.of(), Set.of());
  }

  /** Joins the inputs of several sources. */
  public static Inputs union(List<Inputs> all) {
    return new Inputs(
        union(all, Inputs::paths),
        union(all, Inputs::problemFolders),
        union(all, Inputs::hashes),
        union(all, Inputs::originals));
  }

  private static <T> Set<T> union(List<Inputs> all, Function<Inputs, Set<T>> part) {
    return all.stream().map(part).flatMap(Set::stream).collect(toSet());
  }

  /**
   * Refuses to write at an input, at any depth in a problem folder, or among the data of any
   * results folder.
   */
  public void requireOther(Path target) {
    if (realPath(target).filter(paths::contains).isPresent()) {
      throw refusal(target);
    }
    for (Path place = nearestExisting(target);
        place != null && !ResultsLayout.isAt(place);
        place = place.getParent()) {
      if (problemFolders.contains(place) || ResultsLayout.isData(place)) {
        throw new InputException(
                place
                    + " holds "
                    + (problemFolders.contains(place) ? "inputs" : "results")
                    + ", so Gauntlet does not write here; choose another place")
            .at(target.toString());
      }
    }
  }

  private static @Nullable Path nearestExisting(Path target) {
    return Stream.iterate(target.toAbsolutePath(), Objects::nonNull, Path::getParent)
        .flatMap(place -> realPath(place).stream())
        .findFirst()
        .orElse(null);
  }

  private static Set<Path> realPaths(Set<Path> paths) {
    return paths.stream().flatMap(path -> realPath(path).stream()).collect(toSet());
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
