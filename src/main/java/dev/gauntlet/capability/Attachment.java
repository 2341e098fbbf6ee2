package dev.gauntlet.capability;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/**
 * A file that is kept with a run, compressed.
 *
 * @param name the file's name, with no folder
 * @param origin what wrote it
 * @param gzipBase64 its content, compressed with gzip and encoded in Base64
 */
public record Attachment(String name, Origin origin, String gzipBase64) {
  /** The name of the attachment that holds a program's standard error. */
  public static final String STANDARD_ERROR = "stderr.txt";

  /** What wrote a file. Rescoring replaces the scorer's files, and keeps those of the run. */
  public enum Origin {
    /** The program or its tester. */
    RUN,
    SCORER
  }

  /** Compresses the content of a file. */
  public static Attachment of(String name, Origin origin, byte[] content) {
    ByteArrayOutputStream text = new ByteArrayOutputStream();
    try (OutputStream stream = new GZIPOutputStream(Base64.getEncoder().wrap(text))) {
      stream.write(content);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return new Attachment(name, origin, text.toString(UTF_8));
  }

  /** Opens the content. Reading fails if the stored text is damaged. */
  public InputStream open() throws IOException {
    return new GZIPInputStream(
        Base64.getDecoder().wrap(new ByteArrayInputStream(gzipBase64.getBytes(UTF_8))));
  }
}
