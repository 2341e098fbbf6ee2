package dev.gauntlet.text;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.codec.digest.DigestUtils;

/** SHA-256 hashes, in hexadecimal. */
public final class Hashes {
  private static final int SHORT_DIGITS = 16;

  private Hashes() {}

  /** The hash of a text in UTF-8. */
  public static String sha256(String text) {
    return DigestUtils.sha256Hex(text);
  }

  /** The hash of some bytes. */
  public static String sha256(byte[] bytes) {
    return DigestUtils.sha256Hex(bytes);
  }

  /** The hash of a file's content, which is read as a stream. */
  public static String sha256(Path file) {
    try (InputStream stream = Files.newInputStream(file)) {
      return DigestUtils.sha256Hex(stream);
    } catch (IOException e) {
      throw ErrorMessages.unreadable(file.toString(), e);
    }
  }

  /** The first 64 bits of a text's hash, after an x so that no spreadsheet reads a number. */
  public static String shortHash(String text) {
    return "x" + sha256(text).substring(0, SHORT_DIGITS);
  }
}
