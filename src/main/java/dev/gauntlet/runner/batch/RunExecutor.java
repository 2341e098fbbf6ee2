package dev.gauntlet.runner.batch;

import dev.gauntlet.capability.Attachment;
import dev.gauntlet.text.ErrorMessages;
import dev.gauntlet.worker.protocol.Reply;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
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
   * @param attachments a program's standard error, and its tester's pictures
   */
  record Executed(
      Attempt attempt, Reply reply, OptionalDouble setupMs, List<Attachment> attachments) {
    Executed(Attempt attempt, Reply reply, OptionalDouble setupMs) {
      this(attempt, reply, setupMs, List.of());
    }

    /** Makes the run of a program that could not be started or followed. */
    static Executed crashed(Attempt attempt, IOException cause, OptionalDouble setupMs) {
      return new Executed(
          attempt,
          Reply.failure(Reply.Ending.CRASHED, ErrorMessages.cause(cause), Double.NaN),
          setupMs);
    }
  }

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

  /** What the user should know about the runs that have been done. */
  default Optional<String> note() {
    return Optional.empty();
  }

  /** The memory of the programs that are kept alive and wait for a run. */
  default double idleMb() {
    return 0;
  }

  /** Ends the programs that are kept alive and wait for a run. Returns whether there were any. */
  default boolean endIdlePrograms() {
    return false;
  }
}
