package dev.gauntlet.runner.batch;

import dev.gauntlet.results.RunRow;
import java.util.List;

/** The runs that one solver still has to do. Calls come from one thread at a time. */
public interface Backlog {
  /**
   * Whether a run can be started now. If not, a run may become available when another run finishes.
   */
  boolean hasWork();

  /** Takes up to {@code maxCount} runs that can be started now. */
  List<Attempt> take(int maxCount);

  /** Puts back a run that was taken but not done. */
  void giveBack(Attempt attempt);

  /** Notes the row of a run that was taken. */
  void finished(Attempt attempt, RunRow row);

  /** The fraction that is done, from 0 to 1. */
  double progress();

  /** The wall time that is left until all runs must stop. Any thread may call this method. */
  long nanosLeft();
}
