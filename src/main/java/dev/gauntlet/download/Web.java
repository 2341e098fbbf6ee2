package dev.gauntlet.download;

import dev.gauntlet.api.InputException;
import dev.gauntlet.catalogue.Checksum;
import dev.gauntlet.catalogue.PublicFile;
import dev.gauntlet.catalogue.PublicSet;
import dev.gauntlet.text.ErrorMessages;
import dev.gauntlet.text.Quantity;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.net.HttpURLConnection;
import java.net.UnknownHostException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntConsumer;

/**
 * Downloads from the addresses in the catalogue. After a temporary failure the download is tried
 * again. The pause before each new attempt doubles, unless the server asks for a longer pause.
 * Content other than the expected one is refused at once, and no more than the expected size is
 * read. The parts that have arrived are kept until their set is complete.
 */
public final class Web extends SetProvider {
  private static final int MAX_ATTEMPTS = 4;
  private static final Duration MAX_PAUSE = Duration.ofMinutes(2);
  private static final int TOO_MANY_REQUESTS = 429;
  private static final int CHUNK_BYTES = 1 << 14;

  /** Receives reports on the progress of a download. */
  public interface Listener {
    /** Reports how many bytes of a set have arrived. After a failure the number may fall. */
    void received(PublicSet set, long bytes, long total);

    /** Reports that an attempt failed, and that another follows. */
    void retrying(String why);
  }

  /** A response whose status is not 200. */
  private static final class BadStatus extends IOException {
    private final int status;

    /** The pause that the header Retry-After asks for, or zero. */
    private final Duration retryAfter;

    BadStatus(int status, Duration retryAfter) {
      super(
          "the server answered "
              + status
              + (retryAfter.isZero()
                  ? ""
                  : " and asks for a pause of "
                      + Quantity.TIME.format(retryAfter.toSeconds() * 1e9)));
      this.status = status;
      this.retryAfter = retryAfter;
    }

    boolean isWorthWaitingFor() {
      boolean isTemporary =
          status == HttpURLConnection.HTTP_CLIENT_TIMEOUT
              || status == TOO_MANY_REQUESTS
              || status >= HttpURLConnection.HTTP_INTERNAL_ERROR
              || !retryAfter.isZero();
      return isTemporary && retryAfter.compareTo(MAX_PAUSE) <= 0;
    }
  }

  private final Listener listener;
  private final Duration timeout;
  private final Duration firstPause;

  public Web(Listener listener) {
    this(listener, Duration.ofSeconds(30), Duration.ofSeconds(1));
  }

  /** Gives up an attempt when the server is silent for longer than the {@code timeout}. */
  Web(Listener listener, Duration timeout, Duration firstPause) {
    this.listener = listener;
    this.timeout = timeout;
    this.firstPause = firstPause;
  }

  @Override
  Map<String, byte[]> get(PublicSet set, List<PublicFile> files) throws IOException {
    long total =
        files.stream()
            .flatMap(file -> file.parts().stream())
            .mapToLong(part -> part.checksum().bytes())
            .sum();
    long done = 0;
    Map<String, byte[]> contents = new HashMap<>();
    for (PublicFile file : files) {
      List<byte[]> parts = new ArrayList<>();
      for (PublicFile.Part part : file.parts()) {
        long before = done;
        parts.add(keptOrFetched(set, part, bytes -> listener.received(set, before + bytes, total)));
        done += part.checksum().bytes();
      }
      contents.put(file.name(), FileAssembler.of(file, parts));
    }
    return contents;
  }

  private byte[] keptOrFetched(PublicSet set, PublicFile.Part part, IntConsumer progress)
      throws IOException {
    Path kept = set.partsFolder().resolve(part.checksum().sha256());
    Optional<byte[]> earlier = part.checksum().read(kept);
    if (earlier.isPresent()) {
      progress.accept(earlier.get().length);
      return earlier.get();
    }
    byte[] content = fetch(part, progress);
    Checksum found = Checksum.of(content);
    if (!found.equals(part.checksum())) {
      throw refused(
          part, "its SHA-256 is %s, not %s".formatted(found.sha256(), part.checksum().sha256()));
    }
    try {
      Files.createDirectories(set.partsFolder());
      Files.write(kept, content);
    } catch (IOException e) {
      throw cannotWrite(set.partsFolder(), e);
    }
    return content;
  }

  private static InputException refused(PublicFile.Part part, String cause) {
    return new InputException("refused, as " + cause).at(part.address().toString());
  }

  private byte[] fetch(PublicFile.Part part, IntConsumer progress) throws IOException {
    Duration backoff = firstPause;
    for (int attempt = 1; ; attempt++) {
      try {
        return attempt(part, progress);
      } catch (IOException e) {
        String why =
            part.address()
                + ": "
                + (e instanceof UnknownHostException
                    ? "the host is not found"
                    : ErrorMessages.cause(e));
        if (attempt == MAX_ATTEMPTS || (e instanceof BadStatus bad && !bad.isWorthWaitingFor())) {
          throw new IOException(
              why
                  + ". What has arrived is kept, so the same command goes on from here; 'gauntlet download --from DIR' takes a local copy",
              e);
        }
        Duration pause =
            e instanceof BadStatus bad && bad.retryAfter.compareTo(backoff) > 0
                ? bad.retryAfter
                : backoff;
        listener.retrying(why + "; trying again in " + Quantity.TIME.exact(pause.toNanos()));
        sleep(pause);
        backoff = backoff.multipliedBy(2);
      }
    }
  }

  /** {@code HttpURLConnection} is used because {@code HttpClient} cannot time out within a body. */
  private byte[] attempt(PublicFile.Part part, IntConsumer progress) throws IOException {
    HttpURLConnection connection = (HttpURLConnection) part.address().toURL().openConnection();
    connection.setConnectTimeout((int) timeout.toMillis());
    connection.setReadTimeout((int) timeout.toMillis());
    int status = connection.getResponseCode();
    if (status != HttpURLConnection.HTTP_OK) {
      BadStatus failure = new BadStatus(status, retryAfter(connection));
      connection.disconnect();
      throw failure;
    }
    ByteArrayOutputStream content = new ByteArrayOutputStream();
    try (InputStream body = connection.getInputStream()) {
      byte[] chunk = new byte[CHUNK_BYTES];
      for (int count = body.read(chunk); count >= 0; count = body.read(chunk)) {
        content.write(chunk, 0, count);
        if (content.size() > part.checksum().bytes()) {
          connection.disconnect();
          throw refused(
              part, "it is longer than the %s bytes expected".formatted(part.checksum().bytes()));
        }
        progress.accept(content.size());
      }
    }
    long promised = connection.getContentLengthLong();
    if (content.size() < (promised < 0 ? part.checksum().bytes() : promised)) {
      throw new IOException("the connection closed after " + content.size() + " bytes");
    }
    return content.toByteArray();
  }

  /** The header Retry-After holds either a number of seconds or a date. */
  private static Duration retryAfter(HttpURLConnection response) {
    long now = System.currentTimeMillis();
    long untilDate = (response.getHeaderFieldDate("Retry-After", now) - now + 999) / 1000;
    String header = String.valueOf(response.getHeaderField("Retry-After"));
    return Duration.ofSeconds(
        header.matches("\\d{1,9}") ? Long.parseLong(header) : Math.max(0, untilDate));
  }

  private static void sleep(Duration pause) throws InterruptedIOException {
    try {
      Thread.sleep(pause.toMillis());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("the download was interrupted");
    }
  }
}
