package dev.gauntlet.runner.batch;

import dev.gauntlet.results.RunRow;
import java.util.List;

/** The runs that one solver still has to do. Calls come from one thread at a time. */
public interface Backlog {
  /** Whether a run is due now. One may become due when another finishes. */
  boolean hasWork();

  /** Takes up to {@code maxCount} runs that are due. */
  List<Attempt> take(int maxCount);

  /** Puts back a run that was taken and has no row. */
  void giveBack(Attempt attempt);

  /** Notes the row of a run that was taken. */
  void finished(Attempt attempt, RunRow row);

  /** The fraction that is done, from 0 to 1. */
  double progress();

  /** The wall time until no run may go on. Any thread may ask. */
  long nanosLeft();
}
