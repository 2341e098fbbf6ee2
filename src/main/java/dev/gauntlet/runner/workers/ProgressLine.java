package dev.gauntlet.runner.workers;

import dev.gauntlet.text.Quantity;
import java.io.PrintWriter;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import org.jspecify.annotations.Nullable;

/** Shows how far some work has come: as a bar on a terminal, and as plain lines elsewhere. */
public final class ProgressLine implements AutoCloseable {
  private static final int STEPS = 1000;
  private static final int WIDTH = 79;
  private static final long LINE_INTERVAL_NANOS = TimeUnit.SECONDS.toNanos(10);

  private final PrintWriter err;
  private final Supplier<String> counts;
  private final @Nullable ProgressBar bar;
  private final long start = System.nanoTime();

  private long lastLine = start;

  /** {@code counts} says what is done, in words; any thread may ask it. */
  public ProgressLine(PrintWriter err, boolean onTerminal, Supplier<String> counts) {
    this.counts = counts;
    this.err = err;
    bar =
        onTerminal
            ? new ProgressBarBuilder()
                .setInitialMax(STEPS)
                .setUpdateIntervalMillis(200)
                .continuousUpdate()
                .setRenderer((state, width) -> render(state.getNormalizedProgress()))
                .setConsumer(
                    new me.tongfei.progressbar.DelegatingProgressBarConsumer(
                        this::overwrite, WIDTH))
                .build()
            : null;
  }

  public void show(double fraction) {
    if (bar != null) {
      bar.stepTo(Math.round(fraction * STEPS));
    } else if (System.nanoTime() - lastLine >= LINE_INTERVAL_NANOS) {
      lastLine = System.nanoTime();
      err.println(status(fraction));
    }
  }

  private String render(double fraction) {
    int filled = (int) (fraction * 20);
    String status = status(fraction);
    String line = "[" + "#".repeat(filled) + " ".repeat(20 - filled) + "]" + status;
    // A line that wraps cannot be overwritten.
    return line.length() <= WIDTH ? line : status.substring(0, Math.min(status.length(), WIDTH));
  }

  private String status(double fraction) {
    double eta = (double) (System.nanoTime() - start) * (1 - fraction) / fraction;
    return String.format(
        Locale.ROOT,
        "%4d%%  %s, ETA %s",
        (int) (100 * fraction),
        counts.get(),
        fraction > 0 ? seconds(eta) : "?");
  }

  private static String seconds(double nanos) {
    return Quantity.TIME.format(Math.max(1, Math.rint(nanos / 1e9)) * 1e9);
  }

  private void overwrite(String line) {
    err.print("\r" + line + "\u001B[K");
    err.flush();
  }

  @Override
  public void close() {
    if (bar != null) {
      bar.close();
      overwrite("");
    }
    err.println(
        "  " + counts.get() + ", in " + Quantity.TIME.format((double) (System.nanoTime() - start)));
  }
}
