package dev.gauntlet.results.folder;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gauntlet.capability.Attachment;
import dev.gauntlet.results.copies.ProgramCopies;
import dev.gauntlet.results.lines.JsonLines;
import dev.gauntlet.text.AtomicFile;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Permissions;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOBiConsumer;

/**
 * What a results folder keeps beside its rows: the inputs, programs and logs, which a merge copies,
 * and the {@link Attachment}s of each run, which are one line of {@code attachments.jsonl}.
 */
public final class Attachments {
  static final String FILE_NAME = "attachments.jsonl";

  private static final String FILES = "files";
  private static final String NAME = "name";
  private static final String ORIGIN = "origin";
  private static final String CONTENT = "gzip_base64";

  /** A folder may come from someone else, so a stored name must not lead to another place. */
  private static final Pattern UNSAFE_IN_NAMES = Pattern.compile("^\\.|^$|[/\\\\:\\p{Cc}]");

  private static final Pattern GAME_MARK = Pattern.compile("(?m)^\\[game (\\d{1,9})]$");

  private Attachments() {}

  /** Whether a folder was written by a version of Gauntlet that keeps attachments. */
  public static boolean areKeptIn(Path folder) {
    return Files.exists(folder.resolve(FILE_NAME));
  }

  /** The line for a run, if it has attachments. */
  static Optional<String> line(String run, List<Attachment> attachments) {
    if (attachments.isEmpty()) {
      return Optional.empty();
    }
    ObjectNode line = JsonLines.JSON.createObjectNode().put(JsonLines.RUN, run);
    ArrayNode files = line.putArray(FILES);
    for (Attachment file : attachments) {
      files
          .addObject()
          .put(NAME, file.name())
          .put(ORIGIN, Names.typed(file.origin()))
          .put(CONTENT, file.gzipBase64());
    }
    return Optional.of(line + "\n");
  }

  /**
   * Passes the attachments of each of some runs to an action, with the run's id. A run with none is
   * left out.
   */
  public static void forEach(
      Path folder, Set<String> runs, IOBiConsumer<String, List<Attachment>> action)
      throws IOException {
    Path path = folder.resolve(FILE_NAME);
    if (!Files.exists(path)) {
      return;
    }
    try (RandomAccessFile file = new RandomAccessFile(path.toFile(), "r")) {
      JsonLines.scan(
          path,
          (run, span) -> {
            if (run.filter(runs::contains).isPresent()) {
              action.accept(
                  run.get(),
                  JsonLines.read(file, span, path)
                      .path(FILES)
                      .valueStream()
                      .map(Attachments::parse)
                      .toList());
            }
          });
    }
  }

  private static Attachment parse(JsonNode file) {
    return new Attachment(
        UNSAFE_IN_NAMES.matcher(file.path(NAME).asText()).replaceAll("_"),
        file.path(ORIGIN).asText().equals(Names.typed(Attachment.Origin.SCORER))
            ? Attachment.Origin.SCORER
            : Attachment.Origin.RUN,
        file.path(CONTENT).asText());
  }

  /**
   * Replaces the scorer's pictures of some runs, which are given by their ids, and keeps their
   * other attachments. No writer may have the folder open.
   */
  public static void replacePictures(Path folder, Map<String, List<Attachment>> pictures)
      throws IOException {
    Path path = folder.resolve(FILE_NAME);
    AtomicFile.writeCopy(
        path,
        ResultsFolder.contentOf(folder),
        stream -> {
          Map<String, List<Attachment>> files = new LinkedHashMap<>();
          pictures.forEach((run, drawn) -> files.put(run, new ArrayList<>(drawn)));
          forEach(
              folder,
              pictures.keySet(),
              (run, stored) ->
                  requireNonNull(files.get(run))
                      .addAll(
                          0,
                          stored.stream()
                              .filter(file -> file.origin() == Attachment.Origin.RUN)
                              .toList()));
          if (Files.exists(path)) {
            JsonLines.copy(
                path,
                (run, span) -> run.filter(id -> !pictures.containsKey(id)).isPresent(),
                stream);
          }
          for (Map.Entry<String, List<Attachment>> run : files.entrySet()) {
            stream.write(line(run.getKey(), run.getValue()).orElse("").getBytes(UTF_8));
          }
        });
  }

  /**
   * Inputs and programs are named by their content, so a file that exists already needs no copy.
   */
  static void copyFiles(Path from, Path to) throws IOException {
    for (String kind : List.of(ResultsFolder.INPUTS, ProgramCopies.FOLDER)) {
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
