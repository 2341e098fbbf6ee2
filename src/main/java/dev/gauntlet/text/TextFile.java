package dev.gauntlet.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.gauntlet.api.Line;
import dev.gauntlet.api.Source;
import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.lang3.stream.Streams;
import org.jspecify.annotations.Nullable;

/**
 * A text file, which is read as a stream. It is in UTF-8, or in UTF-16 with a byte order mark, and
 * it may be compressed with gzip.
 */
public final class TextFile implements Source {
  private static final long MAX_BYTES = 1L << 30;
  private static final long MAX_LINES = 100_000_000;
  private static final long MAX_LINE_BYTES = 128 << 20;
  private static final int MAX_SMALL_BYTES = 1 << 20;
  private static final int MAX_PIPED_BYTES = 64 << 20;
  private static final int BUFFER_BYTES = 1 << 16;
  private static final Pattern EXTENSION = Pattern.compile("(?i)(?<=.)(\\.[a-z]\\w*)?(\\.gz)?$");

  /** Opens a file's bytes. */
  public interface Opener {
    /** Returns a new stream from the first byte. */
    InputStream open() throws IOException;
  }

  private final String path;
  private final Opener opener;
  private volatile boolean isWithinLimits;
  private final Function<String, Optional<Opener>> companions;

  /** A file that messages call {@code path}, and that has no companions. */
  public TextFile(String path, Opener opener) {
    this(path, opener, other -> Optional.empty());
  }

  /** A file whose companions are found by their whole paths. */
  public TextFile(String path, Opener opener, Function<String, Optional<Opener>> companions) {
    this.path = path;
    this.opener = opener;
    this.companions = companions;
  }

  /** A file on disk, or a pipe. */
  public static TextFile at(Path file) {
    return new TextFile(file.toString(), openerOf(file), TextFile::onDisk);
  }

  /** Returns the opener of a file on disk, if there is such a file. */
  public static Optional<Opener> onDisk(String path) {
    return Optional.of(Path.of(path)).filter(Files::isRegularFile).map(TextFile::openerOf);
  }

  /**
   * Returns the opener of a file or a pipe. A pipe can be read only once, so its bytes are kept. A
   * small file is read at once, so that a reader that stops early leaves no file open.
   */
  public static Opener openerOf(Path file) {
    AtomicReference<byte[]> piped = new AtomicReference<>();
    AtomicBoolean isChecked = new AtomicBoolean();
    return () -> {
      BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
      if (attributes.size() > MAX_BYTES) {
        throw new IOException("the file is larger than the limit of 1 GB");
      }
      if (attributes.size() > MAX_LINE_BYTES && !isChecked.get()) {
        try (InputStream large = Files.newInputStream(file)) {
          requireWithinLimits(large);
        }
        isChecked.set(true);
      }
      if (!attributes.isOther()) {
        return attributes.size() <= MAX_SMALL_BYTES
            ? new ByteArrayInputStream(Files.readAllBytes(file))
            : Files.newInputStream(file);
      }
      if (piped.get() == null) {
        try (InputStream pipe =
            limited(
                new FileInputStream(file.toFile()),
                MAX_PIPED_BYTES,
                "a pipe or a device may give 64 MB at most; save the input as a file")) {
          piped.set(pipe.readAllBytes());
        }
      }
      return new ByteArrayInputStream(piped.get());
    };
  }

  private static InputStream limited(InputStream stream, long maxBytes, String refusal)
      throws IOException {
    return BoundedInputStream.builder()
        .setInputStream(stream)
        .setMaxCount(maxBytes + 1)
        .setOnMaxCount(
            (max, count) -> {
              throw new IOException(refusal);
            })
        .get();
  }

  /** A file in memory. */
  public static TextFile of(String path, String text) {
    return new TextFile(path, () -> new ByteArrayInputStream(text.getBytes(UTF_8)));
  }

  @Override
  public String path() {
    return path;
  }

  @Override
  public String stem() {
    int folderEnd = Math.max(path.lastIndexOf('/'), path.lastIndexOf(File.separatorChar));
    return EXTENSION.matcher(path.substring(folderEnd + 1)).replaceFirst("");
  }

