package dev.gauntlet.api;

/** What ended a run. */
public enum StopCause {
  /** The solver returned of its own accord. */
  DONE,
  /** An answer reached the user's target. */
  TARGET,
  /** The time limit. */
  TIME,
  /** The node limit. */
  NODES,
  /** The memory limit. */
  MEMORY
}
