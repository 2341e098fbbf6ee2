package dev.gauntlet.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Splits the standard output of a program at its marker lines. {@code #answer}, perhaps with a
 * count of nodes, ends an answer. A program that is kept alive also ends its set-up with {@code
 * #ready}, and each run with {@code #done}.
 */
final class AnswerReader {
  private static final Pattern MARKER =
      Pattern.compile("#(?:answer(?: +(\\d{1,18}))?|(ready|done))\\s*");
  private static final int MAX_MARKER_BYTES = 40;

  private final Listener listener;
  private byte[] bytes = new byte[8192];
  private int size;

  /** Where the text after the last marker starts. */
  private int textStart;

  private int lineStart;

  /** Receives the text before each marker, and the value of System.nanoTime when it arrived. */
  interface Listener {
    void answer(byte[] text, double nodes, long nanos);

    /** Receives {@code #ready} or {@code #done}. Returns false if those lines are plain text. */
    default boolean done(byte[] text, long nanos) {
      return false;
    }
  }

  AnswerReader(Listener listener) {
    this.listener = listener;
  }

  /**
   * Reads a stream, and returns the text after the last marker. Reading stops early if a text is
   * longer than {@link ProcessSpec#MAX_OUTPUT_BYTES}, and that text is returned.
   */
  byte[] read(InputStream stream) throws IOException {
    while (size - textStart <= ProcessSpec.MAX_OUTPUT_BYTES) {
      makeRoom();
      int count = stream.read(bytes, size, bytes.length - size);
      long nanos = System.nanoTime();
      if (count < 0) {
        endLine(size, nanos);
        break;
      }
      for (int index = size; index < size + count; index++) {
        if (bytes[index] == '\n') {
          endLine(index + 1, nanos);
        }
      }
      size += count;
    }
    return Arrays.copyOfRange(bytes, textStart, size);
  }

  private void makeRoom() {
    if (size == bytes.length) {
      size -= textStart;
      int room = Math.max(bytes.length, Math.min(2 * size, ProcessSpec.MAX_OUTPUT_BYTES + 1));
      bytes = Arrays.copyOfRange(bytes, textStart, textStart + room);
      lineStart -= textStart;
      textStart = 0;
    }
  }

  private void endLine(int end, long nanos) {
    int length = end - lineStart;
    if (length > 0 && length <= MAX_MARKER_BYTES && bytes[lineStart] == '#') {
      Matcher marker = MARKER.matcher(new String(bytes, lineStart, length, ISO_8859_1));
      if (marker.matches() && passOn(marker, nanos)) {
        textStart = end;
      }
    }
    lineStart = end;
  }

  private boolean passOn(Matcher marker, long nanos) {
    byte[] text = Arrays.copyOfRange(bytes, textStart, lineStart);
    if (marker.group(2) != null) {
      return listener.done(text, nanos);
    }
    listener.answer(
        text, marker.group(1) == null ? Double.NaN : Double.parseDouble(marker.group(1)), nanos);
    return true;
  }
}
