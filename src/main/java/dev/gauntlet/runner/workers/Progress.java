package dev.gauntlet.runner.workers;

import dev.gauntlet.text.Numbers;
import java.io.PrintWriter;
import java.util.concurrent.atomic.AtomicLong;

/** Counts the runs or games that this process does, and shows them. */
public final class Progress implements AutoCloseable {
  private final AtomicLong runs = new AtomicLong();
  private final AtomicLong answered = new AtomicLong();
  private final ProgressLine line;

  /** It counts things that are called {@code noun}. */
  public Progress(PrintWriter err, boolean onTerminal, String noun) {
    line =
        new ProgressLine(
            err,
            onTerminal,
            () ->
                Numbers.counted(runs.get(), noun)
                    + ", "
                    + Numbers.readable((double) answered.get())
                    + " ok");
  }

  public void count(boolean isOk) {
    runs.incrementAndGet();
    if (isOk) {
      answered.incrementAndGet();
    }
  }

  public void show(double fraction) {
    line.show(fraction);
  }

  @Override
  public void close() {
    line.close();
  }
}
