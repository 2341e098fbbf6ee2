package dev.gauntlet.cli;

import dev.gauntlet.catalogue.PublicSet;
import dev.gauntlet.download.Web;
import dev.gauntlet.text.Quantity;
import java.io.PrintWriter;

/** Shows how far a download has come: in place on a terminal, and elsewhere a line a quarter. */
final class DownloadProgress implements Web.Listener, AutoCloseable {
  private static final String CLEAR_LINE = "\r\u001B[K";

  private final PrintWriter err;
  private final boolean onTerminal;
  private String shown = "";

  DownloadProgress(PrintWriter err, boolean onTerminal) {
    this.err = err;
    this.onTerminal = onTerminal;
  }

  @Override
  public void received(PublicSet set, long bytes, long total) {
    int step = onTerminal ? 1 : 25;
    String line =
        "%s: %s%% of %s"
            .formatted(
                set.name(),
                100 * bytes / total / step * step,
                Quantity.MEMORY.format((double) total));
    if (!line.equals(shown)) {
      shown = line;
      err.print(onTerminal ? CLEAR_LINE + line : line + System.lineSeparator());
      err.flush();
    }
  }

  @Override
  public void retrying(String why) {
    close();
    err.println("note: " + why);
  }

  /** Leaves the terminal's line empty for what comes next. */
  @Override
  public void close() {
    if (onTerminal) {
      err.print(CLEAR_LINE);
      err.flush();
    }
  }
}
