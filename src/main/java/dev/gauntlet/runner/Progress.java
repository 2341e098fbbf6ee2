package dev.gauntlet.runner;

import dev.gauntlet.text.Numbers;
import dev.gauntlet.text.Quantity;
import java.io.PrintWriter;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import org.jspecify.annotations.Nullable;

/** Shows how far a batch has come: as a bar on a terminal, and as plain lines elsewhere. */
final class Progress implements AutoCloseable {
  private static final int STEPS = 1000;
  private static final int WIDTH = 79;
  private static final long LINE_INTERVAL_NANOS = TimeUnit.SECONDS.toNanos(10);

  private final PrintWriter err;
  private final String noun;
  private final @Nullable ProgressBar bar;
  private final long start = System.nanoTime();
  private final AtomicLong runs = new AtomicLong();
  private final AtomicLong answered = new AtomicLong();
  private long lastLine = start;

  /** It counts things that are called {@code noun}. */
  Progress(PrintWriter err, boolean onTerminal, String noun) {
    this.noun = noun;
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

  void count(boolean isOk) {
    runs.incrementAndGet();
    if (isOk) {
      answered.incrementAndGet();
    }
  }

  void show(double fraction) {
    if (bar != null) {
      bar.stepTo(Math.round(fraction * STEPS));
    } else if (System.nanoTime() - lastLine >= LINE_INTERVAL_NANOS) {
      lastLine = System.nanoTime();
      err.println(status(fraction));
    }
  }

  private String render(double fraction) {
    int filled = (int) (fraction * 20);
    return "[" + "#".repeat(filled) + " ".repeat(20 - filled) + "]" + status(fraction);
  }

  private String status(double fraction) {
    double eta = (double) (System.nanoTime() - start) * (1 - fraction) / fraction;
    return String.format(
        Locale.ROOT,
        "%4d%%  %s, ETA %s",
        (int) (100 * fraction),
        counts(),
        fraction > 0 ? seconds(eta) : "?");
  }

  private String counts() {
    return Numbers.counted(runs.get(), noun)
        + ", "
        + Numbers.readable((double) answered.get())
        + " ok";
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
        "  " + counts() + ", in " + Quantity.TIME.format((double) (System.nanoTime() - start)));
  }
}
