package dev.gauntlet.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;

/** Reads a stream of any length, and keeps only its start and its end. */
public final class Excerpt {
  private static final int KEPT_BYTES = 64 << 10;

  private Excerpt() {}

  /** Reads the stream to its end, and closes it. */
  public static String of(InputStream stream) throws IOException {
    try (stream) {
      String start = new String(stream.readNBytes(KEPT_BYTES), UTF_8);
      byte[] older = {};
      byte[] newer = {};
      boolean isCut = false;
      for (byte[] next = stream.readNBytes(KEPT_BYTES);
          next.length > 0;
          next = stream.readNBytes(KEPT_BYTES)) {
        isCut = older.length > 0;
        older = newer;
        newer = next;
      }
      return start
          + (isCut ? "\n[...]\n" : "")
          + new String(older, UTF_8)
          + new String(newer, UTF_8);
    }
  }
}
