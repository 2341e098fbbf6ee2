package dev.gauntlet.results.lines;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.gauntlet.api.InputException;
import java.io.BufferedInputStream;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.BiPredicate;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BoundedInputStream;

/**
 * A file with one JSON object on each line, whose key {@code run} names a run. Lines may be very
 * long.
 */
public final class JsonLines {
  public static final String RUN = "run";
  public static final JsonMapper JSON =
      new JsonMapper(
          JsonFactory.builder()
              .streamReadConstraints(
                  StreamReadConstraints.builder().maxStringLength(Integer.MAX_VALUE).build())
              .disable(StreamReadFeature.AUTO_CLOSE_SOURCE)
              .build());
  private static final int BUFFER_BYTES = 1 << 16;

  private JsonLines() {}

  /**
   * Where a line is in its file.
   *
   * @param number its number, from 1
   * @param start the offset of its first byte
   * @param length its bytes, including the line end
   * @param isEnded whether it has a line end, which only the last line can lack
   */
  public record Span(int number, long start, long length, boolean isEnded) {}

  /** Receives each line of a file. */
  public interface Visitor {
    /** Receives a line. It has no run if it is blank or damaged. */
    void visit(Optional<String> run, Span span) throws IOException;
  }

  /** Finds each line and its run, and holds no line in memory. */
  public static void scan(Path file, Visitor visitor) throws IOException {
    try (InputStream ahead = Files.newInputStream(file);
        InputStream behind = new BufferedInputStream(Files.newInputStream(file), BUFFER_BYTES)) {
      byte[] buffer = new byte[BUFFER_BYTES];
      long start = 0;
      long offset = 0;
      int number = 1;
      for (int count; (count = ahead.read(buffer)) > 0; offset += count) {
        for (int index = 0; index < count; index++) {
          if (buffer[index] == '\n') {
            long length = offset + index + 1 - start;
            visitor.visit(readRun(behind, length), new Span(number++, start, length, true));
            start += length;
          }
        }
      }
      if (offset > start) {
        visitor.visit(
            readRun(behind, offset - start), new Span(number, start, offset - start, false));
      }
    }
  }

  /** Consumes one line of a stream. */
  private static Optional<String> readRun(InputStream stream, long length) throws IOException {
    BoundedInputStream line =
        BoundedInputStream.builder().setInputStream(stream).setMaxCount(length).get();
    try (JsonParser parser = JSON.createParser(line)) {
      if (parser.nextToken() == JsonToken.START_OBJECT) {
        for (String key; (key = parser.nextFieldName()) != null; parser.skipChildren()) {
          if (parser.nextToken() == JsonToken.VALUE_STRING && key.equals(RUN)) {
            return Optional.of(parser.getText());
          }
        }
      }
      return Optional.empty();
    } catch (JsonProcessingException | CharConversionException e) {
      return Optional.empty();
    } finally {
      stream.skipNBytes(length - line.getCount());
    }
  }

  /** Reads one line's object. */
  public static JsonNode read(RandomAccessFile file, Span span, Path path) throws IOException {
    byte[] bytes = new byte[Math.toIntExact(span.length())];
    file.seek(span.start());
    file.readFully(bytes);
    try {
      return JSON.readTree(bytes);
    } catch (JsonProcessingException e) {
      throw new InputException("this line is damaged").at(path + ":" + span.number());
    }
  }

  /** Copies the lines whose run passes a test, and gives the last one a line end if it has none. */
  public static void copy(
      Path file, BiPredicate<Optional<String>, Span> isWanted, OutputStream target)
      throws IOException {
    byte[] buffer = new byte[BUFFER_BYTES];
    try (InputStream source = new BufferedInputStream(Files.newInputStream(file), BUFFER_BYTES)) {
      scan(
          file,
          (run, span) -> {
            if (!isWanted.test(run, span)) {
              source.skipNBytes(span.length());
              return;
            }
            IOUtils.copyLarge(source, target, 0, span.length(), buffer);
            if (!span.isEnded()) {
              target.write('\n');
            }
          });
    }
  }
}
