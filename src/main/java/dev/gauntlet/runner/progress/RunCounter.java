package dev.gauntlet.runner.progress;

import dev.gauntlet.problems.Instance;
import dev.gauntlet.results.RunRow;
import dev.gauntlet.text.Numbers;
import java.io.PrintWriter;
import java.util.concurrent.atomic.AtomicLong;

/** Counts the runs or games that this process does, and shows them. Safe for several threads. */
public final class RunCounter implements AutoCloseable {
  private final AtomicLong finished = new AtomicLong();
  private final AtomicLong ok = new AtomicLong();
  private final AtomicLong repeated = new AtomicLong();
  private final PrintWriter err;
  private final String noun;
  private final ProgressLine line;

  /** The noun is "run" or "game". */
  public RunCounter(PrintWriter err, boolean onTerminal, String noun) {
    this.err = err;
    this.noun = noun;
    line =
        new ProgressLine(
            err,
            onTerminal,
            () ->
                Numbers.counted(finished.get(), noun)
                    + ", "
                    + Numbers.readable((double) ok.get())
                    + " ok");
  }

  public void count(boolean isOk) {
    finished.incrementAndGet();
    if (isOk) {
      ok.incrementAndGet();
    }
  }

  /** Counts a run, and prints its line if it gets one. */
  public void count(Instance instance, RunRow run, RunLines lines) {
    count(run.result().hasAnswer());
    lines.lineFor(instance, run).ifPresent(line::print);
  }

  /** Counts a run or game that is repeated because the harness was paused. */
  public void countRepeat() {
    repeated.incrementAndGet();
  }

  public void show(double fraction) {
    line.show(fraction);
  }

  @Override
  public void close() {
    line.close();
    if (repeated.get() > 0) {
      err.println(
          "note: Gauntlet or the whole machine was paused, so Gauntlet repeated "
              + Numbers.counted(repeated.get(), noun));
    }
  }
}
