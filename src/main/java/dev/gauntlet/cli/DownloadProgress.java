package dev.gauntlet.cli;

import dev.gauntlet.catalogue.PublicSet;
import dev.gauntlet.download.Web;
import dev.gauntlet.runner.progress.ProgressLine;
import dev.gauntlet.text.Quantity;
import java.io.PrintWriter;

/**
 * Feeds the {@link ProgressLine} of one set's download. A set that needs no download shows nothing.
 */
final class DownloadProgress implements Web.Listener, AutoCloseable {
  private final PrintWriter err;
  private final ProgressLine line;
  private String counts = "";

  DownloadProgress(PrintWriter err, boolean onTerminal) {
    this.err = err;
    line = new ProgressLine(err, onTerminal, () -> counts);
  }

  @Override
  public void received(PublicSet set, long bytes, long total) {
    counts =
        "%s: %s of %s"
            .formatted(
                set.name(),
                Quantity.MEMORY.format((double) bytes),
                Quantity.MEMORY.format((double) total));
    line.show((double) bytes / (double) total);
  }

  @Override
  public void retrying(String why) {
    line.clear();
    err.println("note: " + why);
  }

  @Override
  public void close() {
    if (!counts.isEmpty()) {
      line.close();
    }
  }
}
