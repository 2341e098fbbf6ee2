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
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;

/**
 * The addresses in the catalogue. A failure that may pass is tried again, after a pause that
 * doubles; content other than the pinned one is refused at once. No more than the pinned size is
 * taken from a server.
 */
public final class Web extends SetProvider {
  private static final int ATTEMPTS = 4;
  private static final int TOO_MANY_REQUESTS = 429;
  private static final int CHUNK = 1 << 14;

  /** Hears how a download goes. */
  public interface Listener {
    /** So many bytes of a set have come. After a failure the number may fall. */
    void received(PublicSet set, long bytes, long total);

    /** An attempt failed, and another follows. */
    void retrying(String why);
  }

  /** An answer that another attempt would not change. */
  private static final class Refusal extends IOException {
    Refusal(String message) {
      super(message);
    }
  }

  private final Listener listener;
  private final Duration patience;
  private final Duration firstPause;

  public Web(Listener listener) {
    this(listener, Duration.ofSeconds(30), Duration.ofSeconds(1));
  }

  /** Gives up an attempt when the server is silent for longer than its {@code patience}. */
  Web(Listener listener, Duration patience, Duration firstPause) {
    this.listener = listener;
    this.patience = patience;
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
        parts.add(
            checked(part, fetch(part, bytes -> listener.received(set, before + bytes, total))));
        done += part.checksum().bytes();
      }
      contents.put(file.name(), FileAssembler.of(file, parts));
    }
    return contents;
  }

  private static byte[] checked(PublicFile.Part part, byte[] content) {
    Checksum found = Checksum.of(content);
    if (!found.equals(part.checksum())) {
      throw refused(
          part, "its SHA-256 is %s, not %s".formatted(found.sha256(), part.checksum().sha256()));
    }
    return content;
  }

  private static InputException refused(PublicFile.Part part, String cause) {
    return new InputException("refused, as " + cause).at(part.address().toString());
  }

  private byte[] fetch(PublicFile.Part part, IntConsumer progress) throws IOException {
    Duration pause = firstPause;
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
        if (e instanceof Refusal || attempt == ATTEMPTS) {
          throw new IOException(why + "; 'gauntlet download --from DIR' takes a local copy", e);
        }
        listener.retrying(why + "; trying again in " + Quantity.TIME.exact(pause.toNanos()));
        sleep(pause);
        pause = pause.multipliedBy(2);
      }
    }
  }

  /** Unlike {@code HttpClient}, this older class can time out in the middle of a body. */
  private byte[] attempt(PublicFile.Part part, IntConsumer progress) throws IOException {
    HttpURLConnection connection = (HttpURLConnection) part.address().toURL().openConnection();
    connection.setConnectTimeout((int) patience.toMillis());
    connection.setReadTimeout((int) patience.toMillis());
    int status = connection.getResponseCode();
    if (status != HttpURLConnection.HTTP_OK) {
      connection.disconnect();
      String answer = "the server answered " + status;
      throw mayPass(status) ? new IOException(answer) : new Refusal(answer);
    }
    ByteArrayOutputStream content = new ByteArrayOutputStream();
    try (InputStream body = connection.getInputStream()) {
      byte[] chunk = new byte[CHUNK];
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

  private static boolean mayPass(int status) {
    return status == HttpURLConnection.HTTP_CLIENT_TIMEOUT
        || status == TOO_MANY_REQUESTS
        || status >= HttpURLConnection.HTTP_INTERNAL_ERROR;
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
