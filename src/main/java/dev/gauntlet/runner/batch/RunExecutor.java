package dev.gauntlet.runner.batch;

import dev.gauntlet.worker.protocol.Reply;
import java.io.IOException;
import java.util.List;

/** Does the runs of one solver: in workers for a Java solver, and in supervisors for a program. */
interface RunExecutor {
  /**
   * A run that has ended, before it is judged.
   *
   * @param attempt the run
   * @param reply what came of it
   * @param setupMs the set-up time for its row, or NaN
   */
  record Executed(Attempt attempt, Reply reply, double setupMs) {}

  /** Takes runs as they end. */
  interface Listener {
    void accept(List<Executed> runs) throws IOException;
  }

  /**
   * Does some of the runs, and leaves the rest undone. Returns the time that it spent on set-up.
   */
  long execute(List<Attempt> attempts, Listener listener) throws IOException;

  /** The most runs that may be handed over at once. */
  int maxChunkSize();
}
