package dev.gauntlet.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;

/**
 * Converts any bytes to text, and back without loss. UTF-8 stays as it is; each other byte becomes
 * one of the last 256 code points, which are for private use.
 */
public final class Bytes {
  private static final int ESCAPES = 0x10FF00;

  private Bytes() {}

  public static String toText(byte[] bytes) {
    CharsetDecoder decoder = UTF_8.newDecoder();
    ByteBuffer in = ByteBuffer.wrap(bytes);
    CharBuffer valid = CharBuffer.allocate(Math.max(2, Math.min(bytes.length, 1 << 16)));
    StringBuilder text = new StringBuilder(bytes.length);
    while (in.hasRemaining()) {
      boolean stuck = decoder.decode(in, valid.clear(), true).isError();
      valid.flip().codePoints().forEach(point -> append(point, text));
      if (stuck) {
        text.appendCodePoint(ESCAPES + (in.get() & 0xFF));
      }
    }
    return text.toString();
  }

  private static void append(int point, StringBuilder text) {
    if (point < ESCAPES) {
      text.appendCodePoint(point);
      return;
    }
    for (byte part : Character.toString(point).getBytes(UTF_8)) {
      text.appendCodePoint(ESCAPES + (part & 0xFF));
    }
  }

  public static byte[] fromText(String text) {
    if (text.indexOf(Character.highSurrogate(ESCAPES)) < 0) {
      return text.getBytes(UTF_8);
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream(text.length());
    text.codePoints()
        .forEach(
            point ->
                bytes.writeBytes(
                    point >= ESCAPES
                        ? new byte[] {(byte) point}
                        : Character.toString(point).getBytes(UTF_8)));
    return bytes.toByteArray();
  }
}
