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

/**
 * The file for what a solver prints. The file is created when it is first needed, and its size is
 * limited.
 */
public final class SolverLog {

  private static final int MAX_TAIL_CHARS = 200;

  /** The notice that every worker's JVM prints at its start, because the Vector API is enabled. */
  private static final Pattern JVM_NOTICE =
      Pattern.compile("^WARNING: Using incubator modules: \\S+\\R?");

  private final Path file;
  private boolean full;

  public SolverLog(Path folder, String label) {
    file = folder.resolve(Names.fileName(label) + ".log");
  }

  /** Copies a stream into the log in the background, and calls {@code atEnd} when it has ended. */
  Copier copy(InputStream stream, Runnable atEnd) {
    Copier copier = new Copier(stream, atEnd);
    copier.thread.setDaemon(true);
    copier.thread.start();
    return copier;
  }

  /**
   * Adds a program's standard error, if there is any, under a heading that names its run or game.
   */
  public void add(String heading, String errors) {
    if (!errors.isBlank()) {
      append(("[" + heading + "]\n" + errors.stripTrailing() + "\n").getBytes(UTF_8));
    }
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

  /** Copies the output of one worker. */
  final class Copier {
    private final Thread thread;
    private volatile String tail = "";

    private Copier(InputStream stream, Runnable atEnd) {
      thread = new Thread(() -> copy(stream, atEnd), "log");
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
          recent = recent.substring(Math.max(0, recent.length() - MAX_TAIL_CHARS));
          tail = recent;
        }
      } catch (IOException e) {
        // The worker was killed.
      }
      atEnd.run();
    }

    /** The end of the output of a worker that has died. */
    String lastOutput() {
      try {
        thread.join(500);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      }
      return Names.printable(tail);
    }
  }
}
