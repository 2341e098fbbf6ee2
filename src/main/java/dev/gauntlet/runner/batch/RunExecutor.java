package dev.gauntlet.runner.batch;

import dev.gauntlet.worker.protocol.Reply;
import java.io.IOException;
import java.util.List;
import java.util.OptionalDouble;

/** Does the runs of one solver: in workers for a Java solver, and in supervisors for a program. */
interface RunExecutor {
  /**
   * A run that has ended, before it is judged.
   *
   * @param attempt the run
   * @param reply the result of the run
   * @param setupMs the set-up time for its row; empty if another row records that time or the
   *     set-up failed
   */
  record Executed(Attempt attempt, Reply reply, OptionalDouble setupMs) {}

  /** Receives runs as they end. */
  interface Listener {
    void accept(List<Executed> runs) throws IOException;
  }

  /**
   * Does some of the runs, and leaves the rest undone. Returns the time that it spent on set-up.
   */
  long execute(List<Attempt> attempts, Listener listener) throws IOException;

  /** The maximum number of runs in one call of {@link #execute}. */
  int maxChunkSize();
}
