package dev.gauntlet.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.gauntlet.api.Line;
import dev.gauntlet.api.Source;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.stream.Streams;
import org.jspecify.annotations.Nullable;

/** A text file in any of the forms that {@link Decoding} takes. It is read as a stream. */
public final class TextFile implements Source {
  private static final Pattern EXTENSION = Pattern.compile("(?i)(?<=.)(\\.[a-z]\\w*)?(\\.gz)?$");

  /** Opens a file's bytes. */
  public interface Opener {
    /** Returns a new stream from the first byte. */
    InputStream open() throws IOException;
  }

  private final String path;
  private final Opener opener;
  private final Function<String, Optional<Opener>> neighbours;

  /** A file that messages call {@code path}, and that has no companions. */
  public TextFile(String path, Opener opener) {
    this(path, opener, other -> Optional.empty());
  }

  /** A file whose companions are found, by their whole paths, among its {@code neighbours}. */
  public TextFile(String path, Opener opener, Function<String, Optional<Opener>> neighbours) {
    this.path = path;
    this.opener = opener;
    this.neighbours = neighbours;
  }

  /** A file on disk. */
  public static TextFile at(Path file) {
    return new TextFile(file.toString(), () -> Files.newInputStream(file), TextFile::onDisk);
  }

  /** What opens a file on disk, if there is one. */
  public static Optional<Opener> onDisk(String path) {
    return Optional.of(Path.of(path))
        .filter(Files::isRegularFile)
        .map(file -> () -> Files.newInputStream(file));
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
    String name = path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
    return EXTENSION.matcher(name).replaceFirst("");
  }

  @Override
  public BufferedReader reader() {
    try {
      return Decoding.open(opener.open());
    } catch (IOException e) {
      throw ErrorMessages.unreadable(path, e);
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

  @Override
  public Optional<Source> companion(String relativePath) {
    try {
      String whole = Path.of(path).resolveSibling(relativePath).toString();
      return neighbours.apply(whole).map(found -> new TextFile(whole, found, neighbours));
    } catch (InvalidPathException e) {
      return Optional.empty();
    }
  }

  /** All lines, for formats in which a blank one has a meaning. */
  public Iterable<Line> linesWithBlanks() {
    return () -> new Lines(true);
  }

  /** Removes the spaces round a text, the no-break spaces of web pages included. */
  static String trim(String text) {
    return text.replace('\u00A0', ' ').strip();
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
      Decoding.requireText(line);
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
