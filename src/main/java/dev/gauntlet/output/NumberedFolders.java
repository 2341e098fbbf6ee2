package dev.gauntlet.output;

import static java.util.Objects.requireNonNull;

import dev.gauntlet.text.Names;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Lists the results folders that are named by a number and an experiment, such as {@code 007-trip}.
 */
public final class NumberedFolders {
  private static final Pattern NAME = Pattern.compile("(\\d{1,9})-(.*)");

  private NumberedFolders() {}

  /** A numbered results folder. */
  public record Folder(Path path, int number, String experiment) {}

  /** The numbered results folders in a parent folder, the oldest first. */
  public static List<Folder> in(Path parent) {
    return Stream.ofNullable(parent.toFile().list())
        .flatMap(Stream::of)
        .sorted(Names.NATURAL_ORDER)
        .map(NAME::matcher)
        .filter(Matcher::matches)
        .map(
            name ->
                new Folder(
                    parent.resolve(name.group()), Integer.parseInt(name.group(1)), name.group(2)))
        .filter(folder -> ResultsLayout.isAt(folder.path()))
        .toList();
  }

  /** The folders of one experiment in a parent folder, the oldest first. */
  public static List<Path> ofExperiment(Path parent, String experiment) {
    return in(parent).stream()
        .filter(folder -> folder.experiment().equals(experiment))
        .map(Folder::path)
        .toList();
  }

  /** The other folders of the same experiment beside a folder; none if it is not numbered. */
  public static List<Path> siblingsOf(Path folder) {
    Path whole = folder.toAbsolutePath().normalize();
    Matcher name = NAME.matcher(String.valueOf(whole.getFileName()));
    return name.matches()
        ? ofExperiment(requireNonNull(whole.getParent()), name.group(2)).stream()
            .filter(other -> !other.equals(whole))
            .toList()
        : List.of();
  }
}
