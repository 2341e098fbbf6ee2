package dev.gauntlet.results.lines;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.text.AtomicFile;
import dev.gauntlet.text.ErrorMessages;
import dev.gauntlet.text.TextFile;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.io.input.BoundedInputStream;

/**
 * A file that grows by whole lines. A kill can cut its last line short, and readers then skip that
 * line.
 */
public final class LineFile implements Closeable {

  private static final int MAX_HEADER_BYTES = 1 << 13;

  private final Path path;
  private final FileOutputStream stream;
  private final OutputStream buffer;
  private final StringBuilder pending = new StringBuilder();

  private final AtomicBoolean unsynced = new AtomicBoolean();

  /** An empty cell for each column that the user has added to the header. */
  private final String padding;

  /** Opens a file to append to, and gives it its header if it is empty. */
  public LineFile(Path path, String header) throws IOException {
    this.path = path;
    stream = new FileOutputStream(path.toFile(), true);
    buffer = new BufferedOutputStream(stream, 1 << 16);
    if (Files.size(path) == 0) {
      append(bytes -> bytes.write(header.getBytes(UTF_8)));
    }
    padding =
        header.isEmpty()
            ? ""
            : ",".repeat(Math.max(0, cellCount(firstLine(path)) - cellCount(header)));
  }

  /** Holds a line, with its end, until the next flush. */
  public void add(String line) {
    pending.append(padded(line));
  }

  private String padded(String line) {
    return padding.isEmpty() ? line : line.substring(0, line.length() - 1) + padding + "\n";
  }

  /** Appends any number of lines, each with its end, without holding them. */
  public void append(Stream<String> lines) throws IOException {
    append(stream -> AtomicFile.print(lines.map(this::padded), stream));
  }

  public void flush() throws IOException {
    if (!pending.isEmpty()) {
      byte[] bytes = pending.toString().getBytes(UTF_8);
      pending.setLength(0);
      append(file -> file.write(bytes));
    }
  }

  /** Appends any number of whole lines, without holding them. */
  public void append(AtomicFile.Content lines) throws IOException {
    try {
      lines.writeTo(buffer);
      buffer.flush();
      unsynced.set(true);
    } catch (IOException e) {
      throw ErrorMessages.unwritable(path, e);
    }
  }

  /** Waits until what was flushed is on the disk. */
  public void sync() throws IOException {
    if (unsynced.getAndSet(false)) {
      try {
        stream.getFD().sync();
      } catch (IOException e) {
        unsynced.set(true);
        throw e;
      }
    }
  }

  @Override
  public void close() throws IOException {
    stream.close();
  }

  /**
   * Returns a CSV file without a last line that a kill has cut short. A file with another header
   * was saved by another program, and is returned whole.
   */
  public static TextFile wholeLines(Path file, String header) {
    return new TextFile(
        file.toString(),
        () -> {
          long length = untornLength(file, header);
          return BoundedInputStream.builder().setPath(file).setMaxCount(length).get();
        });
  }

  /**
   * Whether the file's first columns are those of this header, and the file ends with a line end.
   */
  public static boolean isIntact(Path file, String header) throws IOException {
    return startsWith(file, header) && unendedTail(file).length == 0;
  }

  /** A file may lack the last columns of the full header, if they are optional. */
  private static long untornLength(Path file, String fullHeader) throws IOException {
    String first = firstLine(file);
    String header =
        !first.isEmpty() && fullHeader.startsWith(first.replace('\n', ',')) ? first : fullHeader;
    byte[] tail = startsWith(file, header) ? unendedTail(file) : new byte[0];
    String line = new String(tail, UTF_8);
    boolean cutInCharacter = line.endsWith("\uFFFD");
    boolean whole = !cutInCharacter && !line.endsWith("\0") && cellCount(line) >= cellCount(header);
    return Files.size(file) - (whole ? 0 : tail.length);
  }

  private static int cellCount(String line) throws IOException {
    try (CSVParser parser = CSVParser.parse(line, CSVFormat.RFC4180)) {
      return parser.stream().mapToInt(CSVRecord::size).sum();
    } catch (UncheckedIOException e) {
      return 0; // It was cut inside quotes.
    }
  }

  private static boolean startsWith(Path file, String header) throws IOException {
    String first = firstLine(file);
    return first.equals(header)
        || (first.startsWith(header.strip() + ",")
            && first.endsWith("\n")
            && !first.endsWith("\r\n"));
  }

  /** The first line with its end, as far as a header can reach. */
  private static String firstLine(Path file) throws IOException {
    try (InputStream bytes = Files.newInputStream(file)) {
      String start = new String(bytes.readNBytes(MAX_HEADER_BYTES), UTF_8);
      return start.substring(0, start.indexOf('\n') + 1);
    }
  }

  private static byte[] unendedTail(Path file) throws IOException {
    try (RandomAccessFile bytes = new RandomAccessFile(file.toFile(), "r")) {
      long start = bytes.length();
      for (; start > 0; start--) {
        bytes.seek(start - 1);
        if (bytes.read() == '\n') {
          break;
        }
      }
      byte[] tail = new byte[Math.toIntExact(bytes.length() - start)];
      bytes.seek(start);
      bytes.readFully(tail);
      return tail;
    }
  }
}
