package dev.gauntlet.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.api.Line;
import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.zip.GZIPInputStream;

/** Turns a file's bytes into characters, by what the bytes themselves say. */
final class Decoding {
  private static final int GZIP = 0x1F8B;
  private static final int UTF_16_BIG_ENDIAN = 0xFEFF;
  private static final int UTF_16_LITTLE_ENDIAN = 0xFFFE;
  private static final int BUFFER = 1 << 16;

  private Decoding() {}

  /**
   * Undoes gzip, then reads UTF-16 if a byte order mark says so and else UTF-8, without the mark.
   */
  static BufferedReader open(InputStream file) throws IOException {
    InputStream bytes = new BufferedInputStream(file, BUFFER);
    if (firstTwo(bytes) == GZIP) {
      bytes = new BufferedInputStream(new GZIPInputStream(bytes, BUFFER), BUFFER);
    }
    Charset charset =
        switch (firstTwo(bytes)) {
          case UTF_16_BIG_ENDIAN -> StandardCharsets.UTF_16BE;
          case UTF_16_LITTLE_ENDIAN -> StandardCharsets.UTF_16LE;
          default -> UTF_8;
        };
    BufferedReader text = new BufferedReader(new InputStreamReader(bytes, charset));
    text.mark(1);
    if (text.read() != '\uFEFF') {
      text.reset();
    }
    return text;
  }

  /** Refuses a line that shows the marks of another encoding, or of a file that is not text. */
  static void requireText(Line line) {
    requireText(line.text(), line);
  }

  /** The same for a part of a line. */
  static void requireText(String text, Line line) {
    if (text.indexOf('\uFFFD') >= 0 || text.indexOf('\0') >= 0) {
      throw line.error("this is not UTF-8 text; save the file as UTF-8");
    }
  }

  private static int firstTwo(InputStream bytes) throws IOException {
    bytes.mark(2);
    int pair = (bytes.read() << 8) | bytes.read();
    bytes.reset();
    return pair;
  }
}
