package dev.gauntlet.runner.progress;

import dev.gauntlet.text.Quantity;
import java.io.PrintWriter;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/**
 * Shows the progress of some work: as a bar on a terminal, and elsewhere as a plain line every ten
 * seconds.
 */
public final class ProgressLine implements AutoCloseable {
  private static final int BAR_WIDTH = 20;
  private static final int MAX_WIDTH = 79;
  private static final long BAR_INTERVAL_NANOS = TimeUnit.MILLISECONDS.toNanos(100);
  private static final long LINE_INTERVAL_NANOS = TimeUnit.SECONDS.toNanos(10);

  private final PrintWriter err;
  private final boolean onTerminal;
  private final Supplier<String> counts;
  private final long start = System.nanoTime();
  private long lastShown = start;

  /** {@code counts} says in words what is done, such as "120 runs, 118 ok". */
  public ProgressLine(PrintWriter err, boolean onTerminal, Supplier<String> counts) {
    this.err = err;
    this.onTerminal = onTerminal;
    this.counts = counts;
  }

  /**
   * Shows the fraction that is done, from 0 to 1. This method may be called as often as the caller
   * likes.
   */
  public synchronized void show(double fraction) {
    if (System.nanoTime() - lastShown < (onTerminal ? BAR_INTERVAL_NANOS : LINE_INTERVAL_NANOS)) {
      return;
    }
    lastShown = System.nanoTime();
    if (onTerminal) {
      overwrite(bar(fraction));
    } else {
      err.println(status(fraction));
    }
  }

  /** Empties the terminal's line, so that a note can be printed. */
  public synchronized void clear() {
    if (onTerminal) {
      overwrite("");
    }
  }

  /** Prints a line that stays. The bar comes back below it at the next call of {@link #show}. */
  synchronized void print(String line) {
    clear();
    err.println(line);
    err.flush();
  }

  private String bar(double fraction) {
    int filled = (int) (Math.max(0, Math.min(fraction, 1)) * BAR_WIDTH);
    String status = status(fraction);
    String line = "[" + "#".repeat(filled) + " ".repeat(BAR_WIDTH - filled) + "]" + status;
    // A line that wraps cannot be overwritten.
    return line.length() <= MAX_WIDTH
        ? line
        : status.substring(0, Math.min(status.length(), MAX_WIDTH));
  }

  private String status(double fraction) {
    double secondsLeft = (double) (System.nanoTime() - start) / 1e9 * (1 - fraction) / fraction;
    String eta =
        fraction > 0 ? Quantity.TIME.format(Math.max(1, Math.rint(secondsLeft)) * 1e9) : "?";
    return String.format(
        Locale.ROOT, "%4d%%  %s, ETA %s", (int) (100 * fraction), counts.get(), eta);
  }

  private void overwrite(String line) {
    err.print("\r" + line + "\u001B[K");
    err.flush();
  }

  /** Prints the final counts and the time taken. */
  @Override
  public synchronized void close() {
    clear();
    err.println(
        "  " + counts.get() + ", in " + Quantity.TIME.format((double) (System.nanoTime() - start)));
  }
}
