package dev.gauntlet.worker.protocol;

import java.io.DataInput;
import java.io.IOException;

/**
 * What a worker says. After its briefing it says {@code PREPARED} and {@code READY}; for each chunk
 * of tasks, a {@code REPLY} to some of them in order, and then {@code END}. A reply that comes
 * before {@code READY} tells why set-up failed.
 */
public enum Frame {
  /** The solver has built its tables. */
  PREPARED,
  /** The solver is warm. */
  READY,
  /** A {@link Reply} follows. */
  REPLY,
  /** The rest of the chunk is handed back. */
  END,
  /** The same, and the worker must not be used again. */
  RETIRE;

  public static Frame readFrom(DataInput in) throws IOException {
    return valueOf(in.readUTF());
  }
}
