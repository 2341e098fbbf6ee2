package dev.gauntlet.results.folder;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.gauntlet.text.AtomicFile;
import dev.gauntlet.text.Permissions;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Copies the inputs, programs and logs of one results folder into another. */
final class Attachments {

  private static final Pattern GAME_MARK = Pattern.compile("(?m)^\\[game (\\d{1,9})]$");

  private Attachments() {}

  /**
   * Inputs and programs are named by their content, so a file that exists already needs no copy.
   */
  static void copyFiles(Path from, Path to) throws IOException {
    for (String kind : List.of(ResultsFolder.INPUTS, ResultsFolder.PROGRAMS)) {
      for (Path file : filesIn(from.resolve(kind))) {
        Path copy = to.resolve(from.relativize(file));
        if (!Files.exists(copy)) {
          Files.createDirectories(copy.getParent());
          AtomicFile.writeCopy(copy, List.of(file), stream -> Files.copy(file, stream));
          copy.toFile().setExecutable(Files.isExecutable(file));
        }
      }
    }
  }

  /**
   * Appends each log to the log of the same name, up to the size limit, with the games' new
   * numbers.
   */
  static void appendLogs(Path from, Path to, Map<Integer, Integer> numbers) throws IOException {
    for (Path file : filesIn(ResultsFolder.logsOf(from))) {
      Path log = to.resolve(from.relativize(file));
      int room = (int) Math.max(0, ResultsFolder.LARGEST_LOG_BYTES - log.toFile().length());
      try (InputStream stream = Files.newInputStream(file)) {
        String text =
            GAME_MARK
                .matcher(new String(stream.readNBytes(room), ISO_8859_1))
                .replaceAll(
                    mark -> {
                      Integer number = numbers.get(Integer.valueOf(mark.group(1)));
                      return number == null
                          ? "[a game that was not merged]"
                          : "[game " + number + "]";
                    });
        Files.createDirectories(log.getParent());
        Files.write(log, new byte[0], StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        Permissions.restrict(log, List.of(file));
        Files.writeString(log, text, ISO_8859_1, StandardOpenOption.APPEND);
      }
    }
  }

  private static List<Path> filesIn(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> tree = Files.walk(folder)) {
      return tree.filter(file -> Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)).toList();
    }
  }
}
