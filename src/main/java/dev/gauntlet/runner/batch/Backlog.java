package dev.gauntlet.runner.batch;

import dev.gauntlet.results.RunRow;
import java.util.List;

/** The runs that one contender still has to do. Calls come from one thread at a time. */
public interface Backlog {
  /** Whether a run is due now. One may become due when another finishes. */
  boolean hasWork();

  /** Takes up to {@code most} runs that are due. */
  List<Attempt> take(int most);

  /** Returns a run that was taken and not begun. */
  void giveBack(Attempt attempt);

  void finished(Attempt attempt, RunRow row);

  /** How much is done, from 0 to 1. */
  double progress();

  /** The wall time until no run may go on. Any thread may ask. */
  long nanosLeft();
}
