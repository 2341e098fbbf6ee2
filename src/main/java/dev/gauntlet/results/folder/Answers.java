package dev.gauntlet.results.folder;

import dev.gauntlet.api.InputException;
import dev.gauntlet.results.lines.JsonLines;
import dev.gauntlet.text.ErrorMessages;
import java.io.Closeable;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The answers of some runs of a folder. Only their positions in the file are held in memory. */
public final class Answers implements Closeable {
  private static final String ANSWER = "answer";

  private final Path path;
  private final RandomAccessFile file;
  private final Map<String, JsonLines.Span> spans = new HashMap<>();

  /** Finds the answers of the runs with these ids. */
  Answers(Path path, Set<String> runs) {
    this.path = path;
    try {
      JsonLines.scan(
          path, (run, span) -> run.filter(runs::contains).ifPresent(id -> spans.put(id, span)));
      file = new RandomAccessFile(path.toFile(), "r");
    } catch (IOException e) {
      throw ErrorMessages.unreadable(path.toString(), e);
    }
  }

  static String line(String run, String answer) {
    return JsonLines.JSON.createObjectNode().put(JsonLines.RUN, run).put(ANSWER, answer) + "\n";
  }

  /** The answer of one of the runs, if it has one. */
  public Optional<String> find(String run) {
    return Optional.of(run).filter(spans::containsKey).map(this::of);
  }

  /** The answer of one of the runs, which must have one. */
  public String of(String run) {
    JsonLines.Span span = spans.get(run);
    if (span == null) {
      throw new InputException("the answer of the run " + run + " is missing").at(path.toString());
    }
    try {
      return JsonLines.read(file, span, path).path(ANSWER).asText();
    } catch (IOException e) {
      throw ErrorMessages.unreadable(path.toString(), e);
    }
  }

  @Override
  public void close() throws IOException {
    file.close();
  }
}
