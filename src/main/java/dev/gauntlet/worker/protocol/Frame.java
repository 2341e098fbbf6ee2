package dev.gauntlet.worker.protocol;

import java.io.DataInput;
import java.io.IOException;

/**
 * The kinds of message from a worker. After receiving its {@link WorkerSetup}, the worker sends
 * {@code PREPARED} and {@code READY}. For each chunk of tasks the worker sends one {@code REPLY}
 * for each task that it does, in order, and then {@code END}. A reply that comes before {@code
 * READY} tells why set-up failed.
 */
public enum Frame {
  /** The solver has built its tables. */
  PREPARED,
  /** The solver has finished its warm-up. */
  READY,
  /** A {@link Reply} follows. */
  REPLY,
  /** The chunk is over, and tasks without a reply are handed back. */
  END,
  /** The chunk is over, and the worker must not be used again. */
  RETIRE;

  public static Frame readFrom(DataInput in) throws IOException {
    return valueOf(in.readUTF());
  }
}
