package dev.gauntlet.results.folder;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.gauntlet.api.InputException;
import dev.gauntlet.text.ErrorMessages;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The answers of a folder, by run. Only their places in the file are held in memory. */
public final class Answers implements Closeable {
  private static final JsonMapper JSON = new JsonMapper();
  private static final int ID_WITHIN = 48;

  private final Path path;
  private final RandomAccessFile file;
  private final Map<String, Span> spans = new HashMap<>();

  private record Span(long start, int length, int line) {}

  /** Indexes the answers of some runs. */
  Answers(Path path, Set<String> runs) {
    this.path = path;
    try {
      index(runs);
      file = new RandomAccessFile(path.toFile(), "r");
    } catch (IOException e) {
      throw ErrorMessages.unreadable(path.toString(), e);
    }
  }

  static String line(String run, String answer) {
    return JSON.createObjectNode().put("run", run).put("answer", answer) + "\n";
  }

  private void index(Set<String> runs) throws IOException {
    try (InputStream stream = Files.newInputStream(path)) {
      byte[] buffer = new byte[1 << 16];
      StringBuilder head = new StringBuilder();
      long start = 0;
      int length = 0;
      int line = 1;
      for (int count; (count = stream.read(buffer)) > 0; ) {
        for (int i = 0; i < count; i++) {
          if (length++ < ID_WITHIN) {
            head.append((char) buffer[i]);
          }
          if (buffer[i] == '\n') {
            note(head, new Span(start, length, line++), runs);
            start += length;
            length = 0;
          }
        }
      }
      note(head, new Span(start, length, line), runs);
    }
  }

  private void note(StringBuilder head, Span span, Set<String> runs) {
    String run = DetailFile.runOf(head.toString());
    if (runs.contains(run)) {
      spans.put(run, span);
    }
    head.setLength(0);
  }

  /** The answer of a run that was indexed, if it has one. */
  public Optional<String> find(String run) {
    return Optional.of(run).filter(spans::containsKey).map(this::of);
  }

  /** The answer of a run that was indexed. */
  public String of(String run) {
    Span span = spans.get(run);
    if (span == null) {
      throw new InputException("the answer of the run " + run + " is missing").at(path.toString());
    }
    byte[] bytes = new byte[span.length()];
    try {
      file.seek(span.start());
      file.readFully(bytes);
      return JSON.readTree(bytes).path("answer").asText();
    } catch (JsonProcessingException e) {
      throw new InputException("this line is damaged").at(path + ":" + span.line());
    } catch (IOException e) {
      throw ErrorMessages.unreadable(path.toString(), e);
    }
  }

  @Override
  public void close() throws IOException {
    file.close();
  }
}
