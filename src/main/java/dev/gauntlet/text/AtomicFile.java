package dev.gauntlet.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Iterator;
import java.util.stream.Stream;

/** Replaces a file in one step, so that a kill leaves the old content or the new. */
public final class AtomicFile {
  private AtomicFile() {}

  /** Writes a file's bytes. */
  public interface Content {
    void writeTo(OutputStream stream) throws IOException;
  }

  public static void write(Path file, Content content) throws IOException {
    Path draft = file.resolveSibling("." + file.getFileName() + ".part");
    try (FileOutputStream stream = new FileOutputStream(draft.toFile())) {
      OutputStream buffered = new BufferedOutputStream(stream, 1 << 16);
      content.writeTo(buffered);
      buffered.flush();
      stream.getFD().sync();
    } catch (IOException e) {
      Files.deleteIfExists(draft);
      throw new IOException(file + ": " + ErrorMessages.cause(e), e);
    }
    Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
  }

  /** Writes lines that bring their own ends. */
  public static void write(Path file, String header, Stream<String> lines) throws IOException {
    write(
        file,
        stream -> {
          stream.write(header.getBytes(UTF_8));
          print(lines, stream);
        });
  }

  public static void print(Stream<String> lines, OutputStream stream) throws IOException {
    for (Iterator<String> each = lines.iterator(); each.hasNext(); ) {
      stream.write(each.next().getBytes(UTF_8));
    }
  }
}
