package dev.gauntlet.runner;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.text.Names;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;

/** The file for what a solver's workers print. It is made when needed, and capped in size. */
final class SolverLog {
  private static final long LARGEST_BYTES = 1 << 20;
  private static final int LAST_WORDS = 200;

  private final Path file;
  private boolean full;

  SolverLog(Path file) {
    this.file = file;
  }

  /** Copies a stream into the log in the background, and says when it has ended. */
  Tap tap(InputStream stream, Runnable atEnd) {
    Tap tap = new Tap(stream, atEnd);
    tap.copier.setDaemon(true);
    tap.copier.start();
    return tap;
  }

  private synchronized void append(byte[] bytes) {
    if (full) {
      return;
    }
    try {
      Files.createDirectories(file.getParent());
      full = file.toFile().length() + bytes.length > LARGEST_BYTES;
      byte[] text = full ? "\n[The log is full.]\n".getBytes(UTF_8) : bytes;
      Files.write(file, text, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    } catch (IOException e) {
      full = true; // The worker must still be drained; the results will report a failing disk.
    }
  }

  /** One worker's output. */
  final class Tap {
    private final Thread copier;
    private volatile String tail = "";

    private Tap(InputStream stream, Runnable atEnd) {
      copier = new Thread(() -> copy(stream, atEnd), "log");
    }

    private void copy(InputStream stream, Runnable atEnd) {
      byte[] buffer = new byte[8192];
      String recent = "";
      try (stream) {
        for (int count; (count = stream.read(buffer)) > 0; ) {
          append(Arrays.copyOf(buffer, count));
          recent += new String(buffer, 0, count, UTF_8);
          recent = recent.substring(Math.max(0, recent.length() - LAST_WORDS));
          tail = recent;
        }
      } catch (IOException e) {
        // The worker was killed.
      }
      atEnd.run();
    }

    /** The end of what a worker that has died printed. */
    String lastWords() throws InterruptedException {
      copier.join(500);
      return Names.printable(tail);
    }
  }
}
