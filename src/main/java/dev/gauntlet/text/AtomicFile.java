package dev.gauntlet.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;

/**
 * Replaces a file in one step, so that a kill leaves either the old content or the new. It does not
 * ask whose file it replaces, so commands write through the package {@code output} instead.
 */
public final class AtomicFile {
  private static final int BUFFER_BYTES = 1 << 16;

  private AtomicFile() {}

  /** Writes a file's bytes. */
  public interface Content {
    void writeTo(OutputStream stream) throws IOException;

    /** A text in UTF-8. */
    static Content of(String text) {
      return stream -> stream.write(text.getBytes(UTF_8));
    }
  }

  /** Writes a file that is no more readable than the file that it replaces. */
  public static void write(Path file, Content content) throws IOException {
    writeCopy(file, List.of(file), content);
  }

  /** Writes a file that is no more readable than any of its originals. */
  public static void writeCopy(Path file, Collection<Path> originals, Content content)
      throws IOException {
    Path draft =
        file.resolveSibling(
            ".gauntlet-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".part");
    try {
      Files.createFile(draft);
      Permissions.restrict(draft, originals);
      try (FileOutputStream stream = new FileOutputStream(draft.toFile())) {
        OutputStream buffered = new BufferedOutputStream(stream, BUFFER_BYTES);
        content.writeTo(buffered);
        buffered.flush();
        stream.getFD().sync();
      }
      Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      throw ErrorMessages.unwritable(file, e);
    } finally {
      draft.toFile().delete();
    }
  }

  /** Writes a header and then lines, each of which has its own line end. */
  public static void write(Path file, String header, Stream<String> lines) throws IOException {
    write(file, stream -> print(Stream.concat(Stream.of(header), lines), stream));
  }

  /** Writes texts to a stream in UTF-8. */
  public static void print(Stream<String> lines, OutputStream stream) throws IOException {
    for (Iterator<String> each = lines.iterator(); each.hasNext(); ) {
      stream.write(each.next().getBytes(UTF_8));
    }
  }
}