  @Override
  public BufferedReader reader() {
    try {
      BOMInputStream text =
          BOMInputStream.builder()
              .setInputStream(uncompressed())
              .setByteOrderMarks(
                  ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
              .get();
      return new BufferedReader(
          new InputStreamReader(text, text.hasBOM() ? text.getBOMCharsetName() : UTF_8.name()));
    } catch (IOException e) {
      throw ErrorMessages.unreadable(path, e);
    }
  }

  private InputStream uncompressed() throws IOException {
    InputStream bytes = new BufferedInputStream(opener.open(), BUFFER_BYTES);
    Optional<BinaryFormat> format = BinaryFormat.of(bytes);
    if (format.isEmpty()) {
      return bytes;
    }
    if (format.get() != BinaryFormat.GZIP) {
      bytes.close();
      throw new IOException(format.get().advice());
    }
    if (isWithinLimits) {
      return new GZIPInputStream(bytes, BUFFER_BYTES);
    }
    try (InputStream unzipped = new GZIPInputStream(bytes, BUFFER_BYTES)) {
      requireWithinLimits(unzipped);
    }
    isWithinLimits = true;
    return new GZIPInputStream(opener.open(), BUFFER_BYTES);
  }

  /**
   * Refuses an oversized text in a pass that keeps nothing, before the text can fill the memory.
   */
  private static void requireWithinLimits(InputStream bytes) throws IOException {
    InputStream text =
        limited(bytes, MAX_BYTES, "once unzipped, the file is larger than the limit of 1 GB");
    byte[] buffer = new byte[BUFFER_BYTES];
    long lines = 0;
    long lineBytes = 0;
    for (int count; (count = text.read(buffer)) >= 0; ) {
      for (int index = 0; index < count; index++) {
        boolean isLineEnd = buffer[index] == '\n';
        lines += isLineEnd ? 1 : 0;
        lineBytes = isLineEnd ? 0 : lineBytes + 1;
      }
      if (lines > MAX_LINES) {
        throw new IOException(
            "the file has more than the limit of " + Numbers.counted(MAX_LINES, "line"));
      }
      if (lineBytes > MAX_LINE_BYTES) {
        throw new IOException("the file has a line that is longer than the limit of 128 MB");
      }
    }
  }

  @Override
  public byte[] bytes() {
    try (InputStream stream = opener.open()) {
      return stream.readAllBytes();
    } catch (IOException e) {
      throw ErrorMessages.unreadable(path, e);
    }
  }

  @Override
  public Stream<Line> lines() {
    return Streams.of(new Lines(false));
  }

  /** All lines, for formats in which a blank line has a meaning. */
  public Iterable<Line> linesWithBlanks() {
    return () -> new Lines(true);
  }

  /** All lines as they are, with the spaces around them. */
  public List<String> untrimmedLines() {
    List<String> lines = new ArrayList<>();
    try (BufferedReader reader = reader()) {
      for (String text; (text = reader.readLine()) != null; ) {
        requireText(text, new Line(path, lines.size() + 1, ""));
        lines.add(text);
      }
    } catch (IOException e) {
      throw ErrorMessages.unreadable(path, e);
    }
    return lines;
  }

  @Override
  public Optional<Source> companion(String relativePath) {
    SystemEncoding.require(relativePath);
    try {
      String whole = Path.of(path).resolveSibling(relativePath).toString();
      return companions.apply(whole).map(found -> new TextFile(whole, found, companions));
    } catch (InvalidPathException e) {
      return Optional.empty();
    }
  }

  /** Removes the spaces around a text, including the no-break spaces of web pages. */
  static String trim(String text) {
    return text.replace('\u00A0', ' ').strip();
  }

  /** Refuses a part of a line that holds bytes that could not be decoded. */
  static void requireText(String text, Line line) {
    if (text.indexOf('\uFFFD') >= 0 || text.indexOf('\0') >= 0) {
      throw line.error("this is not UTF-8 text; save the file as UTF-8");
    }
  }

  private final class Lines implements Iterator<Line> {
    private final BufferedReader reader = reader();
    private final boolean withBlanks;
    private int number;
    private @Nullable Line ahead;
    private boolean ended;

    Lines(boolean withBlanks) {
      this.withBlanks = withBlanks;
    }

    @Override
    public boolean hasNext() {
      while (ahead == null && !ended) {
        try {
          readLine();
        } catch (IOException e) {
          throw ErrorMessages.unreadable(path + ":" + (number + 1), e);
        }
      }
      return ahead != null;
    }

    private void readLine() throws IOException {
      String text = reader.readLine();
      if (text == null) {
        ended = true;
        reader.close();
        return;
      }
      Line line = new Line(path, ++number, trim(text));
      requireText(line.text(), line);
      ahead = withBlanks || !line.text().isEmpty() ? line : null;
    }

    @Override
    public Line next() {
      if (!hasNext()) {
        throw new NoSuchElementException();
      }
      Line line = requireNonNull(ahead);
      ahead = null;
      return line;
    }
  }
}
