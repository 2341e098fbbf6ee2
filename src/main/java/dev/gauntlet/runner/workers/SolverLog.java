package dev.gauntlet.runner.workers;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.results.folder.ResultsFolder;
import dev.gauntlet.text.Names;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.regex.Pattern;

/** The file for what a solver's workers print. It is made when needed, and capped in size. */
public final class SolverLog {

  private static final int LAST_WORDS = 200;

  /** What every worker prints as it starts, because it has the Vector API. */
  private static final Pattern JVM_NOTICE =
      Pattern.compile("^WARNING: Using incubator modules: \\S+\\R?");

  private final Path file;
  private boolean full;

  public SolverLog(Path folder, String label) {
    file = folder.resolve(Names.fileName(label) + ".log");
  }

  /** Copies a stream into the log in the background, and says when it has ended. */
  Tap tap(InputStream stream, Runnable atEnd) {
    Tap tap = new Tap(stream, atEnd);
    tap.copier.setDaemon(true);
    tap.copier.start();
    return tap;
  }

  /** Writes a line of the harness's own, to say whose output follows. */
  public void mark(String line) {
    append(("[" + line + "]\n").getBytes(UTF_8));
  }

  private synchronized void append(byte[] bytes) {
    if (full || (!Files.exists(file) && new String(bytes, UTF_8).isBlank())) {
      return;
    }
    try {
      Files.createDirectories(file.getParent());
      full = file.toFile().length() + bytes.length > ResultsFolder.LARGEST_LOG_BYTES;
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
          String text =
              JVM_NOTICE.matcher(new String(buffer, 0, count, ISO_8859_1)).replaceFirst("");
          byte[] bytes = text.getBytes(ISO_8859_1);
          append(bytes);
          recent += new String(bytes, UTF_8);
          recent = recent.substring(Math.max(0, recent.length() - LAST_WORDS));
          tail = recent;
        }
      } catch (IOException e) {
        // The worker was killed.
      }
      atEnd.run();
    }

    /** The end of what a worker that has died printed. */
    String lastWords() {
      try {
        copier.join(500);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      }
      return Names.printable(tail);
    }
  }
}
